"""Lines that hold several entries: `apple 苹果 banana 香蕉`, `apple, banana`, `flat, apartment 公寓`."""

import re

from vocab_owl.core.capture.notation.entry_line import MAX_LINE_LENGTH, is_word, parse_line
from vocab_owl.core.capture.notation.examples import is_sentence, mentions
from vocab_owl.core.capture.notation.german import take_german_head
from vocab_owl.core.capture.notation.headers import is_label
from vocab_owl.core.capture.notation.labelled_lines import FIELD
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.notation.side_notes import is_forms, split_outside_brackets, without_forms
from vocab_owl.core.capture.notation.word_classes import PLAIN_PARTS, is_part_of_speech
from vocab_owl.core.text import HAN, has_chinese

GRAMMAR_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the i you he she it we they my your his her our this that is are was were am be do "
        "does did have has to of in on at for with by from as into up out off and or but not so if "
        "sb sth what how",
    )
)

_SAMPLED_LINES = 50
_RUN_ON_SHARE = 0.5  # of the lines
_DELIMITED_SHARE = 0.8  # of the pairs
_MIN_SPACED_WORDS = 4  # fewer are a phrase
_MIN_WIDELY_SPACED = 3  # two may be a word and its synonym
_MIN_TITLED_ITEMS = 3
_MAX_SYNONYM_WORDS = 3  # words

_CONTRAST = r"\s*+(?:[/｜≠↔⇔→]|->|——|<->|(?i:vs)\.?(?=\s))\s*+"
_NUMBER = r"(?:(?:[(（]?\d++[.．、)）\s]|[①-⑳])\s*+)?"
_NO_PART = rf"(?!(?:{PLAIN_PARTS}|sth|sb|num|art|int|ad|pl)\b)"
_MEANING = rf"""(?x:
    [\s:：,，=—-]*+
    (?: [\[/] [^\[\]/]++ [\]/] \s*+ )?    # a phonetic
    [(（]? (?: [a-z]++ \. [)）]? \s*+ )?  # a part of speech
    [(（…\dA-Z]*+ (?!的[^确士]) [{HAN}] (?![^\s+]{{0,8}}\+)  # but not a root's: in(里)+spect
)"""
_PHRASE = r"(?:[a-z][a-z'-]++(?:[ ][a-z'.-]++){0,5}|[A-Z]{2,}+(?=[\s,，:：(（]))"
_SHORT_PHRASE = r"[A-Za-z][a-z'-]{2,}+(?:[ ][A-Za-z][a-z]*+){0,2}"
_NEXT_PAIR = re.compile(
    rf"""(?: (?<=[{HAN}）)…]) | (?<=[{HAN}][A-Z]{{2}}) ) (?<![义生]词)  # after a meaning, not after 同义词
    (?: (?: \s*+[,，;；、|][\s,，;；、]*+ | {_CONTRAST} )  # 侵蚀；give it up 放弃
        (?={_NUMBER}{_NO_PART}{_PHRASE}{_MEANING})
      | (?: [\s,，;；、。]++ | (?<=[）)])(?=\d) )                       # 侵蚀 arid 干旱的
        (?={_NUMBER}{_NO_PART}{_SHORT_PHRASE}{_MEANING})
      | \s++ (?=\d++[.\s]\s*+{_SHORT_PHRASE}[ ](?:{PLAIN_PARTS})\.$)   # 侵蚀 9 arid adj., which wraps
      | (?={_NO_PART}[a-z]{{4,}}+(?!的)[{HAN}])                         # 侵蚀arid干旱的
    )""",
    re.VERBOSE,
)
_NEXT_REVERSED_PAIR = re.compile(
    rf"""(?: (?<=[a-z]{{2}}) | (?<=[a-z][)）]) ) [\s,，;；、]++
    (?= {_NUMBER} （?[{HAN}] (?:[{HAN}；，、…）]|（(?=[{HAN}]))*+
        [\s:：,，(（]*+ [A-Za-z]{{2}} )  # 侵蚀 erode 干旱的 arid""",
    re.VERBOSE,
)
_NEXT_ITEM = re.compile(rf"(?<=[\s{HAN}）])(?=(?:\d{{1,4}}+[.、)）]|[①-⑳]) ?{_NO_PART}[a-z]{{2}}[a-z ])")
_DEFINED_PAIRS = re.compile(r"(?:[^,;]++,\w++ [^;]++(?:;|$)){2,}+")  # arid,very dry;erode,to wear away
_LIST_MARK = re.compile(r"[,，;；、]| / ")
_WIDE_GAP = re.compile(r"\s{2,}")
_GLOSS = re.compile(
    rf"""\b ( [A-Za-z][a-z'-]++ (?:[ ](?:with|to|on|of|for|in|up|out|off|from|over))? ) [ ]?  # cope with
    [(（] ( (?:[a-z]++\.[ ]?)? [{HAN}] [^()（）]*+ ) (?<![。！？]) [)）]  # (v. 应付), but no sentence""",
    re.VERBOSE,
)
_SYNONYM_MARK = re.compile(r"[,，、]| / ")


