"""German headwords, with the gender and the forms that a dictionary prints around them."""

import re
from itertools import pairwise

from vocab_owl.core.text import HAN

NOUN = r"[A-ZÄÖÜ][a-zäöüß]++(?:-[A-ZÄÖÜ][a-zäöüß]++)?"

_ARTICLES = {"m": "der", "f": "die", "n": "das", "r": "der", "e": "die", "s": "das"}
_GERMAN = re.compile(r"[äöüÄÖÜß]|^(?:der|die|das) [A-Z]|^sich [a-z]")
_ENDING = r"""(?:[-–¨"=.]{1,3}+(?:[a-zäöü]{1,4}+(?![a-zäöüß]))?)"""  # -e, ¨-er
_PLURAL = rf"(?:(?:die[ ])?{NOUN}|{_ENDING}(?:[ ]?[,/][ ]?{_ENDING})?)"
_NOUN_ENTRY = re.compile(
    rf"""(?: (?P<before>[Dd](?:er|ie|as)|[res]) [ ] (?P<noun>{NOUN})                  # der Tisch
           | (?P<bare>{NOUN}) [,， (（]++                                             # Tisch, der
             (?P<after> d(?:er|ie|as)\b | [mf]\b | n\b(?=\.?,?[ ]?[-¨]\w) ) \.? [)）]?  # n. alone is "noun"
         )
         (?: \s*+ [(（] (?:[Pp]l\.?:?[ ]?)? (?P<bracketed>{_PLURAL}) [)）]              # (die Tische)
           | (?: \s*+[,，]\s*+ | \s++(?=[-¨"]\S|die[ ]|[Pp]l\.) )
             (?:[Pp]l\.?:?[ ]?)? (?P<plural>{_PLURAL})                                # , -e
         )?
         (?= \s*+ (?: $ | [^\sA-Za-zäöüß] | n\. ) | \t )""",
    re.VERBOSE,
)
_VERB_ENTRY = re.compile(  # gehen, ging, ist gegangen
    rf"((?:sich )?[a-zäöüß]++(?<=n)) ?[,，(（] ?((?:[a-zäöüß ]++[,，] ?){{1,2}}(?:hat|ist) [a-zäöüß]++)[)）]?"
    rf"(?=\s*+(?:$|[{HAN}:：v]))"
)


def has_article(cells: list[str]) -> bool:
    return any(article in cells for article in ("der", "das"))


def is_german(word: str) -> bool:
    """Whether its article or its letters say so."""
    return _GERMAN.search(word) is not None


def joined_cells(cells: list[str]) -> list[str]:
    """A table may give the article and the plural columns of their own. They join the noun's."""
    cells = list(cells)
    for at, (article, noun) in enumerate(pairwise(cells), 1):
        if article in _ARTICLES.values() and re.fullmatch(NOUN, noun):
            cells[at - 1 : at + 1] = "", f"{article} {noun}"
            if cells[at + 1 :] and re.fullmatch(_PLURAL, cells[at + 1]):
                cells[at : at + 2] = f"{cells[at]}, {cells[at + 1]}", ""
    return cells


def take_german_head(text: str) -> tuple[str, str, str] | None:
    """`der Tisch, -e 桌子` gives the word, its forms as a note to the meaning, and the rest."""
    if verb := _VERB_ENTRY.match(text):
        return verb[1], f"（变位 {verb[2]}）", text[verb.end() :]
    found = _NOUN_ENTRY.match(text)
    if not found:
        return None
    gender, plural = (found["before"] or found["after"]).lower(), found["bracketed"] or found["plural"]
    word = f"{_ARTICLES.get(gender, gender)} {found['noun'] or found['bare']}"
    return word, f"（复数 {plural}）" if plural else "", text[found.end() :]
