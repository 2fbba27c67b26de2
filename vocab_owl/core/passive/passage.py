"""The words of an English passage that a learner probably lacks."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from vocab_owl.core.lexicon.lexicon import Found, Lexicon, Source
from vocab_owl.core.passive.glossary import DATA, spellings
from vocab_owl.core.passive.prose import without_code_and_links
from vocab_owl.core.passive.word_class import VERB, likely_parts
from vocab_owl.core.text import fold
from vocab_owl.core.words import Entry, Sense

# How many of the commonest words a learner at each level is taken to know.
KNOWN_RANKS = {1: 3000, 2: 4500, 3: 7000, 4: 10_000}
UNRANKED = 100_000
LONGEST_SENTENCE = 300
BATCH = 12  # the words offered at a time

_WORD = re.compile(r"(?<![A-Za-zÀ-ÿ\d_])[A-Za-zÀ-ÿ]+(?:['’-][A-Za-zÀ-ÿ]+)*(?![A-Za-zÀ-ÿ\d_])")
_TITLES = "".join(rf"(?<!\b{title})" for title in ("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "vs", "[A-Za-z]"))
# A line break ends a sentence unless the line was merely wrapped.
_SENTENCE_END = re.compile(rf"(?:{_TITLES}\.|[!?])[\"'”’)]*\s+(?=[^a-z\s])|[。！？]|\n\s*\n|\n(?=[A-Z\d•*-])")
_OPENS_CLAUSE = re.compile(r"^[\W\d_]*$|[:\"“‘]\s*$")
_TRANSPARENT_ENDINGS = (("ily", "y"), ("ly", ""), ("bly", "ble"), ("ally", ""), ("iness", "y"), ("ness", ""))
_ABBREVIATIONS = frozenset({"approx", "dept", "govt", "ibid", "misc", "prof", "corp", "incl", "intl", "blvd"})


@dataclass(frozen=True, slots=True)
class Unfamiliar:
    entry: Entry
    sentence: str
    guessed: bool  # the meaning is CC-CEDICT's suggestion

    @property
    def with_its_sentence(self) -> Entry:
        first, *rest = self.entry.definitions
        return replace(self.entry, definitions=(replace(first, examples=(self.sentence,)), *rest))


def unfamiliar_words(
    text: str, lexicon: Lexicon, held: Collection[str], level: int, limit: int = BATCH
) -> list[Unfamiliar]:
    """Bank words come first and then the rarest, in batches that are each in reading order."""
    found: dict[str, tuple[Found, str, str]] = {}
    for form, sentence in _plain_words(_unbroken(text, lexicon), lexicon).items():
        if _is_familiar(form, lexicon, held, level) or not (word := _look_up(form, lexicon)):
            continue
        if word.entry.word.islower() and "abbr" not in word.entry.part_of_speech:
            found.setdefault(word.entry.key, (word, form, sentence))
    by_worth = sorted(found, key=lambda key: (not lexicon.bank.get(key), -_rank(key, lexicon)))
    batch = {key: place // BATCH for place, key in enumerate(by_worth[:limit])}
    kept = sorted((key for key in found if key in batch), key=batch.__getitem__)
    return [_as_used(*found[key], lexicon) for key in kept]


def _as_used(word: Found, form: str, sentence: str, lexicon: Lexicon) -> Unfamiliar:
    """With the senses of its part of speech in the sentence, from the best dictionary that has any."""
    entry, guessed = word.entry, word.source is Source.CEDICT
    parts = likely_parts(form, entry.key, sentence, lexicon)
    senses = _senses_as(entry, parts)
    # Nouns and adjectives stand in the same places, so only a verb or its absence overrules a dictionary.
    is_verb = parts == VERB
    if parts and not senses and (guessed or is_verb or _senses_as(entry, VERB)):
        senses = _senses_as(lexicon.ecdict.entry(entry.key), parts)
        if not senses and (wordings := lexicon.cedict.leading_as(entry.key, verb=is_verb)):
            senses, guessed = (Sense("；".join(wordings), "v." * is_verb),), True
    if senses and senses != entry.definitions:
        entry = replace(entry, definitions=senses, part_of_speech=senses[0].part_of_speech)
    return Unfamiliar(entry, sentence, guessed)


def _senses_as(entry: Entry | None, parts: Sequence[str]) -> tuple[Sense, ...]:
    """Those of the first of `parts` that the entry has."""
    senses = entry.definitions if entry else ()
    by_part = (
        tuple(sense for sense in senses if part in re.findall("[a-z]+", sense.part_of_speech))
        for part in parts
    )
    return next(filter(None, by_part), ())


def _unbroken(text: str, lexicon: Lexicon) -> str:
    """Rejoins the words that a printed page split across two lines."""
    return re.sub(
        r"\b([A-Za-z]+)-\s*\n\s*([a-z]+)",
        lambda halves: ("" if lexicon.is_word(halves[1] + halves[2]) else "-").join(halves.groups()),
        text,
    )


def _plain_words(text: str, lexicon: Lexicon) -> dict[str, str]:
    """Each form that is no name, link or abbreviation, with the first sentence that has it."""
    prose = without_code_and_links(text)
    plain: dict[str, str] = {}
    openers: set[str] = set()
    names: set[str] = set()
    for start, end in _sentences(prose):
        for match in _WORD.finditer(prose, start, end):
            written = re.sub("['’]s$", "", match[0])
            is_opener = written[1:].islower() and _opens_sentence(match, start)
            for form in _parts(written, lexicon):
                if not form.islower() and not is_opener:
                    names.add(fold(form))
                elif fold(form) not in plain and len(form) > 2 and fold(form) not in _ABBREVIATIONS:
                    plain[fold(form)] = _excerpt(text, start, end, match.start())
                    if not form.islower():
                        openers.add(fold(form))
    return {
        form: sentence
        for form, sentence in plain.items()
        if form not in openers or not (form in names or _is_proper_noun(form))
    }


def _sentences(prose: str) -> Iterator[tuple[int, int]]:
    ends = [match.end() for match in _SENTENCE_END.finditer(prose)]
    return zip([0, *ends], [*ends, len(prose)], strict=True)


def _opens_sentence(word: re.Match[str], start: int) -> bool:
    """Whether its place explains its capital. A second capital right after it marks a full name."""
    before = word.string[max(start, word.start() - 10) : word.start()]
    return bool(_OPENS_CLAUSE.search(before)) and not re.match(
        " [A-Z][a-z]", word.string[word.end() : word.end() + 3]
    )


def _is_proper_noun(form: str) -> bool:
    from simplemma import lemmatize

    return not lemmatize(form, lang="en", low_memory=True).islower()


def _parts(written: str, lexicon: Lexicon) -> list[str]:
    if "'" in fold(written):
        return []
    return [written] if lexicon.bank.get(fold(written)) else written.split("-")


def _excerpt(text: str, start: int, end: int, word_at: int) -> str:
    if end - start <= LONGEST_SENTENCE:
        return " ".join(text[start:end].split())
    left, right = word_at - LONGEST_SENTENCE // 2, word_at + LONGEST_SENTENCE // 2
    words = text[max(left, start) : min(right, end)].split()
    if left > start and len(words) > 2:
        words[0] = "…"
    if right < end and len(words) > 2:
        words[-1] = "…"
    return " ".join(words)


def _is_familiar(form: str, lexicon: Lexicon, held: Collection[str], level: int) -> bool:
    lemma = lexicon.lemma(form)
    if any(key in held or key in _everyday() for word in (form, lemma) for key in spellings(word)):
        return True
    if listed := next(filter(None, map(lexicon.bank.get, (*spellings(form), *spellings(lemma)))), None):
        # The bank's level knows learners better than a count of printed words does, up to a point.
        return listed.level < max(level, 2) or _rank(listed.word, lexicon) <= KNOWN_RANKS[level] // 2
    roots = [
        form.removesuffix(ending) + restored
        for ending, restored in _TRANSPARENT_ENDINGS
        if form.endswith(ending) and len(form) - len(ending) >= 3
    ]
    return (
        min(_rank(form, lexicon), _rank(lemma, lexicon)) <= KNOWN_RANKS[level]
        or not lexicon.is_word(form)
        or any(lexicon.is_word(root) and _is_familiar(root, lexicon, held, level) for root in roots)
    )


def _look_up(form: str, lexicon: Lexicon) -> Found | None:
    """The lemma, unless the bank teaches this very form: "eroded" is erode, "daunting" is itself."""
    if lexicon.bank.get(form):
        return lexicon.exact(form)
    return lexicon.exact(lexicon.lemma(form)) or lexicon.lookup(form)


def _rank(word: str, lexicon: Lexicon) -> int:
    return lexicon.rank(word) or UNRANKED


@cache
def _everyday() -> frozenset[str]:
    """Model-written: school words, such as "hungry", that are rare in print."""
    return frozenset((DATA / "everyday.txt").read_text(encoding="utf-8").split())
