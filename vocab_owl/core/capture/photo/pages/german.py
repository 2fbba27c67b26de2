"""Tells a German list from an English one, and hands its headwords' forms to the notation."""

import re
from collections.abc import Iterator
from dataclasses import replace

from simplemma import is_known

from vocab_owl.core.capture.notation.entry_line import language_of, with_forms
from vocab_owl.core.capture.notation.german import NOUN, take_german_head
from vocab_owl.core.capture.notation.markup import strip_numbering
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.draft import Candidate
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.words import Language

GERMAN_SHARE = 1 / 3  # of a German page's words, at least, are not English too

_MARKS = {"der": "mr", "die": "fe", "das": "ns"}
_ARTICLES = {mark: article for article, marks in _MARKS.items() for mark in (article, *marks)}
# What the engine leaves of a noun's head: `derTisch`, and `Küche f.-n` or `Fuß m. Füße` without commas.
_STUCK_ARTICLE = re.compile(r"^(d(?:er|ie|as))(?=[A-ZÄÖÜ])")
_MARKED_NOUN = re.compile(rf"^({NOUN})[,， (（]++([mfn])\b\.?[)）]?[,，]? ?(?=([-¨\"A-ZÄÖÜ])?)")
_ENDING = re.compile(r"""[-–—¨"“”'=.·]{1,3}[a-zäöü]{0,4}""")  # -e, ¨-er and how ¨ is misread
_MISREAD_UMLAUT = re.compile("[\"“”'·](?=[-–—])")
_PLAIN_LETTERS = (("a", "ä"), ("o", "ö"), ("u", "ü"), ("A", "Ä"), ("O", "Ö"), ("U", "Ü"), ("B", "ß"))


def is_german(candidates: list[Candidate], lexicon: Lexicon) -> bool:
    """A page is in one language, so `Kind` and `warm` are German among German words."""
    words = [candidate.entry.word for candidate in candidates]
    foreign = [word for word in words if _looks_german(word) or not lexicon.is_word(word)]
    if len(foreign) <= GERMAN_SHARE * len(words):  # an English page never waits for the German dictionary
        return False
    german = sum(
        _looks_german(word)
        or any(is_german_word(part) and not lexicon.is_word(part) for part in re.findall(r"\w{4,}", word))
        for word in foreign
    )
    return german > GERMAN_SHARE * len(words)


def with_plain_headwords(boxes: list[Box]) -> list[Box]:
    """`der Tisch, -e` and `Tisch m.` as `der Tisch`; `gehen, ging, ist gegangen` as `gehen`."""
    return [box for box, _, _ in _heads(boxes)]


def forms_of(boxes: list[Box]) -> dict[str, str]:
    """Each word's plural or tenses, as a note to its meaning."""
    return {word: forms for _, word, forms in _heads(boxes)}


def as_german(candidate: Candidate, forms: str = "") -> Candidate:
    """No dictionary holds every compound, so only a word that lacks its dots is doubted."""
    word = candidate.entry.word
    candidate = replace(candidate, entry=with_forms(replace(candidate.entry, language=Language.DE), forms))
    likely = " ".join(part if is_german_word(part) else _dotted(part) for part in word.split())
    return candidate if likely == word else replace(candidate, doubt="可能认错了", suggestion=likely)


def _looks_german(word: str) -> bool:
    return language_of(word) is Language.DE or word in ("der", "das")  # a column of articles


def is_german_word(word: str) -> bool:
    return is_known(word, lang="de", low_memory=True)


def _dotted(word: str) -> str:
    swaps = (
        word[:at] + dotted + word[at + 1 :]
        for plain, dotted in _PLAIN_LETTERS
        for at, letter in enumerate(word)
        if letter == plain
    )
    return next(filter(is_german_word, swaps), word)


def _heads(boxes: list[Box]) -> Iterator[tuple[Box, str, str]]:
    """Each box with a plain headword, that word, and its forms."""
    # n. is the neuter only beside m. or f.; alone it says "noun".
    gendered = any(re.search(r"(?<![\w'])[mf]\b", box.text) for box in boxes)
    articles = {mark: article for mark, article in _ARTICLES.items() if gendered or mark != "n"}
    for box in _with_cells_joined(boxes, articles):
        text = _MISREAD_UMLAUT.sub("¨", strip_numbering(box.text))
        marked = _MARKED_NOUN.match(text := _STUCK_ARTICLE.sub(r"\1 ", text))
        if marked and marked[2] in articles:
            text = f"{articles[marked[2]]} {marked[1]}{', ' if marked[3] else ' '}{text[marked.end() :]}"
        word, forms, rest = take_german_head(text) or ("", "", "")
        yield box.rewritten(len(box.text) - len(rest.lstrip()), word + " ") if word else box, word, forms


def _with_cells_joined(boxes: list[Box], articles: dict[str, str]) -> list[Box]:
    """A table may give the article and the plural a column each."""
    joined = list(boxes)
    endings = [box for box in boxes if _ENDING.fullmatch(box.text.strip())]
    for cell in boxes:
        text = cell.text.strip()
        article = articles.get(text.rstrip("."))
        among_endings = any(abs(cell.left - other.left) < cell.height / 2 for other in endings)
        if not (article or cell in endings or (among_endings and re.fullmatch(NOUN, text))):
            continue
        joined.remove(cell)
        level = (box for box in joined if abs(box.y - cell.y) < box.height / 2 and re.search(NOUN, box.text))
        if noun := min(level, key=lambda box: abs(box.left - cell.left), default=None):
            whole = f"{article} {noun.text}" if article else f"{noun.text}, {text}"
            joined[joined.index(noun)] = noun.rewritten(len(noun.text), whole)
    return joined
