"""What each kind of token looks like as typed, and what OCR or a PDF's text layer makes of it."""

from vocab_owl.core.capture.notation.headers import SECTION
from vocab_owl.core.capture.notation.labelled_lines import SIDE_LABELS
from vocab_owl.core.capture.notation.markup import LATIN, ORNAMENTS, POINTER
from vocab_owl.core.capture.notation.phonetics import ACCENT, BARE_IPA, IPA
from vocab_owl.core.capture.notation.word_classes import BRACKETED_PARTS, CAPITAL_PART, PARTS
from vocab_owl.core.text import HAN

PART = rf"""(?x: {BRACKETED_PARTS} | [(（\["]? (?:{PARTS}|{CAPITAL_PART}) )"""
FORMS = rf"(?!{BRACKETED_PARTS})[(（][= ]*+[a-zA-Z][^{HAN}()（）]++[)）]"  # (pl. mice)
NUMBER = rf"""(?x:
    [(（\[]? \d++ (?:[-.:/]\d++)*+ (?: [.、)）\],] | (?![{HAN}]|[a-z]{{2}}) )  # 12.  1-2  9:41
  | [Pp] \.? [ ]? \d++ \b                                                    # p.12
)"""
PHONETIC = rf"""(?x:
    {ACCENT} [/\[［] [^{HAN}/\[\]]{{1,45}} [/\]］]                # /ɪˈrəʊd/
  | \[ (?=[^\[\]]{{0,45}}(?:[{IPA}]|[aiou]:)) [^\[\]]{{1,45}} \]  # [强 ænd, 弱 ənd]
)"""
BARE_PHONETIC = rf"(?![a-z]{{3,}}+\(){BARE_IPA}"  # ɪˈrəʊd, but not putty(pʌti)

_NOTE_LABEL = rf"""(?x:
    [\[【(（] (?:{SIDE_LABELS}) [\]】)）] | (?:{SIDE_LABELS}) [:：] | [eE]\.?g[.:]++
  | \#(?=[{HAN}])  # a tag
)"""
NOTE = f"{_NOTE_LABEL}.*"

_CHINESE_STEP = rf"""(?x: (?!{_NOTE_LABEL}|(?<=[ ])\d[A-Z]\b)  # up to a note, or to 3D
    (?: [(（\[【<] [^()（）\[\]【】<>]*+ [)）\]】>]              # a bracket, whatever it holds
      | [(（] [^()（）]* [{HAN}+→] (?![^()（）]*[)）])           # one that closes on the next line
      | [^{LATIN}/\[{{] )
  | [A-Z]{{1,5}} [ ]? (?=[{HAN}]) | s(?:b|th)\b | /(?=[{HAN}])   # X光  给sb  上市/借壳
)"""
SENSE = rf"(?:(?!{FORMS}){PART}[\s/&)）\]]*+)+{_CHINESE_STEP}*"  # v. 侵蚀
CHINESE = rf"(?=[(（\[【<①-⑳{HAN}…]|(?:\d++|[；;，,、）)]++ ?|\.{{3,}}+)[{HAN}]){_CHINESE_STEP}+"

