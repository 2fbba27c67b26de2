"""Lines that hold several entries: `apple 苹果 banana 香蕉`, `apple, banana`, `flat, apartment 公寓`."""

import re
from collections.abc import Callable
from itertools import pairwise

from vocab_owl.core.capture.notation.alternatives import ALTERNATIVE_MARK, alternatives
from vocab_owl.core.capture.notation.entry_line import MAX_LINE_LENGTH, is_word, parse_line
from vocab_owl.core.capture.notation.examples import is_sentence, mentions
from vocab_owl.core.capture.notation.german import take_german_head
from vocab_owl.core.capture.notation.headers import is_label
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.side_notes import is_forms, is_unclosed, without_forms
from vocab_owl.core.capture.notation.tokens import Token, scan, shape_of
from vocab_owl.core.capture.notation.word_classes import GRAMMAR_WORDS, PART, PLAIN_PARTS, is_part_of_speech
from vocab_owl.core.capture.rows import Texts
from vocab_owl.core.text import HAN, has_chinese

_SAMPLED_LINES = 50
_RUN_ON_SHARE = 0.5  # of the lines
_ODD_SHARE = 0.2  # likewise
_DELIMITED_SHARE = 0.8  # of the pairs
_MIN_SPACED_WORDS = 4  # fewer are a phrase
_MIN_WIDELY_SPACED = 3  # two may be a word and its synonym
_MIN_TITLED_ITEMS = 3
_MIN_GLUED_LENGTH = 4  # of a word with no space around it; `id` in 组织id号 is part of the meaning
_CLAUSE_LENGTH = 6  # characters; so many with no mark among them are a remark, and no wording
_MAX_SYNONYM_WORDS = 3

_NO_PART = rf"(?!(?:{PLAIN_PARTS}|sth|sb|num|art|int|ad|pl)\b)"
# Templates over a line's shape: Word, Phonetic, Number, Chinese, and M for a part of speech alone.
_NEXT_PAIR = re.compile(r"(?<=C)N?(W)(?=F?P*M*C|M$)")
_NEXT_REVERSED_PAIR = re.compile(r"(?<=[WP])N?(C)(?=W)")
_ENGLISH_AFTER_CHINESE = re.compile(rf"[{HAN}][^{HAN}A-Za-z]*+[A-Za-z]")
_SLASH_BEFORE_PAIR = re.compile(rf"/(?= ?[a-z][a-z '-]++[(（]?[{HAN}])")  # it opens no phonetic
_BRACKETED_WORD = re.compile(r"[(（]([A-Za-z][A-Za-z '-]++)[)）]")
_HEADWORD = re.compile(r"(?!\S*[a-z][A-Z])[A-Za-z][A-Za-z'’./ -]++(?:\([a-z ]++\)[a-z ]*+)?")
_POINTS_TO_WORD = re.compile(
    rf"(?:[义生]词\W*|(?:[=≈+]|(?<![{HAN}])[与和同跟或即见比])\s*)$"  # 同义词 dry 干的
)
_PART_OF_MEANING = re.compile(r"[ ]?的[^确士]|[^\s+]{0,10}\+")  # go 的过去式, in(里)+spect
_BRACKETED_PAIR = re.compile(  # 决定（decision n. 决定）
    rf"(?<=[{HAN}]) ?[(（]([a-z]{{4,}}+ ?(?:{PART} ?)?(?!的)[{HAN}][{HAN}，；、]*+)[)）]$"
)
_CONTRAST_LABEL = re.compile(
    rf"(?<=[{HAN}])[ ，；]++(?:(?:易混|形近)词?[:：]?|(?:区[别分]|对比|辨析)[:：]) ?$"
)
_WORD_BEFORE_PAIR = re.compile(rf"([a-z]{{3,}}+) {{3,}}+(?!{PART})([a-z]{{3,}}+ ?[{HAN}].*)")
_PAIR_MARKS = re.compile(r"^(?i:vs)\.? |[\s,，;；、。|/｜≠↔⇔→—<>-]++(?:[(（]?\d++[.．、)）]?|[①-⑳])?$")
_NEXT_ITEM = re.compile(rf"(?<=[\s{HAN}）])(?=(?:\d{{1,4}}+[.、)）]|[①-⑳]) ?{_NO_PART}[a-z]{{2}}[a-z ])")
_DEFINED_PAIRS = re.compile(r"(?:[^,;]++,\w++ [^;]++(?:;|$)){2,}+")  # arid,very dry;erode,to wear away
_LIST_MARK = re.compile(r"[,，;；、]| / | vs\.? |(?<=[a-z]{4})/(?=[a-z]{4,}+(?:/[a-z]|$))")
_NO_WORD_SERIES = re.compile(r'[:：(=≈→>]|(?<![a-z])/\S|\[[^"]| - ')  # a definition or a phonetic
_WIDE_GAP = re.compile(r"\s{2,}")
_GLOSS = re.compile(
    rf"""\b ( [A-Za-z][a-z'-]++ (?:[ ](?:with|to|on|of|for|in|up|out|off|from|over))? ) [ ]?  # cope with
    [(（] ( (?:[a-z]++\.[ ]?)? [{HAN}] [^()（）]*+ ) (?<![。！？]) [)）]  # (v. 应付), but no sentence""",
    re.VERBOSE,
)


