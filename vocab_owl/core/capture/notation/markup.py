"""What editors and typists put around a text: tags, emphasis, bullets, numbering and odd characters."""

import html
import re
import unicodedata

LATIN = "A-Za-zÀ-ÖØ-öø-ÿ"
# Emoji, ticks, shapes, and the private bullets of Word's symbol fonts.
ORNAMENTS = "•‣※√‼\u25a0-\u27bf\u2b00-\u2bff\uf000-\uf0ff\ufe0f\U0001f000-\U0001faff"
POINTER = r"(?:(?<![-=])[-=]++>|_{2,}+|\.{5,}+|…{3,}+)"  # from a word to its meaning
SEPARATORS = " \t\n\u3000\xa0:：=|｜→#@—–-,，;；、\\"

_NUMBERING = re.compile(
    rf"""\s*+
    (?: [-*+·>]++ (?: (?<![-*]) | (?=[\s\[]) ) )?             # a bullet, but not -ism
    (?: \s*+ \[ [ xX√✓] \] )?                                 # a task box
    [·×→\s{ORNAMENTS}]*+
    (?: [(（\[【] \d++ [)）\]】]                              # (12)
      | \d++ (?:[.-]\d++)*+ \s*+ [.．、)）:：,，@] (?!\d)     # 12.  1-2)
      | \d++ (?:[.-]\d++)*+ (?=\s) | \d++ (?=[a-z]{{3}})     # 1.2 erode  12erode
      | (?: \d{{4}}/\d\d?/\d\d? | \d\d?月\d\d?日             # when or where it was met: 3月5日
          | \d\d?:\d\d | [CTPS]\d\d?(?:[ ]?[TPSQ]\d\d?){{1,3}}+  # 01:15  C9T1
        ) (?=\s++[a-z])
      | \[ \d[\d/.:, -]{{8,20}}+ \]                           # a chat's [2025/3/5 21:03]
      | Q\d\d? [.:：]? (?=\s++[a-z])                          # a question's number
      | [①-⑳] | \d\ufe0f?\u20e3                              # ① and a keycap
    )?
    [\s{ORNAMENTS}]*+
    (?: [‘’] [ ]? (?=[A-Za-z][^‘’']*+$) )?                    # a quotation mark that nothing closes""",
    re.VERBOSE,
)
_BREAK = re.compile(r"<(?:br|hr|/?div|/?p|/?li|/?details)\b[^<>]*+>|(?:\\r)?\\n", re.IGNORECASE)
_TAG = re.compile(
    r"""</? (?:[biu]|em|strong|span|font|img|a|[uo]l|su[bp]|mark|small|code|pre|kbd|center|h\d)
        (?:\s++\w++=[^<>]*+)? /?>
      | <summary> [^<>]*+ </summary>  # the caption of a folded note
      | <!-- [^<>]*+ > | [ ]?<(?=[；;]|$)  # a comment, or what is left of a tag that was cut off
      | \[sound: [^\[\]]*+ \]""",
    re.IGNORECASE | re.VERBOSE,
)
# **bold**, _italic_, and a dictation's ____answer____
_EMPHASIS = re.compile(r"\*\*|(?<!\S)(?:_++|\*)(?=[^\s_*])([^_*\n]++)(?<!\s)(?:_++|\*)(?!\w)")
_LINK = re.compile(r"\[([^\[\]]++)\]\((?:https?|javascript):[^()\s]*+\)")  # as Markdown writes it
_ENTITY = re.compile(r"&#?\w++;")
_SHEET_ERRORS = frozenset(["#N/A", "#NAME?", "#REF!", "#VALUE!"])
_WIDE_DIGITS_AND_LETTERS = (*range(0xFF10, 0xFF1A), *range(0xFF21, 0xFF3B), *range(0xFF41, 0xFF5B))
_LIGATURES = range(0xFB00, 0xFB07)  # a PDF's ﬁ
_PLAIN = {
    **{
        code: unicodedata.normalize("NFKC", chr(code))
        for code in (*_WIDE_DIGITS_AND_LETTERS, *_LIGATURES, *map(ord, "\xa0\u3000＝"))
    },
    **dict.fromkeys(map(ord, "⇒⟶⟹"), "→"),
}
# Control and zero-width marks, a font's private characters, and a terminal's colours.
_UNSEEN = re.compile("[\x01-\x08\u200b-\u200d\u2060\ufeff\xad\ue000-\uefff]|\x1b\\[[0-9;]*+m")
_STRESS_AS_APOSTROPHE = re.compile(  # masterˈs, studentsˈ
    r"(?<![^\s.、])([A-Za-z]++)[ˈʼ](?=(?:s|t|d|m|re|ve|ll|am|clock)?(?![a-zɐ-˿æðŋθ:]))"
)
_UNPLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}\u0300-\u036f]|{_UNSEEN.pattern}")


def tidy(text: str) -> str:
    """Text without wide letters, ligatures, odd spaces and invisible marks. Chinese punctuation stays."""
    if not (text.isascii() and text.isprintable()) and _UNPLAIN.search(text):
        text = _UNSEEN.sub("", unicodedata.normalize("NFC", text).translate(_PLAIN))
    if "ˈ" in text or "ʼ" in text:
        text = _STRESS_AS_APOSTROPHE.sub(r"\1'", text)
    return text.strip()


def plain(cell: str) -> str:
    """A cell without HTML or Markdown emphasis, and without a failed formula's error."""
    if "<" in cell or "&" in cell or "[" in cell or "\\" in cell:
        cell = _TAG.sub("", _BREAK.sub("\n", _LINK.sub(r"\1", cell)))
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    return "" if cell in _SHEET_ERRORS else tidy(without_emphasis(cell))


def without_emphasis(text: str) -> str:
    return _EMPHASIS.sub(r"\1", text) if "*" in text or "_" in text else text


def strip_numbering(text: str) -> str:
    found = _NUMBERING.match(text)
    return text[found.end() :] if found else text