WORD_CHARACTER = rf"""[{LATIN}0-9\s'’‘"“”.,!?？！，…()/&+=~·%$£:‐‑–-]"""
_QUANTITY = rf"""(?x:
    \d (?![.、)]\D) [\d.,/%~–-]*+
    (?: [A-Z]{{0,2}} [{HAN}]                                    # 10年  3D打印机
      | [ ] (?:年|天|周|岁|个|倍|小时|分钟|世纪) (?![{HAN}]) )  # 10 年
  | (?: \d/\d | \d++ (?:,000)++ ) $                             # 1/4  1,000
)"""
_WORD_END = rf"""(?x:
    [\t:：=≈～。|｜→\#@—\\{ORNAMENTS}] | [(（]= | {POINTER} | –– | --  # a separator
  | \s[-–]\s | \s{{3}} | \sSYN\b
  | [\[［【<〈《“（①] | \s1[.、)](?!\d)                      # a bracket, or the first sense's number
  | (?<=\s)/(?=\S) | /(?=[^/ɐ-˿æ']*+[ɐ-˿æ']) | {BARE_IPA}    # a phonetic
  | \( (?=[^)ɐ-˿æ]*+[ɐ-˿æ])                                  # one in round brackets
  | (?!\(a\)[ ][a-z]) {BRACKETED_PARTS} | (?<=[\s,]){PARTS}  # a part of speech, but not make (a) noise
  | [-–] (?=[a-z]++\.) {PARTS}                               # erode-v.
  | (?: \( [^()（）{HAN}]*+ )? [{HAN}]                       # Chinese, or a bracket that holds some
  | \s (?= [A-Z][{HAN}] | {_QUANTITY} )                      # X光  10年
)"""


def _english_up_to(end: str) -> str:
    return rf"""(?x:
        (?: ["“]?[{LATIN}] | [01](?=[a-z]{{2}}) )  # 1ong, misread
        (?: (?<=[a-z]) [a-z]++                     # nothing ends among plain letters
          | (?!{end}) (?: \([a-z ./']++\) | (?s:.) )  # colo(u)r
        )*+
    )"""


WORD = _english_up_to(_WORD_END)

# OCR drops brackets and spaces, reads IPA as plain letters, and reads icons as characters.
_SOUND = rf"""(?x:
    [',][a-z]                                                  # 'eibl
  | [^\s{HAN}/\[]{{0,30}}?
    (?: [{IPA}ıα-ωΛ∫^] | [a-z3]:[a-z] | [a-z]\]                # əbaut  o:bit  venju]
      | [A-Za-z]' (?!(?:s|t|re|ve|ll|d|m|am|clock)\b) [a-z] )  # mar'greit, but not one's
)"""
_SOUND_REST = rf"(?:(?!\s{PART})[^{HAN}/\[\]（【])*"
PAGE_PHONETIC = rf"""(?x:
    {ACCENT} [/\[］] (?=[^{HAN}]{{2}}) {_SOUND_REST}  # the closing mark was lost
  | {_SOUND} {_SOUND_REST} [/\]]?                     # the opening one was, or both
)"""
PAGE_WORD = _english_up_to(rf"""{_WORD_END}
  | (?<=[ ,.!?…"“”&+/]) (?:{PART}|{_SOUND})
  | (?<![a-z.])/ | /(?=[^/]*/)                         # any slash but that of sb/sth
  | (?<=[ ,.!?]) [$£]? \d++ %? (?![ ,.]*+[a-z\d]|\.$)  # a number, unless it is inside a sentence
  | [ ]? \( (?![a-z ./']++\)) | \({PART}               # any bracket but that of colo(u)r
  | [，？！~·)] | [ ]- | [ ]"(?![A-Za-z]) | (?!{WORD_CHARACTER})""")
PAGE_NOTE = rf"""(?x:
    ^ (?![{HAN}]{{2}}) (?:{SIDE_LABELS}) [ ]? [a-zA-Z]{{2}} .*  # 例 in a badge; 注意 may be a meaning
  | ^ (?:[{LATIN}]++[ ]){{0,3}} {SECTION} (?!') .*              # Word List 3
  | [a-z]++ (?:,[ ]?[a-z]++)*+ = [a-z, ]++ ，? 表示 .*          # grad=step, 表示“步”
)"""
PAGE_ICON = r"^[口回](?=[ ]?[a-z])|^[B-HJ-Zb-z](?:[ ]|$)(?![a-z])"  # a check box or a magnifier
PAGE_BRACKET_END = r"^(?=[^()（）+→]*+[+→])[^()（）]*+[)）]"  # ate→加重）, wrapped from the line above