def one_entry_each(texts: Texts) -> Texts:
    texts = [(number, item) for number, text in texts for item in _glosses(text) or _numbered_items(text)]
    pairs = cut_into_pairs(texts) or [(number, pair) for number, text in texts for pair in pairs_on(text)]
    # Among lines of one word or phrase, `random access memory card` is another.
    spaced = sum(text.count(" ") >= _MIN_SPACED_WORDS - 1 for _, text in pairs) >= len(pairs) * _RUN_ON_SHARE
    return [
        (number, piece)
        for number, text in _with_bare_words_apart(pairs)
        for piece in (_sharing_a_meaning(text) if has_chinese(text) else listed_words(text, spaced=spaced))
    ]


def _with_bare_words_apart(texts: Texts) -> Texts:
    """`notice    ladder 梯子` is two entries, unless line after line gives a synonym in that way."""
    found = [_WORD_BEFORE_PAIR.fullmatch(text) for _, text in texts]
    if sum(map(bool, found)) > len(texts) * _ODD_SHARE:
        return texts
    return [
        (number, piece)
        for (number, text), both in zip(texts, found, strict=True)
        for piece in (both.groups() if both else [text])
    ]


def cut_into_pairs(texts: Texts) -> Texts | None:
    """None unless the list is written so."""
    starts = _habitual_cut([text for _, text in texts[:_SAMPLED_LINES]])
    return starts and [(number, piece) for number, text in texts for piece in _pairs(starts, text)]


def runs_on(text: str, delimiter: str) -> bool:
    """Whether the delimiter only parts word from meaning, as in Quizlet's `arid,干旱的;erode,侵蚀`."""
    sample = [line[:MAX_LINE_LENGTH] for line in text.strip().split("\n", _SAMPLED_LINES)[:_SAMPLED_LINES]]
    if not (starts := _habitual_cut(sample)):
        return False
    pairs = [pair for line in sample for pair in _pairs(starts, line)]
    return len(sample) == 1 or (
        sum(line.count(delimiter) for line in sample) == sum(pair.count(delimiter) for pair in pairs)
        and sum(delimiter in pair for pair in pairs) > len(pairs) * _DELIMITED_SHARE
    )


def _habitual_cut(texts: list[str]) -> Callable[[str], list[int]] | None:
    sample = [strip_numbering(text) for text in texts if text and not is_label(text)]
    for starts, opening in (_word_starts, "[A-Za-z]"), (_meaning_starts, f"（?[{HAN}]"):
        cut = sum(bool(re.match(opening, text)) and len(_pairs(starts, text)) > 1 for text in sample)
        if cut >= len(sample) * _RUN_ON_SHARE > 0:
            return starts
    return None


def _word_starts(text: str) -> list[int]:
    """Where each further pair of `erode 侵蚀 arid 干旱的` begins."""
    tokens = list(scan(_SLASH_BEFORE_PAIR.sub("|", text))) if _ENGLISH_AFTER_CHINESE.search(text) else []
    shape = shape_of(tokens)
    words = (found for found in _NEXT_PAIR.finditer(shape) if found.start() > shape.find("W"))
    return [tokens[found.start()].start for found in words if _opens_pair(tokens[found.start(1)], text)]


def _opens_pair(word: Token, text: str) -> bool:
    before, after = text[max(0, word.start - _CLAUSE_LENGTH) : word.start], text[word.end : word.end + 12]
    if has_chinese(before[-1:]) and has_chinese(after[:1]):
        in_a_clause = len(before) == _CLAUSE_LENGTH and before.isalpha() and not re.search("[a-z]", before)
        is_headword = len(word.text) >= _MIN_GLUED_LENGTH and word.text.islower() and not in_a_clause
    else:
        is_headword = _HEADWORD.fullmatch(word.text) is not None and not is_sentence(word.text)
    if not is_headword or is_unclosed(text[: word.start]):
        return False
    is_gloss = before.endswith((":", "：")) and after.startswith((";", "；"))  # 放纵:constraint;放弃
    return not (is_gloss or _POINTS_TO_WORD.search(before) or _PART_OF_MEANING.match(after))


