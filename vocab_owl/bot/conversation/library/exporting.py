"""/export: the learner's records as a file."""

from functools import partial

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Attachment, go, in_rows, lines
from vocab_owl.core.capture.uploads import MAX_FILE_BYTES
from vocab_owl.core.errors import OwlError
from vocab_owl.core.formats import archive
from vocab_owl.core.text import bare
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.transfer import exports, folder
from vocab_owl.core.trainer.transfer.exports import Format

MAX_SENT_BYTES = 50_000_000  # Telegram's limit for a bot
MAX_UNCOMPRESSED_ANSWERS = 20_000  # about 8 MB of JSON
MAX_QUICK_ANSWERS = 60_000  # more take about two seconds

_LABELS = {
    Format.XLSX: "Excel",
    Format.CSV: "CSV",
    Format.APKG: "Anki",
    Format.JSON: "JSON 完整备份",
    Format.ZIP: ".ielts 文件夹",
}
_NAMES = {format.value: format for format in _LABELS} | {
    "excel": Format.XLSX,
    "表格": Format.XLSX,
    "anki": Format.APKG,
    "备份": Format.JSON,
    "ielts": Format.ZIP,
    "文件夹": Format.ZIP,
}
_SENT_BACK = "一个义项一行。添了词再发给我就行，进度不会丢。"
_BACKUP = "词、进度、答题记录、设置都在里面。发回给我就能原样恢复。"
_TOO_LARGE_TO_SEND_BACK = (
    "东西都在里面，但它太大，发回来我收不了。要恢复，请管理员解压后运行 vocab-owl import。"
)
_CAPTIONS = {
    Format.XLSX: _SENT_BACK,
    Format.CSV: _SENT_BACK,
    Format.APKG: "用 Anki 打开，勾上导入学习进度，复习日期就一起带过去。再导一次只更新，不会重复。",
    Format.JSON: _BACKUP,
    Format.COMPRESSED_JSON: f"{_BACKUP}不用解压。",
    Format.ZIP: "解压出来是 .ielts 文件夹（点开头，可能被系统隐藏）：每天的记录、难词和已掌握的词。",
}


def command(chat: Chat, argument: str) -> None:
    format = _NAMES.get(bare(argument))
    if format is None:
        chat.say(
            lines("没有这种格式。" if argument.strip() else "", "导出成什么？要一样不落，选 JSON。"),
            *in_rows([go(label, f"export {each}") for each, label in _LABELS.items()], 3),
        )
        return
    folder.take_in(chat.study)
    if format is not Format.JSON and not records.holds_any(chat.study):
        chat.say("还一个词都没有，导不出东西。", *footers.next_steps(chat))
        return
    if format is Format.JSON and exports.holds_more_than(chat.study, MAX_UNCOMPRESSED_ANSWERS):
        format = Format.COMPRESSED_JSON
    data = chat.slowly_after(
        "export",
        lambda: partial(chat.tools.file_worker, exports.exporter_from_snapshot(chat.study, format)),
        "记录不少，正在打包…" if exports.holds_more_than(chat.study, MAX_QUICK_ANSWERS) else "",
    )
    if len(data) > MAX_SENT_BYTES:
        raise OwlError(
            "文件超过了 Telegram 的 50 MB 上限。换个格式（Excel 最小），或者请管理员在服务器上运行："
            f"vocab-owl export --format {format.partition('.')[0]} --learner {chat.study.learner.id}"
        )
    chat.say(_caption(format, data), attachment=Attachment(exports.file_name(chat.study, format), data))


def _caption(format: Format, data: bytes) -> str:
    is_backup = format in (Format.JSON, Format.COMPRESSED_JSON)
    if is_backup and (len(data) > MAX_FILE_BYTES or archive.unpacked_size(data) > archive.MAX_UNPACKED_BYTES):
        return _TOO_LARGE_TO_SEND_BACK
    return _CAPTIONS[format]
