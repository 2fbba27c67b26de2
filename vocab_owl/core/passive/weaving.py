"""Putting a few English words into Chinese text."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.passive.computing import terms_among, unsafe_among
from vocab_owl.core.passive.daily_life import DailyWord, daily_words
from vocab_owl.core.passive.dice import Level
from vocab_owl.core.passive.glossary import (
    Gloss,
    bank_glosses,
    gloss_of,
    own_glosses,
    preposition_for,
    spellings,
)
from vocab_owl.core.passive.grammar import Fit, Slot, WordClass, fit, has_object, is_fragment, slots
from vocab_owl.core.passive.prose import without_code_and_links, without_indented_code, without_titles
from vocab_owl.core.text import HAN, fold, has_chinese
from vocab_owl.core.words import Entry

CHARACTERS_PER_SWAP = {Level.RARE: 40, Level.MEDIUM: 18, Level.DENSE: 10}

# Each 「都认识」 multiplies a word's chance of being used by this.
FAMILIAR_DECAY = 0.5
# A word this many levels above the learner's only makes a paragraph up to MIN_SWAPS.
# A word of level 1 that is as far below is easy: it only stands in a paragraph that has no other swap.
FAR_LEVELS = 2
MIN_SWAPS = 2

_HAN = re.compile(f"[{HAN}]")
_GLUES = re.compile("[A-Za-z0-9]")


@dataclass(frozen=True, slots=True)
class Taste:
    own: Sequence[Entry]  # due and new words, most urgent first
    known: Collection[str]  # keys
    familiar: Mapping[str, int]  # key: times that the learner answered 「都认识」
    level: int
    density: Level


@dataclass(frozen=True, slots=True)
class Swap:
    word: str
    chinese: str  # as the text had it
    preposition: str = ""  # which the verb brought with it
    is_easy: bool = False  # far below the learner's level, so not worth a question

    @property
    def shown(self) -> str:
        return f"{self.word} {self.preposition}".strip()


@dataclass(frozen=True, slots=True)
class Woven:
    text: str
    swaps: tuple[Swap, ...]  # in reading order


@dataclass(frozen=True, slots=True)
class _Offer:
    gloss: Gloss
    priority: float  # lowest first
    is_own: bool = False
    min_fit: Fit = Fit.CLEAR
    is_easy: bool = False
    is_hard: bool = False


def weave(text: str, lexicon: Lexicon, taste: Taste, rng: Random) -> Woven:
    """`text` with a few words of each paragraph in English, and every other character as it was."""
    if not has_chinese(text):
        return Woven(text, ())
    prose = without_titles(without_indented_code(without_code_and_links(text)))
    present = {slot.word.text for slot in slots(prose)}
    offers: dict[str, list[_Offer]] = defaultdict(list)
    for offer in _offers(present, text, lexicon, taste, rng):
        offers[offer.gloss.chinese].append(offer)

    pieces, swaps, done = [], [], 0
    used: set[str] = set()
    for line in re.finditer(".+", prose):
        for slot, offer in _choose(line[0], offers, lexicon, taste.density, used):
            start, end = line.start() + slot.start, line.start() + slot.end
            preposition = _preposition(offer.gloss, slot)
            swap = Swap(offer.gloss.word, text[start:end], preposition, offer.is_easy)
            pieces += [text[done:start], swap.shown]
            swaps.append(swap)
            done = end
    return Woven("".join(pieces) + text[done:], tuple(swaps))


def _preposition(gloss: Gloss, slot: Slot) -> str:
    """「政府应该invest公共交通」 would teach a typical error."""
    is_verb = WordClass.VERB in gloss.parts or (not gloss.parts and fit(WordClass.VERB, slot) is Fit.CLEAR)
    return preposition_for(gloss) if is_verb and has_object(slot) else ""


def _offers(
    present: Collection[str], text: str, lexicon: Lexicon, taste: Taste, rng: Random
) -> Iterator[_Offer]:
    welcome: dict[str, bool] = {}

    def is_welcome(word: str) -> bool:
        keys = spellings(word)
        if keys[0] not in welcome:
            times = max(taste.familiar.get(key, 0) for key in keys)
            is_known = any(key in taste.known for key in keys)
            welcome.update(dict.fromkeys(keys, not is_known and rng.random() < FAMILIAR_DECAY**times))
        return welcome[keys[0]]

    unsafe = unsafe_among(present, text)
    places = {entry.key: place for place, entry in enumerate(taste.own, start=-len(taste.own))}
    for term in terms_among(present, text):
        if is_welcome(term.word):
            min_fit = Fit.POSSIBLE if term.anywhere and term.pos == "n." else Fit.CLEAR
            yield _Offer(
                gloss_of(term.chinese, term.word, term.pos),
                places.get(term.word, rng.random()),
                min_fit=min_fit,
            )
    for entry in taste.own:
        for gloss in own_glosses(entry, lexicon, present):
            if gloss.chinese not in unsafe and is_welcome(gloss.word):
                # Nearly any Chinese verb can serve as a noun, so a verb always needs evidence.
                min_fit = Fit.CLEAR if gloss.parts == {WordClass.VERB} else Fit.POSSIBLE
                yield _Offer(gloss, places[entry.key], is_own=True, min_fit=min_fit)
    graded = [
        *(
            (gloss, word.level, Fit.CLEAR)
            for word, gloss in bank_glosses(lexicon.bank)
            if gloss.chinese in present
        ),
        *(
            (gloss_of(word.chinese, word.word, word.pos), word.level, _min_fit(word))
            for chinese in sorted(present)
            for word in daily_words().get(chinese, ())
        ),
    ]
    for gloss, level, min_fit in graded:
        if gloss.chinese not in unsafe and is_welcome(gloss.word):
            above = level - taste.level
            # A harder word has more to teach than one that is as much easier.
            distance = above if above >= 0 else -above + 1
            is_easy, is_hard = level == 1 and -above >= FAR_LEVELS, above >= FAR_LEVELS
            yield _Offer(gloss, distance + rng.random(), min_fit=min_fit, is_easy=is_easy, is_hard=is_hard)


def _min_fit(word: DailyWord) -> Fit:
    if word.needs_evidence:
        return Fit.CLEAR
    # The segmenter takes nouns such as 外卖 for verbs, and the list knows better.
    return Fit.WRONG if word.pos == "n." else Fit.POSSIBLE


def _choose(
    paragraph: str, offers: Mapping[str, list[_Offer]], lexicon: Lexicon, density: Level, used: set[str]
) -> list[tuple[Slot, _Offer]]:
    """The paragraph's swaps from left to right. Adds their wordings and words to `used`."""
    max_swaps = max(1, round(len(_HAN.findall(paragraph)) / CHARACTERS_PER_SWAP[density]))
    chosen: list[tuple[Slot, _Offer]] = []
    for slot, offer in sorted(_candidates(paragraph, offers, lexicon), key=lambda pair: pair[1].priority):
        if len(chosen) == max_swaps:
            break
        is_spare = (offer.is_easy and bool(chosen)) or (offer.is_hard and len(chosen) >= MIN_SWAPS)
        names = {offer.gloss.chinese, fold(offer.gloss.word)}
        # Without a space between them, two English words side by side would read as one.
        touches = any(slot.start <= other.end and other.start <= slot.end for other, _ in chosen)
        if used.isdisjoint(names) and not touches and not is_spare:
            chosen.append((slot, offer))
            used |= names
    return sorted(chosen, key=lambda pair: pair[0].start)


def _candidates(
    paragraph: str, offers: Mapping[str, list[_Offer]], lexicon: Lexicon
) -> Iterator[tuple[Slot, _Offer]]:
    for slot in slots(paragraph):
        if slot.word.text not in offers or is_fragment(slot):
            continue
        if _GLUES.search(paragraph, max(slot.start - 1, 0), slot.end + 1):
            continue
        for offer in offers[slot.word.text]:
            may_be_half = offer.min_fit is Fit.WRONG or (offer.is_own and len(slot.compound) == 4)
            if slot.compound and (not may_be_half or lexicon.cedict.english_for(slot.compound)):
                continue
            best = max((fit(part, slot) for part in offer.gloss.parts), default=Fit.POSSIBLE)
            if best >= offer.min_fit:
                yield slot, offer
