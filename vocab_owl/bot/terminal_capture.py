"""`vocab-owl capture`. Its draft stays in memory, apart from any that waits in the learner's chat."""

import json
import sys
from functools import partial
from pathlib import Path

from vocab_owl.bot.app import App
from vocab_owl.bot.conversation.capture import corrections, passages, preview_text
from vocab_owl.bot.conversation.capture.intake import reader
from vocab_owl.bot.conversation.capture.preview import BOOK_SIZE
from vocab_owl.bot.conversation.replies import lines
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.terminal import for_screen, read_file, typed_lines
from vocab_owl.core import classical
from vocab_owl.core.capture import reading, revising, uploads
from vocab_owl.core.capture.quality import looks_poor
from vocab_owl.core.capture.revising import Corrections
from vocab_owl.core.draft import Candidate, Draft, Failure
from vocab_owl.core.errors import OwlError
from vocab_owl.core.packed_draft import doubt_of
from vocab_owl.core.trainer.library import comparing, photos, saving


def print_json(dialogue: Dialogue, paths: list[Path], pages: str = "") -> None:
    refusals, lexicon = [], dialogue.app.lexicon
    for path in paths:
        try:
            draft = uploads.read_one(read_file(path), _reader(dialogue, pages))
        except OwlError as error:
            draft = Draft(failures=[Failure(path.name, str(error))])
            refusals.append(error)
        problems = [
            Failure(each.where, why) for each in draft.candidates if (why := classical.problem(each.entry))
        ]
        report = {
            "entries": [each.entry.to_json() for each in draft.candidates],
            "errors": [{"where": each.where, "reason": each.reason} for each in draft.failures + problems],
            "doubts": [
                {"where": each.where, "word": each.entry.word, "reason": why, "suggestion": each.suggestion}
                for each in draft.candidates
                if (why := doubt_of(each))
            ],
            "poor": looks_poor(draft, lexicon),
            "passage": draft.passage,
        }
        print(json.dumps(report, ensure_ascii=False))
    if refusals:
        raise refusals[0]


def capture(dialogue: Dialogue, learner_id: str, paths: list[Path], *, ask: bool, pages: str = "") -> None:
    app = dialogue.app
    prefix = app.settings.images / learner_id / f"{app.clock():%Y%m%d%H%M%S%f}"
    haul = uploads.read_all([read_file(path) for path in paths], _reader(dialogue, pages), prefix)
    if haul.draft.passage:
        haul.draft = reading.combined(haul.draft, _picked(app, learner_id, haul.draft.passage))
    if not haul.draft.candidates:
        raise OwlError(next(iter(haul.refusals), "没读到单词。"))
    decision = _review(app, learner_id, haul.draft, paths[0].stem) if ask else (haul.draft, None)
    if decision is None:
        for image in haul.images:
            image.unlink(missing_ok=True)
        print("取消了，没保存。")
        return
    draft, book = decision
    saved = _save(app, learner_id, draft, book, haul.images)
    left_out = [
        *draft.failures,
        *(Failure(each.where, f"{each.entry.word} 不完整，没存") for each in saved.left),
    ]
    notes = () if ask else draft.notes
    print(
        for_screen(
            lines(*notes, *map(preview_text.failure_line, left_out), preview_text.saved_line(saved, book))
        )
    )
    if haul.refusals:
        raise OwlError(haul.refusals[0])


def _reader(dialogue: Dialogue, pages: str) -> uploads.Reader:
    return reader(dialogue.tools, dialogue.app.lexicon, pages, partial(print, file=sys.stderr))


def _picked(app: App, learner_id: str, passage: str) -> Draft:
    with app.study(learner_id) as study:
        pick = passages.picker(study, passage)
    picks = [Candidate(word.with_its_sentence, filled=True, guessed=word.guessed) for word in pick()]
    return Draft(picks, notes=["这是一篇文章，挑出了你可能不认识的词。"])


def _save(app: App, learner_id: str, draft: Draft, book: str | None, images: list[Path]) -> saving.Saved:
    plan = saving.plan(draft, _holdings(app, learner_id))
    with app.study(learner_id) as study:
        saving.carry_out(study, plan, book)
        for number, keys in plan.keys.items():
            photos.keep(study, images[number - 1].name, keys)
    for number, image in enumerate(images, 1):
        if number not in plan.keys:
            image.unlink(missing_ok=True)
    return plan.outcome


def _holdings(app: App, learner_id: str) -> comparing.Holdings:
    with app.database.snapshot() as connection:
        return comparing.holdings(connection, learner_id)


def _review(app: App, learner_id: str, draft: Draft, book: str) -> tuple[Draft, str | None] | None:
    """The draft as confirmed and the book to put it in, or None if it is cancelled."""
    _preview(app, learner_id, draft, poor=looks_poor(draft, app.lexicon))
    try:
        for line in typed_lines():
            if is_whole_message(line, (*corrections.CONFIRM, "y", "yes", "1")):
                return draft, None
            if is_whole_message(line, corrections.SHELVE):
                return draft, book
            if is_whole_message(line, (*corrections.CANCEL, "n", "no", "2")):
                break
            draft = _corrected(app, learner_id, draft, line)
    except KeyboardInterrupt:
        print()
    return None


def _corrected(app: App, learner_id: str, draft: Draft, line: str) -> Draft:
    try:
        if is_whole_message(line, corrections.DROP_DOUBTFUL):
            wanted = Corrections(dropped={n for n, each in enumerate(draft.candidates, 1) if doubt_of(each)})
        elif typed := corrections.parse(line):
            wanted = typed
        else:
            raise OwlError("回「确认」「取消」「删 3 5」或「3 改 erode 侵蚀」。")
        draft = revising.apply(draft, wanted, app.lexicon)
    except OwlError as error:
        print(error)
    else:
        _preview(app, learner_id, draft)
    return draft


def _preview(app: App, learner_id: str, draft: Draft, *, poor: bool = False) -> None:
    compared = comparing.compare_with(_holdings(app, learner_id), draft)
    tally = comparing.tally(compared)
    numbered = sorted(enumerate(compared, 1), key=lambda pair: not doubt_of(pair[1].candidate))
    text = lines(
        *(preview_text.entry_line(*pair, mark_english=not tally.only_english) for pair in numbered),
        *map(preview_text.failure_line, draft.failures),
        preview_text.heading(draft, compared, poor=poor),
        "要指定哪列是单词，在 vocab-owl chat 里发这个文件，点「读得不对」。" if poor else "",
        "回「删掉拿不准的」能一起删。" if tally.doubtful else "",
        "词多，建议回「存成词书」，每天给你一批。" if tally.unstudied > BOOK_SIZE else "",
        "[1] 确认保存  [2] 取消  或者回「删 3 5」「3 改 erode 侵蚀」",
    )
    print(for_screen(text))
