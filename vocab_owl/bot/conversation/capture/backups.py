"""A JSON export of ours, sent in chat, is restored once the learner confirms."""

import re
from functools import partial
from pathlib import Path

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.capture.corrections import CANCEL, CONFIRM
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go, lines
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.capture import uploads
from vocab_owl.core.capture.uploads import SentFile
from vocab_owl.core.decoding import decode_json
from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.formats import archive
from vocab_owl.core.store.columns import adapter
from vocab_owl.core.trainer.transfer import restore_plan, restoring
from vocab_owl.core.trainer.transfer.restore_plan import RestorePlan, Totals

FLOW = "restore"
MAX_QUICK_BYTES = 20 * 2**20  # unpacked; more take about two seconds to read
_OPENING = re.compile(rb'[^\w"]{0,10}"version"')  # after a byte-order mark, a brace and spaces


def is_backup(file: SentFile) -> bool:
    """Other JSON may be a word list."""
    name, data = file.name.lower(), file.data or b""
    return (
        data.startswith(archive.GZIP_START)
        or bool(_OPENING.match(data))
        or (name.endswith(".json") and b'"version"' in data)
    )


def offer(chat: Chat, file: SentFile) -> None:
    read = partial(chat.tools.file_worker, partial(_plan_for_later, _waiting_plan(chat)))
    is_long = archive.unpacked_size(file.data or b"") > MAX_QUICK_BYTES
    found = chat.slowly(
        "read backup", lambda: uploads.read_one(file, read), "收到，我看看…" if is_long else ""
    )
    serial = chat.state.pending_yes = chat.state.next_serial()
    chat.await_value(FLOW, str(serial))
    chat.say(
        lines(f"这是一份备份：{_counted(found)}。要恢复吗？", "只添不删。两边都有的词，进度合在一起。"),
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
    path = _waiting_plan(chat)
    if not path.is_file():
        raise StaleButtonError
    chat.after_commit.append(partial(path.unlink, missing_ok=True))
    if not agreed:
        chat.say("行，不恢复。", *footers.next_steps(chat))
        return
    plan = chat.slowly("load restore plan", partial(_load_plan, path))
    keeps_own = restoring.begin(chat.study, plan)
    settings = "你在这边改过的设置没动，其余的设置也恢复了。" if keeps_own else "设置也恢复了。"
    # The next steps are not known until the chore is done.
    chat.say(
        f"恢复好了：{_counted(plan.totals)}都在。{settings}", (go("接着学", "today"), go("看进度", "stats"))
    )


def _plan_for_later(path: Path, data: bytes, name: str) -> Totals:
    """Reads the export once, in a worker, and leaves its plan in a file for the confirmation."""
    plan = restore_plan.plan(_parsed(data, name))
    write_atomically(path, adapter(RestorePlan).dump_json(plan))
    return plan.totals


def _load_plan(path: Path) -> RestorePlan:
    saved = path.read_bytes()
    if _OPENING.match(saved):  # before 0.2.0 the export itself was kept
        return restore_plan.plan(_parsed(saved, "备份"))
    plan: RestorePlan = adapter(RestorePlan).validate_json(saved)
    return plan


def _parsed(data: bytes, name: str) -> archive.Archive:
    try:
        document = decode_json(archive.unpacked(data))
    except (ValueError, RecursionError):
        raise OwlError(f"「{name}」损坏了或者太大，不是完整的 JSON。用 /export 再导出一份。") from None
    if not isinstance(document, dict) or "version" not in document:
        raise OwlError(f"「{name}」不是我导出的备份。备份要用 /export 给的那种。")
    try:
        return archive.parse(document, name)
    except OwlError as error:
        raise OwlError(f"这份备份损坏了，或者出自更新的版本，什么都没恢复。\n{error}") from None


def _counted(found: Totals) -> str:
    return f"{found.words} 个词，{found.days} 天，{found.answers} 次作答"


def _waiting_plan(chat: Chat) -> Path:
    """One to a learner, so that unanswered ones never pile up."""
    return chat.tools.sent_files(chat.study.learner.id) / ".to-restore.json"
