"""The rows of a list that are not words: headers, titles and section labels."""

import re
from collections.abc import Sequence
from enum import Enum

from vocab_owl.core.capture.notation.markup import ORNAMENTS
from vocab_owl.core.text import HAN, fold, has_chinese
from vocab_owl.core.words import Language


class Role(Enum):
    """What a column holds. The value is its name in the preview."""

    WORD = "单词"
    PHONETIC = "音标"
    PART = "词性"
    MEANING = "释义"
    EXAMPLE = "例句"
    SYNONYMS = "同义词"
    MISSPELLING = "你写错的拼法"
    UNIT = "单元"
    SOURCE = "篇名"
    LANGUAGE = "语言"
    WORD_TYPE = "词汇类型"
    ORIGINAL = "本字"
    MIXED = "补充的释义、音标或例句"
    NOTE = "笔记"
    UNUSED = "没有用到"


GERMAN_NAMES = ("德语", "德文", "德语单词", "deutsch", "german", "wort")

_MAX_NAME_LENGTH = 24
_MAX_LABEL_LENGTH = 80
_NAMED_SHARE = 0.4  # of a header's cells, at least, have a name that we know

_NAMES = {
    Role.WORD: """word words headword vocabulary vocab term terms english en front spelling phrase phrases
        expression expressions lemma keyword keywords newword newwords englishword wordphrase
        targetword advanced question 单词 單詞 單字 单字 词 字 词汇 詞彙 生词 词语 字词 词条 词组 短语
        英文 英语 英語 正面 拼写 原形 动词原形
        实词 虚词 成语 考点词 题目词 题干词 原词 原文词 核心词 关键词 高频词 基础词 主词 表达 词伙 正确 """
    + " ".join(GERMAN_NAMES),
    Role.PHONETIC: """phonetic phonetics pronunciation ipa pinyin phone ukphone usphone uk us phoneticsymbol
        音标 音標 英音 美音 英 美 读音 发音 注音 拼音""",
    Role.PART: "partofspeech pos wordclass 词性 詞性 词类",
    Role.MEANING: """definition definitions meaning meanings mean means translation trans chinese zh cn
        back def explanation answer gloss paraphrase bedeutung
        释义 釋義 意思 意义 含义 词义 解释 解釋 翻译 翻譯 中文 汉语 背面
        义项 汉译 译文 中译 定义 注释 词意 汉意""",
    Role.EXAMPLE: """example examples sentence sentences examplesentence context beispiel
        例句 例子 句子 示例 原句 语境""",
    Role.SYNONYMS: "syn synonym synonyms 同替",
    Role.MISSPELLING: "错误 wrong mistake",
    Role.UNIT: "unit lesson chapter list sublist day topic deck category 单元 章节 主题 话题 场景 类别 分类",
    Role.SOURCE: "篇名 篇目 出处",
    Role.LANGUAGE: "language lang 语言 语种",
    Role.WORD_TYPE: "wordtype 词汇类型",
    Role.ORIGINAL: "originalchar 本字",
    Role.NOTE: "note notes remark remarks comment 笔记 备注 用法 说明",
    Role.UNUSED: """# no id index number page level tag tags date
        frequency count status source antonym antonyms collocation collocations
        root cefr mnemonic wordfamily derivatives vocabid library due book field basic
        序号 编号 序 年级 目录 页码 标签 日期 时间 词频 等级 难度 来源
        过去式 过去分词 操作 命题方式""",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
# Longer names, by what they contain. The first that fits wins.
_COMPOUNDS = [
    (re.compile(pattern), role)
    for pattern, role in [
        # 例句翻译
        ("(例|句子|短语|词组|搭配|example|sentence).*(译|释义|中文|意思|trans|meaning|cn$|zh$)", Role.UNUSED),
        ("^(your|wrong|错误的?)(meaning|translation|释义|意思|翻译)", Role.UNUSED),
        ("^(中文|汉语|chinese)(例句|句子|example|sentence)", Role.UNUSED),
        (
            "(同义|近义|替换|synonym).*(译|释义|中文|意思)|^(?!.*[同近]义).*反义|派生|词根|记忆|助记|搭配",
            Role.UNUSED,
        ),
        ("同义|近义|替换|synonym|^原文(表达)?$", Role.SYNONYMS),  # 同义替换
        ("[次词]数$|时间$|日期$|是否|掌握|[词书]本?名", Role.UNUSED),  # 复习次数
        ("^正确的?(拼写|拼法|写法|答案)|^correct(spelling|word)|^(英式|美式)(拼写|拼法)", Role.WORD),
        ("^(错误?|我)的?(拼写|拼法|写法|答案)|^(wrong|incorrect|my|mis)spelling", Role.MISSPELLING),
        (
            "^(第.[次遍轮])?([听默]写|自测|订正)(区|栏|结果)?$|^第.[次遍轮]$|^(attempt|dictation|try)$",
            Role.MISSPELLING,
        ),
        ("例句|example", Role.EXAMPLE),
        ("释义|意思|含义|词义|解释|翻译|中文|meaning|definition|translation", Role.MEANING),
        ("音标|发音|读音|phonetic|pronunciation", Role.PHONETIC),
        ("(单词|词汇|生词|短语|词组|英文|英[文语]表达)(名称?|内容)?$|^单词[/a-z]", Role.WORD),  # 雅思词汇
    ]
]
ASIDE_ROLES = (Role.UNUSED, Role.SYNONYMS, Role.MISSPELLING, Role.UNIT)  # neither a word nor its meaning
_JOINER = re.compile(r"[/&+、及与和]| and ")
_SPELLINGS = frozenset(form for name in _ROLES for form in (name, name.title(), name.upper()))
_DECORATION = re.compile(rf"\(.*\)|[\d\s_*:./{ORNAMENTS}-]|^#columns:")

SECTION = rf"""(?ix:
    (?: unit | (?:word[ ]?)?list | sublist | day | week | lesson | chapter | module | part | section | page
      | test | questions? | exercise | step | passage | group | book | task | cambridge
      | lektion | kapitel ) [ _-]*+
    (?: \d++ (?! [.、)）]\s*[{HAN}] | [ ]?(?:天|小时)$ )  # Unit 3, but not `book 1.书` or `week 7天`
      | (?:one|two|three|four|five|six|seven|eight|nine|ten) \s*$ )
  | (?:para|paragraph|section|part) \.? [ ] (?-i:[A-H] (?:\W*$|\W++[A-Z{HAN}]))
  | ^(?:para|paragraph) \.? [ ]? \d
)"""
_EXAM = r"(?:(?:cet|tem)-?\d?|ielts|toefl|gre|[初高]中|[四六]级|考研|雅思|托福)"
_OUTLINE_OR_TOTAL = r"^[一二三四五六七八九十]++、|^\W*+(?:共|合计|总计)\W*+\d"  # 一、住宿  共 50 词
_LABEL = re.compile(
    rf"""^[\W\d_]*+$                                              # ----  2024-03-05
      | ^(?: \#(?!\d) | // | ``` | sep= | https?: | target[ ]deck ) # a heading, a comment, a link
      | ^[^a-z]*+ www\. | ^\W*+ (?:微信|关注)?公众号[:：] | ^(?:姓名|班级|日期)[:：]  # a page's foot
      | 请勿外传 | 未完待续 | ^(?:nouns|verbs|adjectives|adverbs|phrases)[:：]$
      | ^(?: {_EXAM} [\s/|·,]*+ ){{2,}}+ $                        # CET4 考研
      | ^\S++ [ ] \d{{4}}[-/]\d\d?[-/]\d\d? [ ] \d\d?:\d\d | 撤回了一条消息$  # a chat's own lines
      | ^(?-i:[^\sa-z]) \S*+ [ ]++ (?:[\d/-]++[ ]|[上下]午|昨天[ ]?)? \d\d?:\d\d(?::\d\d)? (?:[ ]?[AP]M)? $
      | (?: \b[a-z] | [:：][ ]? ) _{{4}}                          # a blank to fill in: p______
      | ^(?:网络释义|(?:双语|权威|原声)例句|词组短语|同近义词|同根词)$  # a dictionary's sections
      | (?<![a-z]) {SECTION}
      | ^(?: [CTPS]\d\d? [ -]? ){{2,3}}+ $                        # C15 T2 P1
      | ^\W*+ 第 \s*+ [\d一二三四五六七八九十百]++ \s*+ [单课章节天周组部页]  # 第三单元
      | {_OUTLINE_OR_TOTAL}
      | ^\W*+ 剑[桥雅]? (?:雅思)? [ ]? \d                         # 剑10
      | ^[^a-z]* (?: [:：] | 类 | 场景 | 话题 | [单生]词本? | 词[汇组表] | 汇表 | 短语 )
        \W*$                                                      # 环境类
      | ^[\d.]*+ (?-i:[A-Z]\w*?) (?:(?:单词|词汇)[:：]?$ | 常用\w{{0,4}}(?:单词|词汇))  # JAVA常用单词表
      | ^\(? \d++ [ ]words \)?$ | ^(?:以|字母)?[ ]?[a-z][ ]?(?:字母)?开头  # K 开头
      | ^{_EXAM} [\W\d]*+ \w* (?:词汇|单词|词表|高频词|核心词|同义替换)
      | ^[a-z\d' ]+ [ ] (?:vocabulary|vocab|word[ ]?list) (?:[ ]list)? [\W\d]*$  # Academic Word List
      | ^(?:ielts|my|new) [a-z\d ]* [ ]words \W*$ | \bwords [ ] (?:and|&) [ ] expressions
      | ^[=*~-]{{2,}}+ .* [=*~-]{{2}} $ (?<![^*]\*\*)             # == Travel ==, but not a word in bold
      | ^[【\[] [{HAN}\s]++ [】\]]$                               # 【住宿】""",
    re.IGNORECASE | re.VERBOSE,
)
_LANGUAGE_TITLES = {
    Language.EN: re.compile("英[语文]|雅思|托福|english|ielts", re.IGNORECASE),
    Language.CLASSICAL: re.compile("文言|古文|古汉语|古代汉语|[实虚]词|通假|古今异义|一词多义|词类活用"),
    Language.DE: re.compile("德[语文]|deutsch|wortschatz|vokabeln|lektion", re.IGNORECASE),
    Language.ZH: re.compile("成语|现代[汉文]"),
}
_LANGUAGE_NAME = re.compile(
    "(?:常见|常用|重点|初中|高中|文言文?|古文|古代?汉语|[实虚]词|通假字?|古今异义|一词多义|词类活用|[英德][语文]|成语"
    "|字词|词语|积累|整理|Deutsch|Wortschatz|Vokabeln|[ABC][12])++"
)


def hint(cell: str) -> Role | None:
    """The role that a header cell names."""
    if len(cell) > _MAX_NAME_LENGTH or cell.endswith(("。", "！")):
        return None
    if len(parts := _JOINER.split(fold(cell))) > 1 and all(roles := [hint(part) for part in parts]):
        # 单词/音标 and 例句及翻译 are what they name first, and 词性及释义 is a meaning.
        return Role.MEANING if roles[0] in (Role.PART, Role.PHONETIC) and Role.MEANING in roles else roles[0]
    name = undecorated(cell)
    return _ROLES.get(name) or next((role for pattern, role in _COMPOUNDS if pattern.search(name)), None)


def is_plain_name(cell: str) -> bool:
    """「单词1」 is, and 「相关词汇」 only ends like one."""
    return undecorated(cell) in _ROLES


def undecorated(cell: str) -> str:
    return _DECORATION.sub("", fold(cell))


def is_header(cells: Sequence[str], *, on_top: bool) -> bool:
    """「word | 单词」 and 「example | 例子」 are entries: a header names different things."""
    if not on_top and _SPELLINGS.isdisjoint(cells):
        return False
    filled = [cell for cell in cells if cell]
    named = [cell for cell in filled if hint(cell)]
    roles = {Role.UNUSED if role in ASIDE_ROLES else role for role in map(hint, named)}
    is_well_named = len(named) >= len(filled) * _NAMED_SHARE or len(roles - {Role.UNUSED}) > 2
    if roles.isdisjoint((Role.WORD, Role.MEANING)) or not is_well_named:
        return False
    return _are_column_names(filled, named, roles, on_top=on_top)


def _are_column_names(filled: list[str], named: list[str], roles: set[Role | None], *, on_top: bool) -> bool:
    """The fewer roles a row names, and the further down it stands, the more it has to look like a header."""
    one_script = len({has_chinese(cell) for cell in filled if cell != "#"}) == 1
    in_chinese = one_script and has_chinese(filled[0])
    if len(roles) == 1:
        return (
            on_top and all(map(is_plain_name, named)) and (one_script if Role.WORD in roles else in_chinese)
        )
    if Role.MEANING not in roles and not on_top:
        return in_chinese and named == filled
    return one_script or len(roles) > 2 or (on_top and roles == {Role.WORD, Role.MEANING})


def is_label(text: str) -> bool:
    """Whether a text that stands alone in its row is a title or a section label."""
    return len(text) <= _MAX_LABEL_LENGTH and _LABEL.search(text) is not None


def cannot_be_meaning(text: str) -> bool:
    """A label such as 「哺乳类」 might be one."""
    return re.match(_OUTLINE_OR_TOTAL, text) is not None


def is_language_heading(text: str) -> bool:
    """「文言文 实词」 is one. 「德语 German」 is an entry, and 「德语好难」 a remark."""
    if len(text) > _MAX_NAME_LENGTH or not language_named(text):
        return False
    names = text.strip("#【】[]:： ").split()
    one_script = len(set(map(has_chinese, names))) == 1
    plain = all(is_label(name) or _LANGUAGE_NAME.fullmatch(name) for name in names)
    return plain and (one_script or is_label(names[-1]))


def language_named(title: str) -> Language | None:
    """The language of the words under a title such as 「文言文实词」 or 「德语 第三课」."""
    return next((language for language, name in _LANGUAGE_TITLES.items() if name.search(title)), None)
