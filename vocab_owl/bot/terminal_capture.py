"""`vocab-owl capture`. Its draft stays in memory, apart from any that waits in the learner's chat."""

import json
from pathlib import Path

from vocab_owl.bot.app import App
from vocab_owl.bot.conversation.capture import corrections, preview_text
from vocab_owl.bot.conversation.capture.intake import reader
from vocab_owl.bot.conversation.capture.preview import BOOK_SIZE
from vocab_owl.bot.conversation.replies import lines
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.terminal import for_screen, read_file, typed_lines
from vocab_owl.core import classical
from vocab_owl.core.capture import uploads
from vocab_owl.core.draft import Draft, Failure
from vocab_owl.core.errors import OwlError
from vocab_owl.core.trainer.library import drafts, saving


def print_json(dialogue: Dialogue, paths: list[Path]) -> None:
    refusals = []
    for path in paths:
        try:
            draft = uploads.read_one(read_file(path), reader(dialogue.tools, dialogue.app.lexicon))
        except OwlError as error:
            draft = Draft(failures=[Failure(path.name, str(error))])
            refusals.append(error)
        problems = [
            Failure(each.where, why) for each in draft.candidates if (why := classical.problem(each.entry))
        ]
        report = {
            "entries": [each.entry.to_json() for each in draft.candidates],
            "errors": [{"where": each.where, "reason": each.reason} for each in draft.failures + problems],
        }
        print(json.dumps(report, ensure_ascii=False))
    if refusals:
        raise refusals[0]


def capture(dialogue: Dialogue, learner_id: str, paths: list[Path], *, ask: bool) -> None:
    app = dialogue.app
    prefix = app.settings.images / learner_id / f"{app.clock():%Y%m%d%H%M%S%f}"
    haul = uploads.read_all([read_file(path) for path in paths], reader(dialogue.tools, app.lexicon), prefix)
    if not haul.draft.candidates:
        raise OwlError(next(iter(haul.refusals), "没读到单词。"))
    decision = _review(app, learner_id, haul.draft, paths[0].stem) if ask else (haul.draft, None)
    if decision is None:
        for image in haul.images:
            image.unlink(missing_ok=True)
        print("取消了，没保存。")
        return
    draft, book = decision
    with app.study(learner_id) as study:
        saved = saving.save(study, draft, book)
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


def _review(app: App, learner_id: str, draft: Draft, book: str) -> tuple[Draft, str | None] | None:
    """The draft as confirmed and the book to put it in, or None if it is cancelled."""
    _preview(app, learner_id, draft)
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
    wanted = corrections.parse(line)
    if wanted is None:
        print("回「确认」「取消」「删 3 5」或「3 改 erode 侵蚀」。")
        return draft
    try:
        with app.study(learner_id) as study:
            draft = drafts.corrected(study, draft, wanted)
    except OwlError as error:
        print(error)
    else:
        _preview(app, learner_id, draft)
    return draft


def _preview(app: App, learner_id: str, draft: Draft) -> None:
    with app.study(learner_id) as study:
        compared = saving.compare(study, draft)
    text = lines(
        *(preview_text.entry_line(number, line) for number, line in enumerate(compared, 1)),
        *map(preview_text.failure_line, draft.failures),
        preview_text.heading(draft, compared),
        "词多，建议回「存成词书」，每天给你一批。" if len(compared) > BOOK_SIZE else "",
        "[1] 确认保存  [2] 取消  或者回「删 3 5」「3 改 erode 侵蚀」",
    )
    print(for_screen(text))
