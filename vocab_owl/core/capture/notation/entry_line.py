"""One line of a word list, `12. word [phonetic] pos.释义`, and the pieces that it is made of."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from vocab_owl.core.capture.notation.side_notes import split_outside_brackets, without_forms
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry, Language, Sense

LONGEST_WORD = 120  # school lists hold whole sentences
LATIN = "A-Za-zÀ-ÖØ-öø-ÿ"
# Emoji, ticks, shapes, and the private bullets of Word's symbol fonts.
ORNAMENTS = "•‣※√\u25a0-\u27bf\u2b00-\u2bff\uf000-\uf0ff\ufe0f\U0001f000-\U0001faff"

# The first group is never an English word, so it counts without its full stop.
_PLAIN_PARTS = "n|v|vt|vi|adj|adv|prep|conj|pron|interj|abbr|phr|aux"
_DOTTED_PARTS = "a|ad|art|int|num|det|pl|na|vbl|pref|suf|comb|excl|exclam|modal|idm|un|cn"
_NAMED_PARTS = "noun|verb|adjective|adverb|preposition|conjunction|pronoun|interjection|phrase|idiom"
_CHINESE_PARTS = "(?:不?及物动|情态动|助动|名|动|形容|副|介|连|代|助|叹|感叹|语气|数|量|冠|兼)词"
_PART = (
    rf"(?:(?:phr|aux|modal|link)[. -] ?v\b\.?"
    rf"|(?:{_PLAIN_PARTS}|{_DOTTED_PARTS}|{_NAMED_PARTS}) ?[.．](?![a-z]\.\s|\.)"
    rf"|(?:{_PLAIN_PARTS})(?![{LATIN}0-9'’-]))"
)
_PARTS = rf"(?:(?:{_PLAIN_PARTS})\.(?=[nv]\.))?{_PART}(?:\s*+[/&,，、]?\s*+{_PART}){{0,5}}"
_NAMED = rf"(?:{_NAMED_PARTS}|{_CHINESE_PARTS})"
_MARKER = (
    rf"[(（\[【<]\s*(?:{_PARTS}|{_NAMED})\s*[)）\]】>]|(?<![{LATIN}0-9.'’(（-]){_PARTS}"
    rf"|(?:^|(?<=[；;。]))\s*(?:{_CHINESE_PARTS}[\s:：，,.]|(?:{_NAMED_PARTS})\s(?=[{HAN}\[(（]))"
)
_PART_MARKER = re.compile(f"({_MARKER})")
_ONE_PART = rf"(?:{_PLAIN_PARTS}|{_DOTTED_PARTS}|{_NAMED}|phrasal|短语|词组|[名动形副介连代助叹数量])"
_ONLY_PARTS = re.compile(rf"[(（\[【]?(?:{_ONE_PART}(?![a-z])[\s.．/&,，、;；]*)+[)）\]】]?", re.IGNORECASE)
_SENSE_NUMBER = re.compile(r"[①-⑳]|(?:^|(?<=[\s；;。]))(?:\d{1,2}[.、)）](?!\d)|[(（]\d{1,2}[)）])")
_NUMBERING = re.compile(
    rf"\s*(?:[-*·>]+\s*(?:\[[ x]\]\s*)?(?<![-*]))?[·×→\s{ORNAMENTS}]*+"
    r"(?:[(（\[【]\d+[)）\]】]|\d+\s*[.．、)）:：,，](?!\d)|\d+(?=\s|[a-z]{3})|[①-⑳]|\d\ufe0f?\u20e3)?"
    rf"[\s{ORNAMENTS}]*"
)
_POINTER = r"[-=]+>|_{2,}|\.{5,}|…{3,}"  # from a word to its meaning
_LEADER = re.compile(rf"^(?:[\s{ORNAMENTS}]|{_POINTER})+")
_MARKED_WORD = re.compile(
    r"^(?:[`“\"「【]|==|\[\[)([A-Za-z][A-Za-z' -]*)(?:[`”\"」】]|==|\]\])(?!\s*[a-z]{4})"
)
_ACCENT = r"(?:(?:[英美][式音]?|UK|US|BrE|NAmE)\s*[:：]?\s*)?"
_BRACKETED = rf"(?:[\[［【]([^\[\]［］【】{HAN}]+)[\]］】]|/([^/{HAN}]+)/)"
_PHONETIC = re.compile(_ACCENT + _BRACKETED)
_LEADING_PHONETICS = re.compile(rf"(?:\s*{_ACCENT}{_BRACKETED}[\s,;，；]*)+")
_IPA = re.compile("[ɐ-˿æðŋθ]")
_BARE_IPA = re.compile(rf"(?<!\S)[^\s{HAN}]*[ɐ-˿æðŋθ][^\s{HAN}]*")
_WORD = re.compile(rf"[{LATIN}0-9(.…'‘\"“-][{LATIN}0-9\s'’‘\"“”.,!?？！，…()/&+=~·%$£:‐‑–-]*")
_LETTER = re.compile(f"[{LATIN}]")
_QUANTITY = (
    rf"\d(?![.、)]\D)[\d.,/%~–-]*+(?:[A-Z]{{0,2}}[{HAN}]| (?:年|天|周|岁|个|倍|小时|分钟|世纪)(?![{HAN}]))"
    r"|(?:\d/\d|\d+(?:,000)+)$"
)
_WORD_END = re.compile(
    rf"\s*(?:\t|[:：=|｜→#@{ORNAMENTS}]|[(（]="
    rf"|\s(?=[A-Z][{HAN}]|{_QUANTITY})|{_POINTER}"
    rf"|[—–]{{2,}}|—|--+|\s[-–]\s|\s{{3,}}|[\[［【<〈《“]|(?<=\s)/(?=\S)|/(?=[^/]*[ɐ-˿æ'])"
    rf"|(?:[(（][^()（）]*?)?[{HAN}]|[（①]|\s1[.、)](?!\d)|(?<!\S)[^\s{HAN}/\[]*[ɐ-˿æðŋθ]"
    rf"|[(（]\s*(?:{_PARTS}|{_NAMED})\s*[)）]|(?<=[\s,]){_PARTS})"
)
_WITH_FORMS = re.compile(r"([^\s(]+)(?: \((?!s[bt])[^()]+\)|\([^()]*[ ,][^()]*\))")  # go (went, gone)
_TRAILING_WORD = re.compile(rf"(?<![{LATIN}'’-])(?:(?<=\s)\d(?=[A-Z]\b))?[{LATIN}][^{HAN}）】；。]*+）?$")
_ONE_SENSE = re.compile(rf"(?:({_PLAIN_PARTS})\. ?)?((?!.*词)[{HAN}](?:[{HAN}，；、,;…]*[{HAN}])?)")
_THREE_WORDS = re.compile(r"[A-Za-z] [A-Za-z']+ [A-Za-z]")
_EXAMPLE_START = re.compile(r"(?:^|[\s；;。，]+)(?:(例句?|如|e\.?g)[.:：]+\s*|(?=[A-Z]))")
_SEPARATORS = " \t\n\u3000\xa0:：=|｜→#@—–-,，;；、"
_GERMAN = re.compile(r"[äöüÄÖÜß]|^(?:der|die|das) [A-Z]")
_NARROW = {
    code: code - 0xFEE0 for code in (*range(0xFF10, 0xFF1A), *range(0xFF21, 0xFF3B), *range(0xFF41, 0xFF5B))
}
_PLAIN = {
    **_NARROW,
    0xA0: 0x20,
    0x3000: 0x20,
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},  # a PDF's ﬁ
    **dict.fromkeys([0x200B, 0x200C, 0x200D, 0x2060, 0xFEFF, 0xAD]),
}
_UNPLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}\u0300-\u036f]")


def parse_line(text: str) -> Entry | None:
    """The entry on a line whose word is in Latin letters, before or after its meaning, or alone."""
    text = _MARKED_WORD.sub(r"\1 ", strip_numbering(tidy(text).replace("**", "")))
    if not _LETTER.search(text):
        return None
    word, rest = _word_first(text) or _meaning_first(text) or ("", "")
    if not word:
        return None
    phonetic, rest = take_phonetic(_LEADER.sub("", rest).lstrip(_SEPARATORS))
    for late in [found[0] for found in _PHONETIC.finditer(rest) if has_ipa(found[0])]:
        phonetic, rest = phonetic or clean_phonetic(late), rest.replace(late, " ")
    senses = lift_examples(word, split_senses(re.sub(r"^[(（]([^()（）]+)[)）]$", r"\1", rest)))
    if (
        len(senses) > 1
        and senses[0].text[0] in "(（"
        and senses[1].part_of_speech
        and not senses[0].part_of_speech
    ):
        senses = (
            replace(senses[1], text=senses[1].text + senses[0].text),
            *senses[2:],
        )  # a remark: (美 color)
    part = rest.strip(_SEPARATORS) if is_part_of_speech(rest.strip(_SEPARATORS)) else ""
    if part and not has_chinese(part):
        return Entry(word, (), phonetic, clean_part_of_speech(part), language_of(word))
    return Entry(word, senses, phonetic, parts_of_speech(senses), language_of(word))


def split_senses(meaning: str, part_of_speech: str = "") -> tuple[Sense, ...]:
    """A sense ends at a line break, a part of speech or a sense number; wordings stay together."""
    if sense := plain_sense(meaning, part_of_speech):
        return (sense,)
    senses = []
    for line in without_forms(meaning).splitlines():
        unused = ""
        for index, piece in enumerate(split_outside_brackets(_PART_MARKER, line)):
            if index % 2:
                part_of_speech = unused = "/".join(filter(None, [unused, clean_part_of_speech(piece)]))
                continue
            for text in split_outside_brackets(_SENSE_NUMBER, piece):
                if text := text.strip(_SEPARATORS + "/&"):
                    senses.append(Sense(text, part_of_speech))
                    unused = ""
    return tuple(senses)


def plain_sense(meaning: str, part_of_speech: str = "") -> Sense | None:
    """The one sense of a meaning such as `v. 侵蚀；腐蚀`, found without the cost of splitting."""
    found = _ONE_SENSE.fullmatch(meaning)
    return found and Sense(found[2], f"{found[1]}." if found[1] else part_of_speech)


def lift_examples(word: str, senses: Iterable[Sense]) -> tuple[Sense, ...]:
    """Moves a sentence that uses the word out of the meaning, into the examples of its sense."""
    lifted: list[Sense] = []
    for sense in senses:
        may_hold = _THREE_WORDS.search(sense.text) or "例" in sense.text
        starts = _EXAMPLE_START.finditer(sense.text, 0, 500) if may_hold else ()
        start = next((found for found in starts if _opens_example(found, word)), None)
        if start is None or not (start.start() or lifted):
            lifted.append(sense)
            continue
        owner = replace(sense, text=sense.text[: start.start()]) if start.start() else lifted.pop()
        lifted.append(replace(owner, examples=(*owner.examples, sense.text[start.end() :])))
    return tuple(lifted)


def _opens_example(start: re.Match[str], word: str) -> bool:
    """After 「例：」 a phrase will do. Without a label it takes a sentence."""
    text = start.string[start.end() :]
    return mentions(text, word) if start[1] and start[1] != "如" else is_example(text, word)


def is_example(text: str, word: str) -> bool:
    """Whether a text is an English sentence that uses the word, with or without a translation."""
    english = re.split(f"[(（]?[{HAN}]", text, maxsplit=1)[0].strip()
    defining = (
        "[" in english or has_ipa(english) or _PART_MARKER.search(text if has_chinese(text) else text[:-1])
    )
    phrase = english != text and english[:1].islower() and not english.endswith((".", "!", "?"))
    return is_sentence(english) and not phrase and mentions(english, word) and not defining


def mentions(text: str, word: str) -> bool:
    """Whether a text uses the word, perhaps inflected."""
    longest = max(re.findall(r"[^\W\d]+", word.lower()), key=len, default=word)
    stem = longest[: max(3, len(longest) - 2)]
    return stem in text if has_chinese(stem) else f" {stem}" in re.sub(r"\W", " ", f" {text.lower()}")


def opens_with_part(text: str) -> bool:
    return _PART_MARKER.match(text) is not None


def parts_of_speech(senses: Iterable[Sense]) -> str:
    """An entry's part of speech: those of its senses, each once."""
    return "/".join(
        dict.fromkeys(part for sense in senses for part in sense.part_of_speech.split("/") if part)
    )


