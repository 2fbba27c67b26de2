"""Marking "give synonyms of this word"."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vocab_owl.core.lexicon.bank import BankWord
from vocab_owl.core.lexicon.inflection import derivations, inflections
from vocab_owl.core.lexicon.lexicon import Lexicon, Source
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.quiz.marking.answer_key import answer_key
from vocab_owl.core.quiz.marking.wordings import stem, wordings
from vocab_owl.core.text import fold
from vocab_owl.core.words import Entry

MAX_FREE_MISSES = 2
MAX_WORDS = 60
MAX_PHRASE_WORDS = 5
SHARED_STEM_LENGTH = 6
MIN_LETTERS_TO_RESPELL = 4
MIN_LETTERS_FOR_TWO_SLIPS = 8

_SEPARATOR = re.compile(r"[^a-zà-ÿ' \d%-]+")
_WORD = re.compile(r"[a-zà-ÿ]+(?:['-][a-zà-ÿ\d]+)*|\d+%")  # a number alone is the learner's numbering
_PARTICLES = frozenset(
    ["to", "in", "on", "up", "of", "for", "with", "out", "off", "about", "from", "at", "into", "down", "upon"]
)
_TRAILING_PREPOSITION = re.compile(" (?:to|in|on|upon|of|for|with|from|at)$")
_NOUN_ENDINGS = ("ation", "ction", "sion", "ness", "ity", "ship", "ism")
_FILLERS = _PARTICLES | {"and", "or", "a", "an", "the", "be", "sb", "sth", "very"}


@dataclass(frozen=True, slots=True)
class Synonyms:
    credited: tuple[str, ...]  # as the learner wrote them, but spelt right
    unknown: tuple[str, ...]
    missed: tuple[str, ...]  # on the card, but not given
    passed: bool
    is_guessing: bool = False
    misspelt: tuple[tuple[str, str], ...] = ()  # what was typed, and the credited synonym that was meant


def mark_synonyms(answer: str, word: BankWord, lexicon: Lexicon, accepted: Sequence[str] = ()) -> Synonyms:
    listed = _listed_forms(word, accepted)
    headword = _forms(word.key)

    def synonym_for(phrase: str) -> str | None:
        if phrase in headword and phrase not in word.synonyms:  # inquire is on the card of enquire
            return None
        return (
            listed.get(phrase.replace("-", " "))
            or _with_its_preposition(phrase, word, lexicon)
            or _unlisted_synonym(phrase, word, lexicon)
            or listed.get(meant(phrase))
        )

    def meant(phrase: str) -> str:
        return _respelt(phrase, {*listed, *headword}, lexicon) if phrase not in listed else ""

    credited: dict[str, str] = {}  # two forms of one synonym earn one credit
    misspelt: dict[str, str] = {}
    unknown: dict[str, None] = {}
    for phrase, synonym in _phrases(answer, synonym_for):
        if synonym:
            is_misspelt = listed.get(meant(phrase)) == synonym
            credited.setdefault(synonym, synonym if is_misspelt else phrase)
            misspelt.update({phrase: synonym} if is_misspelt else {})
        elif phrase.split()[0] not in headword:
            unknown[phrase] = None
    missed = tuple(synonym for synonym in word.synonyms if synonym not in credited)
    is_guessing = len(unknown) > MAX_FREE_MISSES and len(unknown) >= 2 * len(credited)
    passed = (len(credited) >= synonyms_needed(word) and not is_guessing) or fold(answer) in map(
        fold, accepted
    )
    return Synonyms(
        tuple(credited.values()), tuple(unknown), missed, passed, is_guessing, tuple(misspelt.items())
    )


def synonyms_needed(word: BankWord) -> int:
    return 2 if len(word.synonyms) >= 3 else 1


def _phrases(answer: str, synonym_for: Callable[[str], str | None]) -> Iterator[tuple[str, str | None]]:
    """Each phrase, with the synonym that it is. A space may part or join words: the longest synonym wins."""
    room = MAX_WORDS
    for part in _SEPARATOR.split(fold(answer.replace("\n", ","))):
        words = _WORD.findall(part)[:room]
        room -= len(words)
        while words:
            for length in range(min(MAX_PHRASE_WORDS, len(words)), 0, -1):
                if synonym := synonym_for(" ".join(words[:length])):
                    break
            if not synonym and len(words) > 1 and (words[0] == "not" or words[1] in _PARTICLES):
                length = 2
            if synonym or words[0] not in _FILLERS:
                yield " ".join(words[:length]), synonym
            words = words[length:]


def _listed_forms(word: BankWord, accepted: Sequence[str]) -> dict[str, str]:
    """Each way of typing a listed synonym, and the synonym that it stands for."""
    own = [part.strip() for text in accepted for part in _SEPARATOR.split(fold(text)) if part.strip()]
    own += [part for phrase in own for part in phrase.split() if part not in _FILLERS]
    listed: dict[str, str] = {}
    for synonym in (*word.synonyms, *word.other_synonyms, *own):
        for form in _forms(fold(synonym)):
            listed.setdefault(form, synonym)
    # "depend" beside "depend on" is one synonym, not two.
    shortened = {_TRAILING_PREPOSITION.sub("", synonym): synonym for synonym in word.synonyms}
    listed = {form: shortened.get(synonym, synonym) for form, synonym in listed.items()}
    return listed | {synonym: synonym for synonym in word.synonyms}


def _with_its_preposition(phrase: str, word: BankWord, lexicon: Lexicon) -> str | None:
    """A bare "rely" stands for "rely on", because it has that meaning by itself. A bare "count" does not."""
    for synonym in (*word.synonyms, *word.other_synonyms):
        head = _TRAILING_PREPOSITION.sub("", synonym)
        if head != synonym and phrase in _forms(head):
            ours, its = answer_key(word.entry, lexicon), answer_key(Entry(head), lexicon)
            if head.startswith("be ") or not ours.wordings.isdisjoint(its.wordings):
                return synonym
    return None


def _respelt(phrase: str, forms: set[str], lexicon: Lexicon) -> str:
    """The form that a phrase is a slip away from, if the slip makes no word: acount for, but not except."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if len(phrase) < MIN_LETTERS_TO_RESPELL:
        return ""
    slips = 1 if len(phrase) < MIN_LETTERS_FOR_TWO_SLIPS else 2
    as_many_words = sorted(form for form in forms if form.count(" ") == phrase.count(" "))
    nearest = process.extractOne(phrase, as_many_words, scorer=OSA.distance, score_cutoff=slips)
    return nearest[0] if nearest and not lexicon.is_word(phrase) else ""


