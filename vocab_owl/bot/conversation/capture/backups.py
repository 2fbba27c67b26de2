"""A JSON export of ours, sent in chat, is restored once the learner confirms."""

from functools import partial
from pathlib import Path

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.capture.corrections import CANCEL, CONFIRM
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import lines
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.capture import uploads
from vocab_owl.core.capture.uploads import SentFile
from vocab_owl.core.files import write_atomically
from vocab_owl.core.trainer.transfer import sent_exports

FLOW = "restore"


def is_backup(file: SentFile) -> bool:
    head = (file.data or b"")[:100].removeprefix(b"\xef\xbb\xbf").lstrip()
    return file.name.lower().endswith(".json") or (head.startswith(b"{") and b'"version"' in head)


def offer(chat: Chat, file: SentFile) -> None:
    path = _waiting(chat)

    def check(data: bytes, name: str) -> sent_exports.Contents:
        contents = chat.tools.file_worker(sent_exports.contents, data, name)
        write_atomically(path, data)
        return contents

    found = chat.slowly("check backup", lambda: uploads.read_one(file, check))
    serial = chat.state.pending_yes = chat.state.next_serial()
    chat.await_value(FLOW, str(serial))
    chat.say(
        lines(
            f"这是一份备份：{_counted(found)}。要恢复吗？",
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
    serial, agreed = buttons.RESTORE.read(data)
    chat.take_yes(serial)
    path = _waiting(chat)
    if not path.is_file():
        raise StaleButtonError
    chat.after_commit.append(partial(path.unlink, missing_ok=True))
    if not agreed:
        chat.say("行，不恢复。", *footers.next_steps(chat))
        return
    plan = chat.slowly("plan restore", lambda: chat.tools.file_worker(sent_exports.plan, path.read_bytes()))
    settings = "设置也恢复了。" if sent_exports.carry_out(chat.study, plan) else "设置没动。"
    chat.say(f"恢复好了：{_counted(plan.contents)}都在。{settings}", *footers.next_steps(chat))


def _counted(found: sent_exports.Contents) -> str:
    return f"{found.words} 个词，{found.days} 天，{found.answers} 次作答"


def _waiting(chat: Chat) -> Path:
    """One to a learner, so that unanswered ones never pile up."""
    return chat.tools.sent_files(chat.study.learner.id) / ".to-restore.json"
