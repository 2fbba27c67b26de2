"""What stands beside a meaning and is none: word forms, references, notes and English definitions."""

import re
from collections.abc import Iterator

from vocab_owl.core.capture.notation.labelled_lines import SIDE_LABELS
from vocab_owl.core.capture.notation.markup import ORNAMENTS, SEPARATORS
from vocab_owl.core.capture.notation.phonetics import COUNTABILITY
from vocab_owl.core.text import HAN, has_chinese

_BRACKETS = re.compile(r"[(（][^()（）]*+[)）]|[\[【][^\[\]【】]*+[\]】]")
_INFLECTION = (
    "时[ ]?态|比较级|最高级|复[ ]?数(?:形式)?|第三人称单数|三单|过去式|过去分词|现在分词|词形变化|变形"
)
_RELATIVE = "名[ ]?词|动[ ]?词|形容词|副[ ]?词|[同近反]义词|派生词"
_FORM = r"(?:(?:more|most)[ ])?[A-Za-z'-]++"
_FORMS = re.compile(
    rf"""(?:^|(?<=[\s；;。])) [\[【]? \s?
    (?: (?: (?:{_INFLECTION}) \s?[:：]? | (?:{_RELATIVE}) \s?[:：] ) \s*+  # 过去式 or 名词:
        {_FORM} (?: \s?[,，、/或]\s? {_FORM} ){{0,9}}+ [\s,，;；]*+        # eroded, eroding
    ){{1,9}}+
    [\]】]? $""",
    re.MULTILINE | re.VERBOSE,
)
_PLACE = r"""(?x:
    (?i: pp?|page|unit|u|list|day|lesson|test|passage|section|ch|cam|c|para|line|l )
    \.? [ ]? \d{1,4}+                                                                       # p.12  Unit 3
    (?: [ .-]? [A-Za-z]{0,7}+ [ ]? \d{1,4}+ ){0,3}+                                         # C10 T1 P2
  | 剑[桥雅]? [ ]? \d{1,2}+ (?: [ .-]? [A-Za-z]{0,7}+ [ ]? \d{1,2}+ ){0,3}+                 # 剑10-2-3
  | 见? 第? [ ]? \d{1,4}+ [ ]? (?:页|课|单元)                                               # 第12页
)"""
_DATE = r"(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?月\d\d?[日号])(?:[ T]\d\d?:\d\d(?::\d\d)?)?"
_REFERENCE = re.compile(
    rf"""(?: [(（\[【] (?: {_PLACE} | {_DATE} | \d{{1,3}} ) [)）\]】]  # (P12)  [3]
      | (?<![A-Za-z\d]) (?=[Pp第剑见]) {_PLACE}                      # 侵蚀P12
      | (?<=[\s.…·]) (?: {_PLACE} | {_DATE} | \d{{1,4}} (?:[-/.]\d\d?)? | [ABC][12] )  # 侵蚀 12  侵蚀 B2
      | (?<=\s) (?: \#\w++ | https?://\S++ | [×xX]\d{{0,2}} | [错背]了?\d\d?[次遍] )  # a tag, a link, a tally
      | [{ORNAMENTS}*]                                               # a star or a tick
    ) $""",
    re.VERBOSE,
)
_MAX_REFERENCE_LENGTH = 80
_MAX_REFERENCES = 10  # five stars, a page and a date
_DOT_LEADER = re.compile(r"(?<![.…·])(?:[.·]{4,}+|…{3,}+)$")
_REMINDER = (
    "(?:注意|别忘了?|记得)(?:拼写|[发读重]音|区[分别]|单?复数|大小?写|搭配|用法|双写|加)|别[拼写读记]错|易[拼写]错"
    "|读作[ a-z]|[a-z]不发音(?![)）])|重点记"
    "|(?:老是?|总是?|又)[记拼写弄搞]?[错混忘](?:了|[)）])|容易[记拼写弄搞][错混]|记不住[)）]"
)
_NOTE = re.compile(
    rf"""[【\[] (?:{SIDE_LABELS}) [】\]]                       # 【记】
      | (?<=[\s；;。，,])
        (?: (?:{SIDE_LABELS}) [:：]                            # 搭配：
          | (?:[同近反]义词?|搭配|派生词?) [ ]? (?=[a-z])      # 同义词 corrode
          | (?i:syn|ant|opp|cf|synonyms?|antonyms?) [.:：]     # syn.
          | (?=[a-z-]++ (?:[(（][^()（）]++[)）])? [ ]? \+ )   # in(里)+spect
          | (?:{_REMINDER})                                    # 注意拼写
          | SYN\b | OPP\b | // | \#[ ] | ← | --(?=\w) )                                   # a comment
      | (?: ~?[=≈≠] | [→←×✗] | -++> | => ) \s*+ (?=[A-Za-z])   # = wear away  → erosion
      | (?: →|-++>|=>|<-++|[!！{ORNAMENTS}]|[(（【]) [ ]? (?:{_REMINDER})  # （注意拼写）
      | (?<=\S) (?:[ ]++|(?=.{{5}})) [<〈＜] [^<>〈〉＜＞]++ [>〉＞] $  # <注意拼写>, but not 我们<主格>""",
    re.VERBOSE,
)
_BRACKETED_NOTE = re.compile(
    rf"""[(（]
    (?: (?=[^()（）A-Za-z]*+[A-Za-z]) (?=[^()（）+→]*+[+→]) [^()（）]*+ (?:[)）]|$)  # (ignore+ance)
      | (?:{SIDE_LABELS}) [:：] [^()（）]*+ [)）]                                  # (同义：start)
      | (?<=.[(（]) (?:=?(?:[a-z]{{4,}}+，)*+[a-z, -]{{4,}}+|[A-Z]\d++) [)）] (?=、|$)  # 坦率的 (frank)
      | (?:pl|syn|ant|opp)\. [^()（）{HAN}]*+ [)）]                                # (pl. geese)
      | (?: [A-Za-z,']++ [ ] ){{2}} [^()（）{HAN}]++ [)）]                          # (very dry land)
    )""",
    re.VERBOSE,
)
_GLOSS_OF_WORDING = re.compile(  # 包围：surround；困扰
    rf"(?<=.[{HAN})）])[:：] ?[a-z][a-z ,，'-]++(?=[;；] ?[{HAN}(（]|$)"
)
_GRAMMAR_NOTE = re.compile(rf"{COUNTABILITY.pattern}|\[[a-z, ]{{6,}}+\]")  # [C], [usually plural]
# 有道's (Chore)人名；(法)肖尔
_SURNAME = re.compile(r"(?:【名】\s*+)?(?:[(（][A-Za-z]++[)）].{0,40}人名|人名[；;] ?[(（]).*")
_ENGLISH = r"[A-Za-z][A-Za-z0-9\s,;:.'’\"“”/()=&!?-]*+"
_ENGLISH_BEFORE = re.compile(rf"(?:\([A-Za-z /]++\)\s*+)*+{_ENGLISH}")
# 「同 colour」 and 「缩写为 lab」 point to their English, which stays.
_ENGLISH_AFTER = re.compile(
    rf"""(?<=[{HAN})）…]) (?<![同即见作为于自指称写是和与跟接加])
    (?: [\s,，;；。:：|/—–-]++ (?=[A-Za-z]) | (?=[a-z]++[ ][a-z]{{2}}) )""",
    re.VERBOSE,
)
_ENGLISH_WORD = re.compile(r"\b(?!s(?:b|th)\b)[A-Za-z][a-z]{2,}")