def is_part_of_speech(text: str) -> bool:
    return len(text) < 30 and _ONLY_PARTS.fullmatch(text) is not None


def clean_part_of_speech(text: str) -> str:
    """`vt.&vi` becomes `vt./vi.`; a label that is no known part of speech is kept as it is."""
    text = text.strip(" ()（）[]【】<>:：，,")
    if not is_part_of_speech(text) or re.match(r"(?:phr|aux|modal|link)\w*\W+v", text):
        return text
    names = re.findall(rf"[a-z]+|[{HAN}]+", text.lower())
    return "/".join(
        name if has_chinese(name) or name in _NAMED_PARTS.split("|") else name + "." for name in names
    )


def take_phonetic(text: str) -> tuple[str, str]:
    """The phonetic at the start of a text (the first, of several), and what follows it."""
    if not _PART_MARKER.match(text) and (found := _LEADING_PHONETICS.match(text) or _BARE_IPA.match(text)):
        return clean_phonetic(found[0]), text[found.end() :]
    return "", text


def is_phonetic(text: str) -> bool:
    phonetic, rest = take_phonetic(text)
    return bool(phonetic and not rest) or (
        has_ipa(text) and not has_chinese(text.lstrip("英美")) and len(text) < 60
    )


def has_ipa(text: str) -> bool:
    return _IPA.search(text) is not None


