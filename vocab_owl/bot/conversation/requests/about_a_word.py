"""Recognising a question about one word: 「mitigate 搭配」, 「soar 怎么记」, "synonyms of vital".

Such a message holds the word, the name of an aspect, and little else.
"""

import re
from dataclasses import dataclass
from enum import StrEnum

from vocab_owl.core.text import HAN, fold, has_chinese, simplified
from vocab_owl.core.writing.word_sets import word_set

MAX_PHRASE_WORDS = 4
_MAX_MESSAGE_LENGTH = 60
_MAX_STRAY_CHARACTERS = 4  # in a message that plainly asks something


class Aspect(StrEnum):
    """What can be asked of a word. Each value is itself a way to ask it."""

    SENSE_IN_PASSAGE = "在这里什么意思"
    OTHER_SENSES = "其他意思"
    PREPOSITION = "介词"
    BETTER_WORD = "高级替换"
    SYNONYMS = "同义词"
    SENTENCE = "例句"
    PARTNERS = "搭配"
    PARTS = "词根"
    FAMILY = "同族词"
    CONFUSIONS = "易混词"
    MEMORY = "怎么记"
    SOUND = "发音"
    UNRECORDED = "反义词"  # and all else that the owl keeps no record of
    MEANING = "什么意思"


_HOW = "(?:怎么|怎样|如何|咋)(?:样|才能|能|去)?"
_WHAT = "(?:什么|啥|哪个|哪些)"
# The first that is found in a message wins.
_CHINESE_NAMES = {
    Aspect.SENSE_IN_PASSAGE: "(?:这里|这儿|此处|这句话?|这段话?|文中|文章[里中]|句中|原文|上面)"
    f".{{0,6}}?(?:意思|含义|{_HOW}(?:理解|翻译?|解释)|指{_WHAT})",
    Aspect.OTHER_SENSES: f"(?:其[他它]|别的|另外|还有|几[个种]|哪些|所有)(?:的|{_WHAT})*"
    "(?:意思|含义|释义|词义)|熟词僻义|僻义|一词多义",
    Aspect.PREPOSITION: "介词",
    Aspect.BETTER_WORD: "(?:高级|高分|地道|正式|学术|更好|书面)(?:一?点|一?些)?的?"
    "(?:替换|替代|表达|说法|写法|词汇?|单词)*|(?<!同义)替换词?|替代词?|代替|换个(?:词|说法)"
    f"|换成?{_WHAT}|还(?:能|可以)(?:用{_WHAT}|{_HOW}说)",
    Aspect.SYNONYMS: "[同近]义(?:词|替换|表达|转换)?|意思(?:相近|差不多|一样)的词",
    Aspect.SENTENCE: "例句|造一?个?句子?|举一?个?例子?|[个的]例子|个句子",
    Aspect.PARTNERS: f"搭配|词伙|词组|短语|用法|连用|一起用|[接跟加搭配]{_WHAT}|后面?[接跟加]|{_HOW}使?用",
    Aspect.PARTS: f"词根|词缀|[前后]缀|构词法?|词源|拆解|拆一?[下拆]|{_HOW}(?:拆分?|来的|构成)",
    Aspect.FAMILY: "同[族根源]词?|派生词?|词族|(?:名|动|形容|副)词形式|的(?:名|动|形容|副)词",
    Aspect.CONFUSIONS: "易混淆?词?|形近词?|容易.{0,5}?混淆?",
    Aspect.MEMORY: f"{_HOW}(?:记[住忆牢]?|背)|记不住|背不下来|记忆(?:方?法|技巧)|[巧助速]记|记法|口诀",
    Aspect.SOUND: f"发音|读音|音标|重音|读法|{_HOW}[读念](?!取)|[读念]一[下遍]",
    Aspect.UNRECORDED: "反义词|过去式|过去分词|现在分词|复数|比较级|最高级|可不可数|不?可数|褒义|贬义",
    Aspect.MEANING: f"{_WHAT}(?:意思|词性)|的(?:意思|含义|释义|词性)",
}
_ENGLISH_NAMES = {
    Aspect.OTHER_SENSES: "other (?:meanings?|senses?)",
    Aspect.PREPOSITION: "prepositions?",
    Aspect.BETTER_WORD: "(?:better|another|stronger|formal) words?",
    Aspect.SYNONYMS: "synonyms?",
    Aspect.PARTNERS: "collocations?",
    Aspect.PARTS: "etymology|word parts",
    Aspect.SOUND: "pronounce|pronunciation",
    Aspect.UNRECORDED: "antonyms?",
}
_ASKING = re.compile(f"{_WHAT}|{_HOW}|哪|吗|还是|有没有|能不能|是不是|请问|帮我|给我|讲讲|老是|总是")
_CHINESE_PADDING = re.compile(
    f"{_ASKING.pattern}|这个?单?词|单词|一般|通常|经常|常[见用]|固定|后面|一下|可以|应该|写作|作文|雅思|除了"
    "|[有的是在里中和跟与用接加来给查看说讲我想要能该个几些点更还都再太老总词请啊呀呢吧了]"
)
_ENGLISH_PADDING = re.compile(
    r"^(?:(?:what's|what|which|is|are|the|an?|some|any|give me|how|to|do|you|i|of|for|goes|with|after) )+"
    r"| please$"
)
_ENGLISH_RUN = re.compile(r"[a-zà-ÿ]+(?:[ '-][a-zà-ÿ]+)*")
_COMPARING = re.compile("区别|不同|差别|区分")


@dataclass(frozen=True, slots=True)
class WordQuestion:
    word: str
    aspect: Aspect


def read(text: str) -> WordQuestion | None:
    """「root 词根」 is read as a question too: only a dictionary can tell that it is an entry."""
    if len(text) > _MAX_MESSAGE_LENGTH or "\n" in text:
        return None
    said = simplified(fold(text))
    question = _from_chinese(said) if has_chinese(said) else _from_english(said.strip(" .?!"))
    return question if question and len(question.word.split()) <= MAX_PHRASE_WORDS else None


def _from_chinese(said: str) -> WordQuestion | None:
    words, chinese = _ENGLISH_RUN.findall(said), re.sub(f"[^{HAN}]", "", said)
    named = {aspect: name for aspect, name in _CHINESE_NAMES.items() if re.search(name, chinese)}
    if not words or not named or _COMPARING.search(chinese):
        return None
    aspect, others = next(iter(named)), words[1:]
    if others and word_set("preposition").issuperset(others):  # depend 后面接 on 还是 of
        aspect = Aspect.PREPOSITION
    elif others and aspect is not Aspect.PARTNERS:
        return None
    stray = _CHINESE_PADDING.sub("", re.sub("|".join(named.values()), "", chinese))
    if _ASKING.search(chinese):
        is_question = len(stray) <= _MAX_STRAY_CHARACTERS
    else:
        is_question = not stray and not chinese.endswith("的")  # 「vocal 发音的」 is an entry
    return WordQuestion(words[0], aspect) if is_question else None


def _from_english(said: str) -> WordQuestion | None:
    for aspect, name in _ENGLISH_NAMES.items():
        rest, found = re.subn(rf"\b(?:{name})\b", "", said)
        word = _ENGLISH_PADDING.sub("", " ".join(rest.split()))
        if found and _ENGLISH_RUN.fullmatch(word) and len(word.split()) <= 2:
            return WordQuestion(word, aspect)
    return None