def outside_brackets(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    inside = {at for note in _BRACKETS.finditer(text) for at in range(note.start() + 1, note.end())}
    return (found for found in pattern.finditer(text) if found.start() not in inside)


def split_outside_brackets(pattern: re.Pattern[str], text: str) -> list[str]:
    """Like `pattern.split`, but a note in brackets stays whole."""
    pieces, start = [], 0
    for cut in outside_brackets(pattern, text):
        pieces += [text[start : cut.start()], *cut.groups()]
        start = cut.end()
    return [*pieces, text[start:]]


def without_brackets(text: str) -> str:
    return _BRACKETS.sub("", text)


def is_unclosed(text: str) -> bool:
    return text.count("(") + text.count("（") > text.count(")") + text.count("）")


def opens_note(line: str) -> bool:
    return _NOTE.match(line) is not None


def is_forms(line: str) -> bool:
    """Whether a line only lists forms, as `比较级: more viable` does."""
    return _FORMS.match(line) is not None


def without_forms(meaning: str) -> str:
    return _FORMS.sub("", meaning).strip() or meaning


def without_side_notes(sense: str) -> str:
    """A Chinese sense without what was written around it. Empty if it is all note."""
    if re.fullmatch(_PLACE, sense):
        return ""
    sense = _without_english_before(_GRAMMAR_NOTE.sub("", _SURNAME.sub("", sense)).strip())
    if note := next(outside_brackets(_NOTE, sense), None):
        sense = sense[: note.start()]
    sense = _BRACKETED_NOTE.sub("", _GLOSS_OF_WORDING.sub("", sense).strip())
    sense = without_references(sense.strip(SEPARATORS))
    return _without_english_after(sense).strip(SEPARATORS)


def without_references(text: str) -> str:
    """Without the pages, dates, tags and stars at its end."""
    for _ in range(_MAX_REFERENCES):
        found = _REFERENCE.search(text, max(1, len(text) - _MAX_REFERENCE_LENGTH))
        if not found:
            break
        text = _DOT_LEADER.sub("", text[: found.start()].rstrip(SEPARATORS)).rstrip()
    return text


def _without_english_before(sense: str) -> str:
    """Drops a definition or synonyms. In 「go 的过去式」 the English stays."""
    before = _ENGLISH_BEFORE.match(sense)
    if before and _ENGLISH_WORD.search(before[0]):
        rest = sense[len(before[0].removesuffix("(")) :]
        apart = len(before[0].split()) > 1 or not before[0][-1].isalpha()
        if apart and has_chinese(rest) and not rest.startswith("的") and not _NOTE.match(rest):
            return rest[1:-1] if _BRACKETS.fullmatch(rest) else rest
    return sense


def _without_english_after(sense: str) -> str:
    for gap in outside_brackets(_ENGLISH_AFTER, sense):
        after = sense[gap.end() :]
        if not has_chinese(after) and _ENGLISH_WORD.search(after):
            return sense[: gap.start()]
    return sense