def clean_phonetic(text: str) -> str:
    found = _PHONETIC.search(text)
    return (found[1] or found[2] if found else text.lstrip("英美")).strip(
        " /[]()（）" if text[:1] in "(（" else " /[]{}"
    )


def strip_numbering(text: str) -> str:
    found = _NUMBERING.match(text)
    return text[found.end() :] if found else text


def is_word(text: str) -> bool:
    """Whether a text could be a headword in Latin letters: a word, a phrase or a short sentence."""
    return len(text) <= LONGEST_WORD and bool(_WORD.fullmatch(text) and _LETTER.search(text))


def is_sentence(text: str) -> bool:
    """Whether English text is an example rather than a phrase to learn."""
    words = len(text.split())
    closed = text.rstrip("\"”'’").endswith((".", "!", "?", "。")) and not text.endswith(("sb.", "sth.", ".."))
    return words >= 8 or (words >= 3 and closed) or (words >= 5 and text[0].isupper())


def language_of(word: str) -> Language:
    if word.isascii() and " " not in word:
        return Language.EN
    if has_chinese(word):
        return Language.ZH
    return Language.DE if _GERMAN.search(word) else Language.EN


def tidy(text: str) -> str:
    """Text without wide letters, ligatures, odd spaces and invisible marks. Chinese punctuation stays."""
    if not text.isascii() and _UNPLAIN.search(text):
        text = unicodedata.normalize("NFC", text).translate(_PLAIN)
    return text.strip()