def _forms(phrase: str) -> set[str]:
    """A verb phrase inflects its first word, and a noun phrase its last."""
    forms: set[str] = set()
    for spelling in (phrase, *other_spellings(phrase)):
        first, *rest = spelling.replace("-", " ").split() or [""]
        forms.update(" ".join([form, *rest]) for form in inflections(first))
        if rest:
            forms.update(" ".join([first, *rest[:-1], form]) for form in inflections(rest[-1]))
    return forms | {phrase}


def _unlisted_synonym(phrase: str, word: BankWord, lexicon: Lexicon) -> str | None:
    first, *rest = phrase.split()
    if first in _FILLERS or not _PARTICLES.issuperset(rest):
        return None
    # The lemma comes first, so that two forms of one word earn one credit.
    for form in dict.fromkeys([lexicon.lemma(phrase), phrase]):
        spellings = sorted({form, *other_spellings(form)})
        if any(_is_same_family(spelling, word.word) for spelling in spellings):
            return None
        if _has_evidence(form, word, lexicon):
            return spellings[0]
    return None


def _glosses(word: BankWord, lexicon: Lexicon) -> set[str]:
    """The English for the meanings on a word's card."""
    return {gloss for wording in wordings(word.meaning) for gloss in lexicon.cedict.english_for(wording)}


def _is_same_family(one: str, other: str) -> bool:
    """Significance translates like significant, but it is no synonym."""
    return one in derivations(other) or one[:SHARED_STEM_LENGTH] == other[:SHARED_STEM_LENGTH]


def _is_listed_by_its_synonyms(candidate: str, word: BankWord, lexicon: Lexicon) -> bool:
    """Large stands for enormous because it does for huge and vast. One such link may be another sense's."""
    rows = (row for row in map(lexicon.bank.get, word.synonyms) if row and row.pos == word.pos)
    same_sense = (row for row in rows if not set(wordings(row.meaning)).isdisjoint(_meanings(word)))
    return sum(candidate in row.synonyms + row.other_synonyms for row in same_sense) >= 2


def _meanings(word: BankWord) -> set[str]:
    return {*wordings(word.meaning), *map(stem, word.other_meanings)}


def _has_evidence(candidate: str, word: BankWord, lexicon: Lexicon) -> bool:
    if _is_listed_by_its_synonyms(candidate, word, lexicon):
        return True
    found = lexicon.exact(candidate)
    if found is None:
        return False
    shown = set(wordings(word.meaning))
    if other := lexicon.bank.get(found.entry.key):
        # Clever lists bright, but for another sense: 聪明 and 明亮 translate no other word in common.
        common = (_glosses(word, lexicon) & _glosses(other, lexicon)) - {word.key}
        links_back = word.word in other.synonyms + other.other_synonyms and bool(common)
        return other.pos == word.pos and (links_back or not shown.isdisjoint(wordings(other.meaning)))
    if word.pos != "n." and candidate.endswith(_NOUN_ENDINGS):
        return False
    if found.source is not Source.CEDICT:
        senses = [sense for sense in found.entry.definitions if sense.part_of_speech in (word.pos, "")]
        if not senses:
            return False
        if any(not shown.isdisjoint(wordings(sense.text)) for sense in senses):
            return True
    # CC-CEDICT has no parts of speech, so it must lead with a shown wording and agree on one more.
    glossed = {stem(wording) for wording in lexicon.cedict.chinese_for(candidate) if len(wording) > 1}
    agreed = glossed & _meanings(word)
    return len(agreed) >= 2 and not shown.isdisjoint(map(stem, lexicon.cedict.leading_for(candidate)))
