"""Error patterns: reading their notation, which data/errors/README.md explains, and matching them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.writing.faults import FaultKind
from vocab_owl.core.writing.forms import Form, form_of, in_form
from vocab_owl.core.writing.tokens import EssayToken, key_at
from vocab_owl.core.writing.word_sets import DATA, data_lines, word_set

_SHORTHANDS = {"~": "@determiner? @quantity? @degree? @adjective? @adjective?", "$": "(@after_noun)"}
_MIN_STEM = 3  # letters before an ending, so that "king" is no -ing word


@dataclass(frozen=True, slots=True)
class SlotWord:
    """One of the words that a slot takes."""

    base: str
    replacement: str | None  # None leaves the word alone, and "" deletes it


@dataclass(frozen=True, slots=True)
class PatternSlot:
    choices: dict[str, SlotWord]  # by written form, or by an ending such as "-ly"
    endings: tuple[str, ...] = ()
    optional: bool = False
    forbidden: bool = False  # takes no word, and fails if the next word is one of its choices
    inserted: str = ""  # takes no word, and adds this to the suggestion

    def choice_for(self, key: str) -> SlotWord | None:
        if key in self.choices:
            return self.choices[key]
        ending = next((each for each in self.endings if key[_MIN_STEM:].endswith(each)), None)
        return self.choices[f"-{ending}"] if ending else None


Taken = tuple[tuple[PatternSlot, int], ...]  # each slot that was used, with the place of its token


@dataclass(frozen=True, slots=True)
class Pattern:
    kind: FaultKind
    before: tuple[PatternSlot, ...]  # nearest first
    body: tuple[PatternSlot, ...]
    after: tuple[PatternSlot, ...]

    def match(self, tokens: list[EssayToken], start: int) -> tuple[int, str] | None:
        """The place after the last faulty token, and what should replace those tokens."""
        for end, taken in _ways(self.body, tokens, start, 1):
            if any(_ways(self.before, tokens, start - 1, -1)) and any(_ways(self.after, tokens, end, 1)):
                words = (_mended(slot, tokens, place) for slot, place in taken)
                return end, " ".join(filter(None, words)).replace("_", " ").replace(" ,", ",")
        return None


PatternIndex = dict[str, list[Pattern]]  # by each word that a pattern can begin with


def parse(line: str, kind: FaultKind) -> Pattern:
    parts = [each for part in line.split() for each in _SHORTHANDS.get(part, part).split()]
    shown = [place for place, part in enumerate(parts) if not part.startswith("(")]
    slots = tuple(map(_slot, parts))
    first, end = shown[0], shown[-1] + 1
    return Pattern(kind, slots[:first][::-1], slots[first:end], slots[end:])


def indexed(patterns: Sequence[Pattern]) -> PatternIndex:
    index: PatternIndex = {}
    for pattern in patterns:
        for word in next(slot for slot in pattern.body if not slot.inserted).choices:
            index.setdefault(word, []).append(pattern)
    return index


@cache
def written_patterns() -> list[Pattern]:
    return [parse(line, kind) for kind in FaultKind for line in data_lines(DATA / "errors" / f"{kind}.txt")]


@cache
def _slot(part: str) -> PatternSlot:
    if part.startswith("+"):
        return PatternSlot({}, inserted=part[1:])
    notation = part.strip("()")
    choices: dict[str, SlotWord] = {}
    for group in notation.removeprefix("!").removesuffix("?").split("/"):
        words, arrow, replacement = group.partition(">")
        for word in words.split("|"):
            choices |= _choices(word, replacement if arrow else None)
    endings = tuple(word[1:] for word in choices if word.startswith("-") and word != "-")
    return PatternSlot(choices, endings, optional=notation.endswith("?"), forbidden=notation.startswith("!"))


@cache
def _choices(word: str, replacement: str | None) -> dict[str, SlotWord]:
    if word.startswith("@"):
        members = (member.partition(">") for member in word_set(word[1:]))
        return {
            form: choice
            for member, arrow, own_replacement in members
            for form, choice in _choices(member, own_replacement if arrow else replacement).items()
        }
    base = word.removesuffix("*")
    forms = inflections(base) if word.endswith("*") else {base}
    if other_spelling := next(iter(other_spellings(base)), None):
        forms |= inflections(other_spelling) if word.endswith("*") else {other_spelling}
    return dict.fromkeys(forms, SlotWord(base, replacement))


def _ways(
    slots: Sequence[PatternSlot], tokens: list[EssayToken], place: int, step: int
) -> Iterator[tuple[int, Taken]]:
    """Each way to fill the slots from `place` on, with the place that it reaches."""
    if not slots:
        yield place, ()
        return
    slot, rest = slots[0], slots[1:]
    fits = slot.choice_for(key_at(tokens, place)) is not None
    if slot.inserted or (fits and not slot.forbidden):
        for end, taken in _ways(rest, tokens, place if slot.inserted else place + step, step):
            yield end, ((slot, place), *taken)
    if slot.optional or (slot.forbidden and not fits):
        yield from _ways(rest, tokens, place, step)


def _mended(slot: PatternSlot, tokens: list[EssayToken], place: int) -> str:
    if slot.inserted:
        return slot.inserted
    token = tokens[place]
    choice = slot.choice_for(token.key)
    if choice is None or choice.replacement is None:
        return " ".join(token.text.split())
    if choice.replacement == "-ing":
        return in_form(token.key, Form.ING)
    head, star, tail = choice.replacement.partition("*")
    if not star:
        return head
    earlier = {key_at(tokens, place - 1), key_at(tokens, place - 2)}
    form = form_of(token.key, choice.base, after_auxiliary=not earlier.isdisjoint(word_set("be_or_have")))
    return in_form(head, form) + tail
