"""The kinds of question, which words can carry them, and how each is made."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from vocab_owl.core.classical import loan_original
from vocab_owl.core.lexicon.bank import GAP, BankWord, Collocation
from vocab_owl.core.lexicon.inflection import find_word, own_spans
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.distractors import distractors
from vocab_owl.core.quiz.marking.wordings import wordings
from vocab_owl.core.quiz.relatives import synonym_group
from vocab_owl.core.text import bare, has_chinese, shorten
from vocab_owl.core.words import Entry, Language, Sense, WordType

MAX_OPTION_LENGTH = 22
MAX_NAME_LENGTH = 30
_FORMS_NOTE = re.compile("（(?:复数|变位) [^（）]*）")  # a German word's plural or conjugation
_PATTERN_MARKS = re.compile(r"\.\.\.|[…/()（）]")  # "force ... on ..." has no one spelling


class Kind(StrEnum):
    MEANING = "meaning"
    SPELLING = "spelling"
    GAP = "gap"
    DICTATION = "dictation"
    SYNONYMS = "synonyms"
    COLLOCATION = "collocation"
    PICK_MEANING = "pick_meaning"
    PICK_WORD = "pick_word"
    SENSE = "sense"  # a classical word's meaning or use in one example
    ORIGINAL = "original"  # the 本字 behind a 通假字, and its meaning
    SPOT = "spot"  # the word of a sentence that says the same as the question's wording
    LISTEN = "listen"  # a sentence to hear, and a note with a gap
    NUMBER = "number"  # the same with a number, a date or a spelt name
    PHRASE = "phrase"  # a Chinese phrase to put into English
    SENTENCE = "sentence"  # the same with a whole sentence, which the learner judges


@dataclass(frozen=True, slots=True)
class Question:
    kind: Kind
    entry: Entry  # narrowed to one sense where the question is about one
    word_id: int | None = None  # None where no word of the learner's is at stake
    cue: str = ""  # the sentence or phrase that is shown
    solution: str = ""
    options: tuple[str, ...] = ()
    by_heart: bool = False  # a spelling is asked without its IPA
    guessed: bool = False  # the entry's meaning is only the fallback dictionary's guess
    spoken: str = ""  # what is heard, and not shown
    wording: str = ""  # how an exam question would put the cue

    @property
    def wants_word(self) -> bool:
        """Whether the answer is the word itself or others of its language, rather than a meaning."""
        return self.kind not in (Kind.MEANING, Kind.PICK_MEANING, Kind.SENSE, Kind.ORIGINAL)

    @property
    def name(self) -> str:
        """What the question is about: its word, or a collocation's whole phrase."""
        return self.cue.replace(GAP, self.solution) if self.kind is Kind.COLLOCATION else self.entry.word

    @property
    def short_name(self) -> str:
        return self.name if len(self.name) <= MAX_NAME_LENGTH else self.entry.word


def can_ask(kind: Kind, entry: Entry, lexicon: Lexicon) -> bool:
    if entry.language is Language.CLASSICAL:
        return kind in (Kind.MEANING, Kind.PICK_MEANING)
    english = entry.language is Language.EN
    match kind:
        case Kind.SYNONYMS:
            return synonym_group(entry, lexicon) is not None
        case Kind.COLLOCATION:
            listed = lexicon.bank.for_entry(entry)
            return bool(listed and not listed.is_second_sense and lexicon.bank.collocations_of(entry.key))
        case Kind.GAP:
            return bool(_gaps(entry, lexicon))
        case Kind.SPELLING:
            return not _PATTERN_MARKS.search(entry.word)
        case Kind.DICTATION:
            return english and not _PATTERN_MARKS.search(entry.word)
    return True


def make(
    kind: Kind,
    entry: Entry,
    word_id: int | None,
    lexicon: Lexicon,
    rng: Random,
    others: Sequence[Entry] = (),
    about: Sense | None = None,
) -> Question:
    """A question of `kind`, or about the meaning where the word cannot carry that kind.

    A question that is about one sense is `about` that one, which must be among `senses_to_ask`.
    """
    if entry.language is Language.CLASSICAL:
        sense = about or rng.choice(senses_to_ask(entry, lexicon))
        is_choice = kind in (Kind.PICK_MEANING, Kind.PICK_WORD)
        return _classical(entry, sense, word_id, rng, others if is_choice else None)
    if not can_ask(kind, entry, lexicon):
        kind = Kind.MEANING
    match kind:
        case Kind.COLLOCATION:
            collocation = rng.choice(lexicon.bank.collocations_of(entry.key))
            return replace(about_collocation(collocation, rng), word_id=word_id)
        case Kind.GAP:
            sense, example, form = rng.choice(
                [gap for gap in _gaps(entry, lexicon) if about in (None, gap[0])]
            )
            return Question(kind, _narrowed(entry, sense, example), word_id, hide_word(entry, example), form)
        case Kind.PICK_MEANING | Kind.PICK_WORD:
            right = brief_option(kind, entry)
            wrong = [brief_option(kind, other) for other in distractors(entry, lexicon, rng, others=others)]
            if options := _options(right, wrong, rng):
                return Question(kind, entry, word_id, solution=right, options=options)
            kind = Kind.MEANING
    return Question(kind, entry, word_id, solution=entry.word)


