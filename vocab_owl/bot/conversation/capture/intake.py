"""Photos, sheets and pasted lines become a draft."""

from pathlib import PurePath

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.capture import preview, preview_text
from vocab_owl.bot.conversation.chat import Chat, Tools
from vocab_owl.bot.conversation.replies import Attachment, go, lines
from vocab_owl.core.capture import reading, uploads
from vocab_owl.core.capture.sources.sheets import template
from vocab_owl.core.capture.uploads import Haul, Reader, SentFile
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import bare, shorten, storable
from vocab_owl.core.trainer.library import drafts

FLOW = "capture"


def command(chat: Chat, argument: str) -> None:
    if bare(argument) in ("模板", "template"):
        attachment = Attachment("vocab-template.xlsx", chat.slowly(template))
        chat.say("模板在这。其实不用它也行，你手头的表直接发。", attachment=attachment)
    elif argument.strip():
        from_text(chat, argument)
    elif drafts.current(chat.study):
        chat.await_value(FLOW)
        preview.show(chat, "这份还没确认。再发的会并进来。")
    else:
        chat.await_value(FLOW)
        chat.say(
            lines(
                "发过来吧：单词照片、Excel、CSV、TXT 都行。也可以直接打，一行一个：", "erode 侵蚀", "foster"
            ),
            (go("要个模板", "capture 模板"),),
        )


def take_value(chat: Chat, _subject: str, text: str) -> bool:
    if not preview.take_text(chat, text):
        from_text(chat, text)
    return True


def from_text(chat: Chat, text: str) -> None:
    lexicon = chat.study.lexicon
    _offer(chat, Haul(chat.slowly(lambda: reading.from_text(text, lexicon))), "")


def from_files(chat: Chat, files: tuple[SentFile, ...]) -> None:
    if all(file.name.lower().endswith(".json") for file in files):
        raise OwlError(
            "JSON 备份要在服务器上恢复。请管理员运行："
            f"vocab-owl import 文件名 --learner {chat.study.learner.id}"
        )
    # The serial makes a replay after a crash write the same file, and a later upload another.
    prefix = chat.tools.images / chat.study.learner.id / str(chat.state.next_serial())
    read = reader(chat.tools, chat.study.lexicon)
    note = "收到，我看看…" if any(file.image_suffix for file in files) else ""
    haul = chat.slowly(lambda: uploads.read_all(files, read, prefix), note)
    _offer(chat, haul, "" if files[0].image_suffix else PurePath(files[0].name).stem)


def reader(tools: Tools, lexicon: Lexicon) -> Reader:
    return lambda data, name: tools.file_worker(reading.from_file, data, name, lexicon, tools.model)


def _offer(chat: Chat, haul: Haul, name: str) -> None:
    if not haul.draft.candidates:
        failures = map(preview_text.failure_line, haul.draft.failures[:5])
        reasons = dict.fromkeys(haul.refusals) or (
            "没读到单词。直接打给我吧，一行一个：erode 侵蚀",
            *failures,
        )
        chat.say(lines(*reasons), (go("打字录入", "capture"),), *footers.next_steps(chat)[:1])
        return
    earlier = drafts.current(chat.study)
    waiting = len(earlier.draft.candidates) if earlier else 0
    title = shorten(storable(name).strip(), 40) or f"{chat.study.today:%m%d} 词表"
    drafts.add(chat.study, haul.draft, title, [image.name for image in haul.images])
    preview.show(chat, f"接在没确认的 {waiting} 个后面了。" if waiting else "", waiting // preview.PAGE)
