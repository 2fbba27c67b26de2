"""The words, phrases and second senses of an English passage that a learner probably lacks."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from vocab_owl.core.lexicon.bank import BankWord
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.lexicon.lexicon import Found, Lexicon, OwnSense, Source
from vocab_owl.core.passive import senses
from vocab_owl.core.passive.data_files import words_of
from vocab_owl.core.passive.glossary import spellings
from vocab_owl.core.passive.phrases import phrases_in
from vocab_owl.core.passive.prose import without_code_and_links
from vocab_owl.core.passive.word_class import VERB, likely_parts, tokens_of
from vocab_owl.core.text import fold
from vocab_owl.core.words import Entry, Sense

# How many of the commonest words a learner at each level is taken to know.
KNOWN_RANKS = {1: 3000, 2: 4500, 3: 7000, 4: 10_000}
# A second sense is learnt late, since the first sense hides it.
_MIN_SECOND_SENSE_LEVELS = {1: 2, 2: 3, 3: 3, 4: 3}
_MAX_USES_READ = 5  # of one form
UNRANKED = 100_000
MAX_SENTENCE_LENGTH = 300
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
    """Phrases and second senses come first, then bank words, then the rarest. A batch is in reading order."""
    text = _unbroken(text, lexicon)
    uses = _plain_words(text, lexicon)
    phrases, in_phrases = _phrases(text, lexicon, held, level)
    unobvious = {**_second_senses(uses, in_phrases, lexicon, held, level), **phrases}
    found: dict[str, tuple[Found, str, str]] = {}
    for form, sentences in uses.items():
        sentence = next((each for each in sentences if (form, each) not in in_phrases), None)
        if not sentence or _is_familiar(form, lexicon, held, level) or not (word := _look_up(form, lexicon)):
            continue
        if word.entry.word.islower() and "abbr" not in word.entry.part_of_speech:
            found.setdefault(word.entry.key, (word, form, sentence))
    by_worth = sorted(found, key=lambda key: (not lexicon.bank.get(key), -_rank(key, lexicon)))
    kept = [
        unobvious.get(key) or _as_used(*found[key], lexicon)
        for key in list(dict.fromkeys([*unobvious, *by_worth]))[:limit]
    ]
    flowing = " ".join(text.split())
    return [
        word
        for start in range(0, len(kept), BATCH)
        for word in sorted(kept[start : start + BATCH], key=lambda word: _position(word, flowing))
    ]


def in_passage(name: str, text: str, lexicon: Lexicon) -> Unfamiliar | None:
    """The word in the sense that the text first uses it in, or the phrase that it is part of there."""
    text = _unbroken(text, lexicon)
    match = find_word(name, text) or find_word(lexicon.lemma(name), text)
    if match is None:
        return None
    sentence = next(
        _excerpt(text, *span, match.start()) for span in _sentences(text) if span[1] > match.start()
    )
    form = fold(match[0])
    for use in phrases_in(sentence, lexicon):
        if set(tokens_of(form)) <= set(use.words):
            return _in_sense(use.row, sentence)
    for sense in _second_senses_of(form, lexicon):
        if senses.is_used_in(sense, form, sentence, lexicon):
            return _in_sense(sense, sentence)
    word = _look_up(form, lexicon)
    return _as_used(word, form, sentence, lexicon) if word else None


def _phrases(
    text: str, lexicon: Lexicon, held: Collection[str], level: int
) -> tuple[dict[str, Unfamiliar], set[tuple[str, str]]]:
    """Those to offer, by key; and each word that is part of one, with its sentence."""
    prose = without_code_and_links(text)
    offered: dict[str, Unfamiliar] = {}
    parts: set[tuple[str, str]] = set()
    for start, end in _sentences(prose):
        for use in phrases_in(prose[start:end], lexicon):
            is_easy = isinstance(use.row, BankWord) and use.row.level < max(level, 2)
            opening = re.search(r"\W+".join(map(re.escape, use.words)), prose[start:end], re.IGNORECASE)
            sentence = _excerpt(text, start, end, start + (opening.start() if opening else 0))
            parts.update((word, sentence) for word in use.words)
            if not is_easy and fold(use.row.word) not in held:
                offered.setdefault(fold(use.row.word), _in_sense(use.row, sentence))
    return offered, parts


def _second_senses(
    uses: Mapping[str, list[str]],
    in_phrases: Collection[tuple[str, str]],
    lexicon: Lexicon,
    held: Collection[str],
    level: int,
) -> dict[str, Unfamiliar]:
    offered: dict[str, Unfamiliar] = {}
    for form, sentences in uses.items():
        lacked = [
            sense
            for sense in _second_senses_of(form, lexicon)
            if sense.level >= _MIN_SECOND_SENSE_LEVELS[level]
            and not any(key in held for key in spellings(sense.key))
        ]
        for sentence, sense in product(sentences, lacked):
            if (form, sentence) not in in_phrases and senses.is_used_in(sense, form, sentence, lexicon):
                offered.setdefault(sense.key, _in_sense(sense, sentence))
    return offered


def _second_senses_of(form: str, lexicon: Lexicon) -> list[BankWord]:
    """A form that is a word in its own right, as building is, has none of its lemma's."""
    return senses.second_senses(form if lexicon.own_senses(form) else lexicon.lemma(form), lexicon)