def one_entry_each(texts: list[tuple[int, str]]) -> list[tuple[int, str]]:
    texts = [(number, item) for number, text in texts for item in _glosses(text) or _numbered_items(text)]
    pairs = cut_into_pairs(texts) or [(number, pair) for number, text in texts for pair in pairs_on(text)]
    return [
        (number, piece)
        for number, text in pairs
        for piece in (_sharing_a_meaning(text) if has_chinese(text) else _listed_words(text))
    ]


def cut_into_pairs(texts: list[tuple[int, str]]) -> list[tuple[int, str]] | None:
    """None unless the list is written so."""
    pattern = _pair_boundary([text for _, text in texts[:_SAMPLED_LINES]])
    return pattern and [(number, piece) for number, text in texts for piece in _pairs(pattern, text)]


def runs_on(text: str, delimiter: str) -> bool:
    """Whether the delimiter only parts word from meaning, as in Quizlet's `arid,干旱的;erode,侵蚀`."""
    sample = [line[:MAX_LINE_LENGTH] for line in text.strip().split("\n", _SAMPLED_LINES)[:_SAMPLED_LINES]]
    if not (pattern := _pair_boundary(sample)):
        return False
    pairs = [pair for line in sample for pair in _pairs(pattern, line)]
    return len(sample) == 1 or (
        sum(line.count(delimiter) for line in sample) == sum(pair.count(delimiter) for pair in pairs)
        and sum(delimiter in pair for pair in pairs) > len(pairs) * _DELIMITED_SHARE
    )


def _pair_boundary(texts: list[str]) -> re.Pattern[str] | None:
    sample = [strip_numbering(text) for text in texts if text and not is_label(text)]
    for pattern, opening in (_NEXT_PAIR, "[A-Za-z]"), (_NEXT_REVERSED_PAIR, f"（?[{HAN}]"):
        cut = sum(bool(re.match(opening, text)) and len(_pairs(pattern, text)) > 1 for text in sample)
        if cut >= len(sample) * _RUN_ON_SHARE > 0:
            return pattern
    return None


def _pairs(boundary: re.Pattern[str], text: str) -> list[str]:
    """The forms that a dictionary lists after a meaning are no further pairs."""
    pairs: list[str] = []
    for piece in split_outside_brackets(boundary, without_forms(text)):
        if pairs and not has_chinese(pairs[-1]):  # be in (deep) trouble
            pairs[-1] += f" {piece}"
        else:
            pairs.append(piece)
    return pairs if len(pairs) > 1 and not is_forms(text) else [text]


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
    if text.isascii() or not text[0].isascii() or len(pairs := _pairs(_NEXT_PAIR, text)) == 1:
        return [text]
    first, second = map(parse_line, pairs[:2])
    if not (first and second) or (
        " " in second.word and " " not in first.word and mentions(second.word, first.word)
    ):
        return [text]
    return pairs


def _sharing_a_meaning(text: str) -> list[str]:
    """`flat, apartment 公寓` gives each word the meaning."""
    entry = parse_line(text) if _SYNONYM_MARK.search(text) and not FIELD.match(text) else None
    words = [word.strip() for word in _SYNONYM_MARK.split(entry.word)] if entry else []
    if not entry or len(words) < 2 or not all(map(_is_synonym, words)) or entry.word not in text:
        return [text]
    return [text.replace(entry.word, word, 1) for word in words]


def _is_synonym(text: str) -> bool:
    words = text.split()
    return (
        0 < len(words) <= _MAX_SYNONYM_WORDS
        and text.islower()
        and text[-1].isalpha()
        and not (is_part_of_speech(text) or words[0] in GRAMMAR_WORDS)
    )


def _spaced_words(text: str) -> list[str]:
    """Wide gaps part words and phrases. With single spaces it takes more words to rule out a phrase."""
    words = _WIDE_GAP.split(text)
    if len(words) < _MIN_WIDELY_SPACED:
        words = text.split()
        if len(words) < _MIN_SPACED_WORDS or not text.islower():
            return [text]
    plain = all(word.replace(" ", "").isalpha() and len(word.split()) <= _MAX_SYNONYM_WORDS for word in words)
    return words if plain and GRAMMAR_WORDS.isdisjoint(words) else [text]


def _listed_words(text: str) -> list[str]:
    if text.isalpha() or is_label(text) or take_german_head(text):
        return [text]
    if _DEFINED_PAIRS.fullmatch(text):
        return [pair.strip().replace(",", ": ", 1) for pair in text.split(";") if pair]
    pieces = [word for piece in _LIST_MARK.split(text) if (word := piece.strip(' []"“”'))]
    if len(pieces) < 2:
        return _spaced_words(text)
    sentence = len(text.split()) > len(pieces) * 2 or (text[:1].isupper() and text[-1] in ".!?")
    if sentence or re.search(r'[:：(=≈→>]|/\S|\[[^"]| - ', text) or not all(map(is_word, pieces)):
        return [text]
    return [text] if any(map(is_part_of_speech, pieces)) else [piece.rstrip(".") for piece in pieces]