def _word_first(text: str) -> tuple[str, str] | None:
    opening = _PART_MARKER.match(text)
    if (
        opening
        and opening[0].endswith((".", ")", "]"))
        and not _PART_MARKER.match(text[opening.end() :].lstrip())
    ):
        after = text[opening.end() :].lstrip()
        if is_word(after[:1]) and text[opening.end()] == " ":
            found = _word_first(after)
            return found and (found[0], _with_part(opening[0], found[1]))
        if not _LETTER.match(after):
            return None
    if opening and opening[0] in _PLAIN_PARTS.split("|") and has_chinese(text[opening.end() :].lstrip()[:1]):
        return None
    end = _WORD_END.search(text, 1)
    cut = _before_abbreviation(text, end.start()) if end else len(text)
    word, rest = " ".join(text[:cut].strip(_SEPARATORS.replace("-", "") + "*").split()), text[cut:]
    if rest and len(word) > 2:
        word = word.removesuffix("-")
    # In 「T恤 T-shirt」 the first letter belongs to the meaning.
    glued = len(word) <= 3 and word.isupper() and has_chinese(rest[:1]) and _meaning_first(text)
    if forms := _WITH_FORMS.fullmatch(word):
        word = forms[1]
    return (word, rest) if is_word(word) and not glued else None


def _before_abbreviation(text: str, cut: int) -> int:
    """In `ATM ATM机` and `compact disc CD光盘` the capitals open the meaning. Not in `watch TV看电视`."""
    word, _, last = text[:cut].rpartition(" ")
    if not word or last == last.lower() or not has_chinese(text[cut : cut + 1]):
        return cut
    initials = "".join(part[0] for part in word.split())
    return len(word) if last == initials.upper() or word.lower().startswith(last.lower()) else cut


def _with_part(part: str, rest: str) -> str:
    phonetic, meaning = take_phonetic(rest.lstrip(_SEPARATORS))
    return f"[{phonetic}] {part} {meaning}" if phonetic else f"{part} {meaning}"


def _meaning_first(text: str) -> tuple[str, str] | None:
    tail = _TRAILING_WORD.search(text)
    if not tail or not has_chinese(meaning := text[: tail.start()]):
        return None
    if meaning.endswith(("(", "（")):
        meaning, text = meaning[:-1], text.rstrip(")）")
    found = _word_first(text[tail.start() :])
    if not found:
        return None
    phonetic, rest = take_phonetic(found[1].lstrip(_SEPARATORS))
    return found[0], f"[{phonetic}] {rest} {meaning}" if phonetic else f"{rest} {meaning}"
