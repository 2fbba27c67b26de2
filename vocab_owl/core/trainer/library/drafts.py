"""The one draft that waits for a learner's confirmation."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from vocab_owl.core.capture import reading
from vocab_owl.core.capture.editing import edited
from vocab_owl.core.classical import with_word_type
from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.errors import OwlError
from vocab_owl.core.store.tables import StoredDraft
from vocab_owl.core.trainer.study import Study

MAX_ENTRIES = 50_000


@dataclass(slots=True)
class Corrections:
    """Entries are named by their numbers in the preview, from 1."""

    edits: list[tuple[int, str]] = field(default_factory=list)
    dropped: set[int] = field(default_factory=set)

    @property
    def numbers(self) -> set[int]:
        return self.dropped | {number for number, _ in self.edits}


def current(study: Study) -> StoredDraft | None:
    return study.db.get(StoredDraft, study.learner.id)


def add(study: Study, draft: Draft, name: str, images: Sequence[str] = ()) -> None:
    """A second upload joins the open draft, so that neither is lost."""
    stored = current(study)
    if stored is None:
        study.db.add(
            StoredDraft(
                learner_id=study.learner.id,
                draft=draft,
                name=name,
                images=tuple(images),
                updated_at=study.now,
            )
        )
        study.db.flush()
        return
    whole = reading.combined(stored.draft, draft)
    if len(whole.candidates) > MAX_ENTRIES:
        raise OwlError("一次最多预览 50,000 个词。先确认或取消手上这份，再发。")
    keep(study, stored, whole)
    stored.images = tuple(dict.fromkeys((*stored.images, *images)))


def keep(study: Study, stored: StoredDraft, draft: Draft) -> None:
    stored.draft, stored.updated_at = draft, study.now


def hand_over_images(stored: StoredDraft) -> None:
    """They belong to saved words now, so cancelling the rest must not delete them."""
    stored.images = ()


def discard(study: Study, stored: StoredDraft) -> None:
    study.db.delete(stored)
    study.db.flush()


def corrected(study: Study, draft: Draft, corrections: Corrections) -> Draft:
    candidates = dict(enumerate(draft.candidates, 1))
    if missing := sorted(corrections.numbers - candidates.keys()):
        raise OwlError(f"没有第 {missing[0]} 个，一共 {len(candidates)} 个。")
    for number, text in corrections.edits:
        candidates[number] = _edit(study, candidates[number], text)
    kept = [candidate for number, candidate in candidates.items() if number not in corrections.dropped]
    # An edit may have made two entries the same word.
    return reading.combined(replace(draft, candidates=[]), Draft(kept))


def _edit(study: Study, candidate: Candidate, text: str) -> Candidate:
    old = candidate.entry
    entry = with_word_type(edited(old, text))
    if candidate.filled and entry.definitions == old.definitions:
        if entry.key == old.key:
            return replace(candidate, entry=entry, doubt="", suggestion="")
        entry = replace(entry, definitions=(), part_of_speech="")
    return reading.filled(Candidate(entry, candidate.where), study.lexicon)