def _in_sense(row: OwnSense, sentence: str) -> Unfamiliar:
    return Unfamiliar(Entry(row.word, (Sense(row.meaning, row.pos),), row.ipa, row.pos), sentence, False)


def _position(word: Unfamiliar, text: str) -> tuple[int, int]:
    match = find_word(word.entry.word, word.sentence) or find_word(word.entry.word.split()[-1], word.sentence)
    return text.find(word.sentence.strip("… ")), match.start() if match else 0


def _as_used(word: Found, form: str, sentence: str, lexicon: Lexicon) -> Unfamiliar:
    """With the senses of its part of speech in the sentence, from the best dictionary that has any."""
    entry, guessed = word.entry, word.source is Source.CEDICT
    parts = likely_parts(form, entry.key, sentence, lexicon)
    fitting = _senses_as(entry, parts)
    # Nouns and adjectives stand in the same places, so only a verb or its absence overrules a dictionary.
    is_verb = parts == VERB
    if parts and not fitting and (guessed or is_verb or _senses_as(entry, VERB)):
        fitting = _senses_as(lexicon.ecdict.entry(entry.key), parts)
        if not fitting and (wordings := lexicon.cedict.leading_as(entry.key, verb=is_verb)):
            fitting, guessed = (Sense("；".join(wordings), "v." * is_verb),), True
    if fitting and fitting != entry.definitions:
        entry = replace(entry, definitions=fitting, part_of_speech=fitting[0].part_of_speech)
    return Unfamiliar(entry, sentence, guessed)


def _senses_as(entry: Entry | None, parts: Sequence[str]) -> tuple[Sense, ...]:
    """Those of the first of `parts` that the entry has."""
    listed = entry.definitions if entry else ()
    by_part = (
        tuple(sense for sense in listed if part in re.findall("[a-z]+", sense.part_of_speech))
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


def _plain_words(text: str, lexicon: Lexicon) -> dict[str, list[str]]:
    """Each form that is no name, link or abbreviation, with the first sentences that have it."""
    prose = without_code_and_links(text)
    plain: dict[str, list[str]] = {}
    openers: set[str] = set()
    names: set[str] = set()
    for start, end in _sentences(prose):
        for match in _WORD.finditer(prose, start, end):
            written = re.sub("['’]s$", "", match[0])
            is_opener = written[1:].islower() and _opens_sentence(match, start)
            for form in _hyphenated_parts(written, lexicon):
                if not form.islower() and not is_opener:
                    names.add(fold(form))
                elif len(form) > 2 and fold(form) not in _ABBREVIATIONS:
                    sentences = plain.setdefault(fold(form), [])
                    if not sentences and not form.islower():
                        openers.add(fold(form))
                    if len(sentences) < _MAX_USES_READ:
                        sentences.append(_excerpt(text, start, end, match.start()))
    return {
        form: sentences
        for form, sentences in plain.items()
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


def _hyphenated_parts(written: str, lexicon: Lexicon) -> list[str]:
    if "'" in fold(written):
        return []
    return [written] if lexicon.bank.get(fold(written)) else written.split("-")


def _excerpt(text: str, start: int, end: int, word_at: int) -> str:
    if end - start <= MAX_SENTENCE_LENGTH:
        return " ".join(text[start:end].split())
    left, right = word_at - MAX_SENTENCE_LENGTH // 2, word_at + MAX_SENTENCE_LENGTH // 2
    words = text[max(left, start) : min(right, end)].split()
    if left > start and len(words) > 2:
        words[0] = "…"
    if right < end and len(words) > 2:
        words[-1] = "…"
    return " ".join(words)


def _is_familiar(form: str, lexicon: Lexicon, held: Collection[str], level: int) -> bool:
    lemma = lexicon.lemma(form)
    if any(key in held or key in _school_words() for word in (form, lemma) for key in spellings(word)):
        return True
    if listed := next(filter(None, map(lexicon.bank.get, (*spellings(form), *spellings(lemma)))), None):
        if listed.is_second_sense:
            return True  # it is offered only where the sentence shows that sense: a gold coin is not 首创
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
def _school_words() -> frozenset[str]:
    """Model-written: school words, such as "hungry", that are rare in print."""
    return words_of("school-words.txt")