def brief_option(kind: Kind, entry: Entry) -> str:
    return _brief_meaning(entry) if kind is Kind.PICK_MEANING else entry.word


def senses_to_ask(entry: Entry, lexicon: Lexicon) -> list[Sense]:
    """The senses that a question can be about. An example or a 本字 singles one out."""
    if entry.language is Language.CLASSICAL:
        return [
            each for each in entry.definitions if each.examples or loan_original(each) or not entry.examples
        ]
    return list(dict.fromkeys(sense for sense, _, _ in _gaps(entry, lexicon)))


def about_collocation(collocation: Collocation, rng: Random) -> Question:
    entry = Entry(collocation.word or collocation.phrase, (Sense(collocation.meaning),))
    options = _options(collocation.answer, collocation.wrong, rng)
    return Question(Kind.COLLOCATION, entry, None, collocation.prompt, collocation.answer, options)


def hide_word(entry: Entry, text: str) -> str:
    """`text` with a gap wherever it would give the word away."""
    shown, text = "", _FORMS_NOTE.sub("", text)
    while match := _find(entry, text):
        done = 0
        for start, end in own_spans(match) or [match.span()]:
            shown, done = shown + text[done:start] + GAP, end
        text = text[done:]
    return shown + text


def _classical(
    entry: Entry, sense: Sense, word_id: int | None, rng: Random, others: Sequence[Entry] | None
) -> Question:
    example = rng.choice(sense.examples) if sense.examples else ""
    original = loan_original(sense) or (entry.original_char if entry.word_type is WordType.LOAN else "")
    narrowed = _narrowed(entry, sense, example)
    if original:
        return Question(Kind.ORIGINAL, narrowed, word_id, example, original)
    wrong = []
    if others is not None:
        # Without an example, the word's other senses would be right too.
        rivals = [other for other in entry.definitions if other.text != sense.text] if example else []
        strangers = [
            other.definitions[0]
            for other in others
            if other.language is Language.CLASSICAL and other.key != entry.key
        ]
        held = {other.text for other in entry.definitions}
        rivals = rng.sample(rivals, len(rivals)) + [other for other in strangers if other.text not in held]
        wrong = [_brief_sense(other) for other in rivals[:3]]
    solution = _brief_sense(sense)
    options = _options(solution, wrong, rng)
    return Question(Kind.SENSE, narrowed if example else entry, word_id, example, solution, options)


def _narrowed(entry: Entry, sense: Sense, example: str) -> Entry:
    return replace(entry, definitions=(replace(sense, examples=(example,) if example else ()),))


def _options(right: str, wrong: Sequence[str], rng: Random) -> tuple[str, ...]:
    options = list(dict.fromkeys([right, *wrong]))
    return tuple(rng.sample(options, len(options))) if len(options) > 1 else ()


def _brief_meaning(entry: Entry) -> str:
    """Every option is written alike, or an imported meaning would stand out by its punctuation."""
    meaning = entry.gist(2)
    if has_chinese(meaning) and not has_chinese(entry.word):
        meaning = "；".join(list(filter(has_chinese, wordings(entry.meaning, str.strip)))[:2]) or meaning
    return shorten(hide_word(entry, meaning), MAX_OPTION_LENGTH)


def _brief_sense(sense: Sense) -> str:
    return shorten(f"{sense.part_of_speech} {sense.text}".strip(), MAX_OPTION_LENGTH)


def _gaps(entry: Entry, lexicon: Lexicon) -> list[tuple[Sense, str, str]]:
    return [
        (sense, example, " ".join(example[start:end] for start, end in spans))
        for sense in entry.definitions
        for example in _examples_to_ask(sense, lexicon.bank.for_entry(entry))
        if (match := _find(entry, example))
        and (spans := own_spans(match))
        and bare(hide_word(entry, example))
    ]


def _examples_to_ask(sense: Sense, listed: BankWord | None) -> tuple[str, ...]:
    """The course's sense is asked in its second sentence, never in the one that its card shows."""
    if listed and (sense.text == listed.meaning or listed.example in sense.examples):
        return (listed.second_example,) if listed.second_example else ()
    return sense.examples


def _find(entry: Entry, text: str) -> re.Match[str] | None:
    return re.search(re.escape(entry.word), text) if has_chinese(entry.word) else find_word(entry.word, text)