def _meaning_starts(text: str) -> list[int]:
    """Where each further pair of `侵蚀 erode 干旱的 arid` begins."""
    tokens = list(scan(_BRACKETED_WORD.sub(r" \1 ", text)))
    return [tokens[found.start()].start for found in _NEXT_REVERSED_PAIR.finditer(shape_of(tokens))]


def _pairs(starts: Callable[[str], list[int]], text: str) -> list[str]:
    """The forms that a dictionary lists after a meaning are no further pairs."""
    line = _BRACKETED_PAIR.sub(r" \1", without_forms(text))
    if not (cuts := starts(line)) or is_forms(text):
        return [text]
    pairs = (line[start:end] for start, end in pairwise([0, *cuts, len(line)]))
    return [_PAIR_MARKS.sub("", _CONTRAST_LABEL.sub("", pair)) for pair in pairs]


def _glosses(text: str) -> list[str]:
    """`Prices fluctuate (波动) wildly.`: in running English, a bracket explains the word before it."""
    found = _GLOSS.findall(text) if text[0].isupper() and text.endswith((".", "!", "?")) else []
    if not found or has_chinese(prose := _GLOSS.sub(r"\1", text)) or not is_sentence(prose):
        return []
    return [f"{word} {meaning}" for word, meaning in found]


def _numbered_items(text: str) -> list[str]:
    """`1. wallet 2. torch`. A word's numbered senses are Chinese, or count from 1 again."""
    items = [item.strip() for item in _NEXT_ITEM.split(text)]
    titled = len(items) > _MIN_TITLED_ITEMS and not re.search("[a-z]", items[0])
    if strip_numbering(text) == text and not titled:
        return [text]
    return [text] if any(item.startswith(("1.", "1、", "①")) for item in items[1 + titled :]) else items


def pairs_on(text: str) -> list[str]:
    """Where one pair a line is the habit, a phrase with the line's own word is an example of it."""
    if text.isascii() or not text[0].isascii() or len(pairs := _pairs(_word_starts, text)) == 1:
        return [text]
    first, second = map(parse_line, pairs[:2])
    if not (first and second) or first.key == second.key:
        return [text]
    shows_use = " " in second.word and " " not in first.word and mentions(second.word, first.word)
    return [text] if shows_use else pairs


def _sharing_a_meaning(text: str) -> list[str]:
    """`flat, apartment 公寓` gives each word the meaning."""
    entry = parse_line(text) if ALTERNATIVE_MARK.search(text) and not FIELD.match(text) else None
    if not entry or entry.word not in text:
        return [text]
    return [text.replace(entry.word, word, 1) for word in alternatives(entry.word)] or [text]


def _spaced_words(text: str, spaced: bool) -> list[str]:
    """Wide gaps part words and phrases. With single spaces it takes more words to rule out a phrase."""
    words = _WIDE_GAP.split(text)
    if len(words) < _MIN_WIDELY_SPACED:
        is_two_phrases = "   " in text and all(each.count(" ") < _MAX_SYNONYM_WORDS for each in words)
        words = text.split()
        is_phrase = not spaced or len(words) < _MIN_SPACED_WORDS or not GRAMMAR_WORDS.isdisjoint(words)
        if is_phrase or is_two_phrases or not text.islower():
            return [text]
    plain = all(word.replace(" ", "").isalpha() and len(word.split()) <= _MAX_SYNONYM_WORDS for word in words)
    return words if plain and min(map(len, words)) > 1 else [text]


def listed_words(text: str, *, spaced: bool = False) -> list[str]:
    """In a `spaced` list, single spaces may part words too."""
    if text.isalpha() or is_label(text) or take_german_head(text):
        return [text]
    if _DEFINED_PAIRS.fullmatch(text):
        return [pair.strip().replace(",", ": ", 1) for pair in text.split(";") if pair]
    pieces = [word for piece in _LIST_MARK.split(text) if (word := piece.strip(' []"“”'))]
    if len(pieces) < 2 or ("/" in text and " " in text and " / " not in text):  # look after/into
        return _spaced_words(text, spaced)
    sentence = len(text.split()) > len(pieces) * 2 or (text[:1].isupper() and text[-1] in ".!?")
    if sentence or _NO_WORD_SERIES.search(text) or not all(map(is_word, pieces)):
        return [text]
    return [text] if any(map(is_part_of_speech, pieces)) else [piece.rstrip(".") for piece in pieces]
