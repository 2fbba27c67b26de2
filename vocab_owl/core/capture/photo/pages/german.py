"""Tells a German list from an English one, and clears its nouns of what dictionaries print around them."""

import re
from dataclasses import replace

from simplemma import is_known

from vocab_owl.core.capture.notation.entry_line import language_of
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.draft import Candidate
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN
from vocab_owl.core.words import Language

_MARKS = {"der": "mr", "die": "fe", "das": "ns"}
_ARTICLES = {mark: article for article, marks in _MARKS.items() for mark in (article, *marks)}
_NOUN = r"[A-ZÄÖÜ][a-zäöüß]+(?:-[A-ZÄÖÜ][a-zäöüß]+)?"
_GENDER = r"(?:d(?:er|ie|as)\b|[mfn]\.|[mf]\b(?!\.))"
_ENDING = r"""(?:[-–—¨"“”'=.·]{1,3}(?:[a-zäöü]{1,4}(?![a-zäöüß]))?)"""  # -e, ¨-er and how ¨ is misread
_PLURAL = rf"\s*(?:[,，]\s*(?:(?:die )?{_NOUN}|{_ENDING})|[(（][^()（）{HAN}]{{1,20}}[)）]|{_ENDING})"
_NOUN_ENTRY = re.compile(
    rf"(?P<number>[\W\d]*)(?:(?P<before>d(?:er|ie|as)|[res]) ?(?P<noun>{_NOUN})"
    rf"|(?P<bare>{_NOUN})[,， (（]+(?P<after>{_GENDER})[)）]?(?: ?{_NOUN})?(?! [a-z]))(?:{_PLURAL})*"
)
_VERB_FORMS = re.compile(r"^([\W\d]*(?:sich )?[a-zäöüß]+n)(?:[,，] ?[a-zäöüß ]*[a-zäöüß]){2,3}(?![a-z. ]*\.)")
_PLAIN_LETTERS = (("a", "ä"), ("o", "ö"), ("u", "ü"), ("A", "Ä"), ("O", "Ö"), ("U", "Ü"), ("B", "ß"))


def is_german(candidates: list[Candidate], lexicon: Lexicon) -> bool:
    """A page is in one language, so `Kind` and `warm` are German among German words."""
    words = [candidate.entry.word for candidate in candidates]
    foreign = [word for word in words if _looks_german(word) or not lexicon.is_word(word)]
    if len(foreign) <= len(words) / 3:  # an English page never waits for the German dictionary
        return False
    german = sum(
        _looks_german(word)
        or any(is_german_word(part) and not lexicon.is_word(part) for part in re.findall(r"\w{4,}", word))
        for word in foreign
    )
    return german > len(words) / 3


def with_plain_headwords(boxes: list[Box]) -> list[Box]:
    """`der Tisch, -e` and `Tisch m.` as `der Tisch`; `gehen, ging, ist gegangen` as `gehen`."""
    # n. is the neuter only beside m. or f.; alone it says "noun".
    gendered = any(re.search(r"(?<![\w'])[mf]\b", box.text) for box in boxes)
    articles = {mark: article for mark, article in _ARTICLES.items() if gendered or mark != "n"}
    boxes = _with_genders_joined(boxes, articles)
    return [_plain(box, articles) for box in boxes if not re.fullmatch(_ENDING, box.text.strip())]


def as_german(candidate: Candidate) -> Candidate:
    """No dictionary holds every compound, so only a word that lacks its dots is doubted."""
    word = candidate.entry.word
    candidate = replace(candidate, entry=replace(candidate.entry, language=Language.DE))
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


def _with_genders_joined(boxes: list[Box], articles: dict[str, str]) -> list[Box]:
    """A table may give the article a column of its own."""
    joined = list(boxes)
    for gender in (box for box in boxes if box.text.strip(" .") in articles):
        nouns = (b for b in joined if abs(b.y - gender.y) < b.height / 2 and re.match(_NOUN, b.text))
        if noun := min(nouns, key=lambda box: abs(box.left - gender.left), default=None):
            joined.remove(gender)
            joined[joined.index(noun)] = noun.rewritten(0, articles[gender.text.strip(" .")] + " ")
    return joined


def _plain(box: Box, articles: dict[str, str]) -> Box:
    found = _NOUN_ENTRY.match(box.text)
    if found and (article := articles.get((found["before"] or found["after"]).strip("."))):
        return box.rewritten(found.end(), f"{found['number']}{article} {found['noun'] or found['bare']}")
    found = _VERB_FORMS.match(box.text)
    return box.rewritten(found.end(), found[1]) if found else box
