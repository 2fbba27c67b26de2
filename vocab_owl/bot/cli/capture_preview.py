"""`vocab-owl capture`: its files go through the chat's own preview, until that is confirmed or cancelled."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.capture import backups, intake, preview, preview_text
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.events import Press, Upload
from vocab_owl.bot.conversation.replies import lines
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.terminal import Terminal, for_screen, read_file, typed_lines
from vocab_owl.core.draft import Failure
from vocab_owl.core.errors import OwlError
from vocab_owl.core.packed_draft import Packed, unpack
from vocab_owl.core.text import fold
from vocab_owl.core.trainer.library import drafts

_SHORT_ANSWERS = {"y": "确认", "yes": "确认", "n": "取消", "no": "取消"}


class _PreviewTerminal(Terminal):
    def show(self, chat: Chat) -> None:
        """The command ends with the preview, so buttons that lead on from there are left out."""
        if chat.state.preview is None:
            chat.replies = [replace(reply, rows=()) for reply in chat.replies]
        super().show(chat)


def capture(dialogue: Dialogue, learner_id: str, paths: list[Path], *, ask: bool, pages: str) -> None:
    files = tuple(replace(read_file(path), caption=pages) for path in paths)
    if backup := next(filter(backups.is_backup, files), None):
        raise OwlError(f"「{backup.name}」不是词表。备份请用 vocab-owl import 恢复。")
    send = partial(dialogue.converse, learner_id, on_wait=_report_progress)
    with _apart_from_the_chat(dialogue, learner_id):
        chat = send(Upload(files))
        if chat.state.passage:
            chat = send(Press(intake.PREVIEW_PICKS.button("").data))
        packed = _open_draft(dialogue, learner_id)
        if not packed.outline.entries:
            raise OwlError("没读到单词。" if packed.pieces else _first_line(chat))
        if ask:
            _take_corrections(_PreviewTerminal(dialogue, learner_id), chat)
        else:
            saved = _first_line(send(Press(buttons.SAVE.button("", chat.state.preview).data)))
            print(for_screen(lines(*_what_was_left_out(packed, _open_draft(dialogue, learner_id)), saved)))
    if refusal := _first_refusal(packed):
        raise OwlError(refusal)


@contextmanager
def _apart_from_the_chat(dialogue: Dialogue, learner_id: str) -> Iterator[None]:
    """What waits in the learner's chat is neither saved nor cancelled with these files, and is put back."""
    with dialogue.app.study(learner_id) as study, dialogue.chat(study) as chat:
        waiting, before = drafts.take_out(study), replace(chat.state)
        chat.state.preview = chat.state.passage = chat.state.prompt = None
    try:
        yield
    finally:
        with dialogue.app.study(learner_id) as study, dialogue.chat(study) as chat:
            if unconfirmed := drafts.current(study):
                preview.discard(chat, unconfirmed)
            if waiting:
                study.db.add(waiting)
            chat.state.preview, chat.state.passage, chat.state.prompt = (
                before.preview,
                before.passage,
                before.prompt,
            )
        for action in chat.after_commit:
            action()


def _take_corrections(terminal: Terminal, first: Chat) -> None:
    terminal.show(first)
    with suppress(KeyboardInterrupt):
        for line in typed_lines():
            terminal.enter(_SHORT_ANSWERS.get(fold(line), line))
            if terminal.state.preview is None:
                break
    if terminal.state.preview is not None:
        print("没确认的词没有保存。")
    terminal.fail_if_apologised()


def _open_draft(dialogue: Dialogue, learner_id: str) -> Packed:
    with dialogue.app.study(learner_id) as study:
        return drafts.packed(study)


def _first_line(chat: Chat) -> str:
    return for_screen(chat.replies[0].text).partition("\n")[0]


def _what_was_left_out(read: Packed, incomplete: Packed) -> list[str]:
    unsaved = (
        Failure(each.where, f"{each.entry.word} 不完整，没存") for each in unpack(incomplete).candidates
    )
    failures = unpack(read).failures if read.outline.failures else []
    return [*read.outline.notes, *map(preview_text.failure_line, (*failures, *unsaved))]


def _first_refusal(packed: Packed) -> str:
    """Why one of several files was not read at all. Such a source has one failure, and no digest."""
    place = 0
    for source in packed.outline.sources:
        if source.failures and not source.digest:
            return unpack(packed).failures[place].reason
        place += source.failures
    return ""


def _report_progress(note: str) -> None:
    if note and note != intake.RECEIVED:
        print(note, file=sys.stderr)
