"""A JSON export of ours, sent in chat, is restored once the learner confirms."""

from functools import partial
from pathlib import Path

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.capture.corrections import CANCEL, CONFIRM
from vocab_owl.bot.conversation.chat import Chat, StaleButtonError
from vocab_owl.bot.conversation.replies import lines
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.capture import uploads
from vocab_owl.core.capture.uploads import SentFile
from vocab_owl.core.files import write_atomically

FLOW = "restore"


def is_backup(file: SentFile) -> bool:
    head = (file.data or b"")[:100].removeprefix(b"\xef\xbb\xbf").lstrip()
    return file.name.lower().endswith(".json") or (head.startswith(b"{") and b'"version"' in head)


def offer(chat: Chat, file: SentFile) -> None:
    from vocab_owl.core.trainer.transfer import sent_exports

    path = _waiting(chat)

    def check(data: bytes, name: str) -> sent_exports.Contents:
        contents = chat.tools.file_worker(sent_exports.contents, data, name)
        write_atomically(path, data)
        return contents

    found = chat.slowly(lambda: uploads.read_one(file, check))
    serial = chat.state.pending_yes = chat.state.next_serial()
    chat.await_value(FLOW, str(serial))
    chat.say(
        lines(
            f"这是一份备份：{found.words} 个词，{found.days} 天，{found.answers} 次作答。要恢复吗？",
            "只添不删。两边都有的词，进度听较新的那边。",
        ),
        (buttons.RESTORE.button("✓ 确认恢复", serial, 1), buttons.RESTORE.button("取消", serial, 0)),
    )


def take_value(chat: Chat, serial: str, text: str) -> bool:
    agreed = is_whole_message(text, (*CONFIRM, "确认恢复", "恢复"))
    if understood := agreed or is_whole_message(text, CANCEL):
        decide(chat, f"{serial}:{int(agreed)}")
    return understood


def decide(chat: Chat, data: str) -> None:
    from vocab_owl.core.trainer.transfer import restoring, sent_exports

    serial, agreed = buttons.RESTORE.read(data)
    chat.take_yes(serial)
    path = _waiting(chat)
    if not path.is_file():
        raise StaleButtonError
    chat.after_commit.append(partial(path.unlink, missing_ok=True))
    if not agreed:
        chat.say("行，不恢复。", *footers.next_steps(chat))
        return
    archive = chat.slowly(lambda: chat.tools.file_worker(sent_exports.read, path.read_bytes(), "备份"))
    added = restoring.restore(chat.study, archive)
    done = f"恢复好了：添了 {added.words} 个词，{added.days} 天，{added.answers} 次作答。"
    chat.say(done + ("设置也恢复了。" if added.settings else "设置没动。"), *footers.next_steps(chat))


def _waiting(chat: Chat) -> Path:
    """One to a learner, so that unanswered ones never pile up."""
    return chat.tools.sent_files(chat.study.learner.id) / ".to-restore.json"
