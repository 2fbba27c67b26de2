"""The changes that a waiting draft can take. Each goes from packed to packed, so it can run in a worker."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from vocab_owl.core.capture import reading
from vocab_owl.core.capture.editing import edited, takes_label
from vocab_owl.core.classical import with_word_type
from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.packed_draft import Packed, doubt_of, pack, unpack
from vocab_owl.core.words import Language

MAX_ENTRIES = 50_000


@dataclass(slots=True)
class Corrections:
    """Entries are named by their numbers in the preview, from 1."""

    edits: list[tuple[int, str]] = field(default_factory=list)
    dropped: set[int] = field(default_factory=set)
    # A language or a word type for the numbered entries, or for all where none is numbered.
    labels: list[tuple[set[int], str]] = field(default_factory=list)

    @property
    def numbers(self) -> set[int]:
        edited_numbers = (number for number, _ in self.edits)
        return self.dropped.union(edited_numbers, *(numbers for numbers, _ in self.labels))


def apply(draft: Draft, corrections: Corrections, lexicon: Lexicon) -> Draft:
    candidates = dict(enumerate(draft.candidates, 1))
    if missing := corrections.numbers - candidates.keys():
        raise OwlError(f"没有第 {min(missing)} 个，一共 {len(candidates)} 个。")
    for numbers, label in corrections.labels:
        fitting = [each for each in numbers or candidates if takes_label(candidates[each].entry, label)]
        if not fitting:
            raise OwlError(f"这些词改不成{label}。")
        for number in fitting:
            candidates[number] = _edit(candidates[number], label, lexicon)
    for number, text in corrections.edits:
        candidates[number] = _edit(candidates[number], text, lexicon)
    kept = [candidate for number, candidate in candidates.items() if number not in corrections.dropped]
    # An edit may have made two entries the same word.
    return reading.combined(replace(draft, candidates=[]), Draft(kept))


def corrected(packed: Packed, corrections: Corrections, lexicon: Lexicon) -> Packed:
    before, first = unpack(packed), min(corrections.numbers, default=1) - 1
    after = apply(before, corrections, lexicon)
    # A learner who is working through the doubts stays with them.
    next_doubt = _first_doubtful(after.candidates) if doubt_of(before.candidates[first]) else None
    return _mended(packed, after, first if next_doubt is None else next_doubt)


def without_doubtful(packed: Packed) -> Packed:
    draft = unpack(packed)
    return _mended(
        packed, replace(draft, candidates=[each for each in draft.candidates if not doubt_of(each)])
    )


def words_only(packed: Packed, serials: Collection[int], lexicon: Lexicon) -> Packed:
    """The English words of these sources take the dictionary's meanings in place of those that were read."""
    draft = unpack(packed)
    draft.candidates = [
        _looked_up(each, lexicon)
        if each.entry.language is Language.EN and any(serial in serials for serial in each.sources)
        else each
        for each in draft.candidates
    ]
    return _mended(packed, draft)


def joined(packed: Packed, readings: Sequence[Packed]) -> Packed:
    """A new source joins the draft. One that is read again replaces what only it had given."""
    if not packed.pieces and len(readings) == 1:
        return readings[0]
    draft, sources = unpack(packed), list(packed.outline.sources)
    for each in readings:
        new, (source,) = unpack(each), each.outline.sources
        serials = [known.serial for known in sources]
        place = serials.index(source.serial) if source.serial and source.serial in serials else len(sources)
        start = sum(known.failures for known in sources[:place])
        end = sum(known.failures for known in sources[: place + 1])
        draft.failures[start:end] = new.failures
        sources[place : place + 1] = [source]
        others = [candidate for candidate in draft.candidates if candidate.sources != (source.serial,)]
        draft.candidates = reading.combined(Draft(others), new).candidates
        if len(draft.candidates) > MAX_ENTRIES:
            raise OwlError("一次最多预览 50,000 个词。先确认或取消手上这份，再发。")
    draft.candidates.sort(key=lambda candidate: candidate.sources[:1])
    serials = [each.outline.sources[0].serial for each in readings]
    fresh = [at for at, each in enumerate(draft.candidates) if set(each.sources).intersection(serials)]
    return pack(draft, sources, min(fresh, key=lambda at: not doubt_of(draft.candidates[at]), default=None))


def repacked(packed: Packed) -> Packed:
    return pack(unpack(packed), packed.outline.sources)


def _mended(packed: Packed, draft: Draft, changed: int | None = None) -> Packed:
    """Once the learner has taken a draft in hand, it is no longer called poor."""
    return pack(draft, (replace(source, poor=False) for source in packed.outline.sources), changed)


def _first_doubtful(candidates: Sequence[Candidate]) -> int | None:
    return next((at for at, each in enumerate(candidates) if doubt_of(each)), None)


def _edit(candidate: Candidate, text: str, lexicon: Lexicon) -> Candidate:
    old = candidate.entry
    entry = with_word_type(edited(old, text))
    checked = replace(candidate, entry=entry, doubt="", suggestion="")
    if candidate.filled and entry.definitions == old.definitions:
        if (entry.key, entry.language) == (old.key, old.language):
            return checked
        # What the dictionary gave belongs to another word.
        entry = entry if entry.language is old.language else replace(entry, phonetic="")
        return reading.filled(_bare(replace(checked, entry=entry)), lexicon)
    return reading.filled(replace(checked, filled=False, guessed=False), lexicon)


def _looked_up(candidate: Candidate, lexicon: Lexicon) -> Candidate:
    if candidate.filled or not candidate.entry.definitions:
        return candidate
    found = reading.filled(replace(_bare(candidate), examples=candidate.entry.examples), lexicon)
    if found.filled:
        return replace(found, doubt="")
    return replace(candidate, doubt="词典里没有，释义还是读到的那个")


def _bare(candidate: Candidate) -> Candidate:
    entry = replace(candidate.entry, definitions=(), part_of_speech="")
    return replace(candidate, entry=entry, filled=False, guessed=False)
