"""Photos, files and typed lines become a draft."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.buttons import Action, StaleButtonError
from vocab_owl.bot.conversation.capture import backups, passages, preview, preview_text, typed_lists, working
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Attachment, go, lines
from vocab_owl.core.capture import revising, uploads
from vocab_owl.core.capture.sources.pasted import looks_like_word_list
from vocab_owl.core.capture.sources.pdf import PdfProgress
from vocab_owl.core.capture.sources.sheets import template
from vocab_owl.core.capture.uploads import Reading, SentFile
from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.errors import OwlError
from vocab_owl.core.packed_draft import PIECE, DraftSource, Packed, pack_reading
from vocab_owl.core.quiz.remarks import is_remark
from vocab_owl.core.text import bare, has_chinese, storable
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.library import drafts, photos
from vocab_owl.core.words import Language

FLOW = "capture"
PREVIEW_PICKS = Action("picks", tuple[str])
RECEIVED = "收到，我看看…"
_SAMPLES = {"文言文": ("愠 动词 生气", "说 通“悦”，愉快"), "德语": ("der Tisch, -e 桌子", "gehen 走")}
_MAX_READ_IN_PROCESS = 4096  # characters; a longer text is several messages joined


def command(chat: Chat, argument: str) -> None:
    if bare(argument) in ("模板", "template"):
        attachment = Attachment("vocab-template.xlsx", chat.slowly("template", template))
        chat.say("模板在这。其实不用它也行，你手头的表直接发。", attachment=attachment)
    elif (heading := bare(argument)) in _SAMPLES:
        chat.await_value(FLOW, heading)
        chat.say(lines(f"{heading}的照片、表格都行。也可以直接打，一行一个：", *_SAMPLES[heading]))
    elif argument.strip():
        from_text(chat, argument)
    elif drafts.current(chat.study):
        chat.await_value(FLOW)
        preview.show(chat, "这份还没确认。再发的会并进来。")
    else:
        chat.await_value(FLOW)
        chat.after_commit.append(chat.tools.expect_photo)
        chat.say(
            lines(
                "发过来吧：单词照片、Excel、PDF、Word、Anki 牌组都行。也可以直接打，一行一个：",
                "abandon 放弃",
                "foster",
            ),
            (go("要个模板", "capture 模板"),),
        )


def take_value(chat: Chat, language: str, text: str) -> bool:
    """After /capture a lone word is an entry too. Talk keeps the owl waiting, and a request goes its way."""
    if preview.take_text(chat, text):
        return True
    if typed_lists.is_request(chat, text):
        return False
    if _judged(chat, typed_lists.is_list, text):
        from_text(chat, text, language)
    elif _judged(chat, _is_talk, text):
        chat.await_value(FLOW, language)
        if chat.state.preview:
            preview.remind(chat)
        else:
            chat.say("这句我就不当单词了。照片、文件或词表准备好了就发，不录了回「算了」。")
    else:
        return False
    return True


def is_list(chat: Chat, text: str) -> bool:
    """With no /capture before it: a plain list, or a meaning for a classical word that the learner holds."""
    if _judged(chat, looks_like_word_list, text):
        return True
    word, _, meaning = " ".join(text.split()).partition(" ")
    held = records.by_name(chat.study, word) if has_chinese(word) and has_chinese(meaning) else None
    return held is not None and held.language == Language.CLASSICAL and not is_remark(meaning)


def from_text(chat: Chat, text: str, language: str = "") -> None:
    """`language` is what the learner said of the words, such as 文言文."""
    _offer(chat, [_read_typed(chat, text, language)])


def from_files(chat: Chat, files: tuple[SentFile, ...]) -> None:
    if len(files) == 1 and backups.is_backup(files[0]):
        backups.offer(chat, files[0])
        return
    is_slow = any(file.image_suffix or file.name.lower().endswith(".pdf") for file in files)
    digests = chat.slowly(
        "digests",
        lambda: [uploads.digest(file.data or b"", file.caption) for file in files],
        RECEIVED if is_slow else "",
    )
    readings, refusals, copies = [], [], {}
    for place, (file, digest) in enumerate(zip(files, digests, strict=True), 1):
        source = replace(
            _source(chat, digest),
            name=uploads.display_name(file),
            label=f"第 {place} 个文件" if len(files) > 1 else "",
            caption=storable(file.caption),
        )
        try:
            readings.append(read_file(chat, file, source))
        except OwlError as error:
            refusals.append(str(error))
            readings.append(uploads.refused(source.label, str(error)))
        if file.data and (copy := readings[-1].source.copy):
            copies[copy] = file.data
    readings = _with_caption(chat, readings, "\n".join(storable(file.caption) for file in files).strip())
    _offer(chat, readings, refusals, copies)


def preview_picks(chat: Chat, _data: str) -> None:
    """All the words that were picked from the last passage, as a list to confirm."""
    if chat.state.passage is None:
        raise StaleButtonError
    picks = [
        Candidate(each.with_its_sentence, filled=True, guessed=each.guessed)
        for each in chat.state.passage.words
    ]
    draft = Draft(picks, notes=["这是一篇文章，挑出了你可能不认识的词。"])
    _offer(chat, [Reading(pack_reading(draft, DraftSource()))])


def read_file(chat: Chat, file: SentFile, source: DraftSource) -> Reading:
    """A scanned PDF is read a few pages at a time, with word of its progress in between."""

    def read(data: bytes, _name: str, so_far: PdfProgress | None) -> Reading | PdfProgress:
        tools = chat.tools
        return tools.file_worker(uploads.read_file, data, source, chat.study.lexicon, tools.model, so_far)

    got: Reading | PdfProgress | None = None
    step = 0
    while not isinstance(got, Reading):
        step += 1
        got = chat.slowly(
            ("read file", source.serial, step),
            partial(uploads.read_one, file, partial(read, so_far=got)),
            got.note if got else "",
        )
    return got


def read_text(chat: Chat, source: DraftSource) -> Reading:
    read = partial(uploads.read_text, source, chat.study.lexicon)
    return chat.slowly(
        ("read text", source.serial),
        lambda: chat.tools.file_worker(read) if len(source.text) > _MAX_READ_IN_PROCESS else read(),
    )


def joined(chat: Chat, readings: Sequence[Reading]) -> Packed:
    """The open draft with these in it."""
    parts = [each.packed for each in readings]
    size = sum(part.outline.entries + part.outline.failures for part in parts)
    return working.revised(chat, "join", partial(revising.joined, readings=parts), adds_many=size > PIECE)


def folder(chat: Chat) -> Path:
    return chat.tools.images / chat.study.learner.id


def _judged(chat: Chat, judge: Callable[[str], bool], text: str) -> bool:
    """A joined paste takes too long to parse inside the transaction."""
    return (
        chat.slowly((judge, text), partial(judge, text)) if len(text) > _MAX_READ_IN_PROCESS else judge(text)
    )


def _is_talk(text: str) -> bool:
    return (is_remark(text) or not re.search("[A-Za-z]", text)) and not passages.is_english(text)


def _source(chat: Chat, digest: str) -> DraftSource:
    """What is sent again takes its own place in the draft."""
    stored = drafts.current(chat.study)
    known = (source.serial for source in stored.outline.sources if source.digest == digest) if stored else ()
    return DraftSource(next(iter(known), 0) or chat.state.next_serial(), digest)


def _read_typed(chat: Chat, text: str, language: str = "") -> Reading:
    return read_text(chat, replace(_source(chat, uploads.digest(text.encode())), text=text, caption=language))


def _with_caption(chat: Chat, readings: list[Reading], caption: str) -> list[Reading]:
    """A forwarded post has its list or passage in the caption, under a picture that may be decoration."""
    gave_something = any(each.packed.outline.entries or each.passage for each in readings)
    kept = readings if gave_something else []
    if ("\n" in caption or not gave_something) and looks_like_word_list(caption):
        return [*kept, _read_typed(chat, caption)]
    if not gave_something and passages.is_english(caption):
        return [Reading(pack_reading(Draft(), DraftSource()), caption)]
    return readings


def _offer(
    chat: Chat,
    readings: Sequence[Reading],
    refusals: Sequence[str] = (),
    copies: dict[str, bytes] | None = None,
) -> None:
    if passage := "\n\n".join(filter(None, (each.passage for each in readings))):
        passages.reply(chat, passage)
    # A table that gave no word is still offered, since the learner can point at its columns.
    if any(
        each.packed.outline.entries or (each.source.name and each.source.has_alternatives and not passage)
        for each in readings
    ):
        _add_to_draft(chat, readings, copies or {})
    elif not passage:
        failures = (failure for each in readings for failure in each.packed.first_failures)
        reasons = dict.fromkeys(refusals) or (
            "没读到单词。直接打给我吧，一行一个：erode 侵蚀",
            *map(preview_text.failure_line, list(failures)[:5]),
        )
        chat.say(lines(*reasons), (go("打字录入", "capture"),), *footers.next_steps(chat))
    elif refusals:
        chat.say(lines(*dict.fromkeys(refusals)))


def _add_to_draft(chat: Chat, readings: Sequence[Reading], copies: dict[str, bytes]) -> None:
    study, earlier = chat.study, drafts.current(chat.study)
    waiting = earlier.outline.entries if earlier else 0
    draft, home = joined(chat, readings), folder(chat)
    kept = []
    if copies:
        photos.sweep(study.db, study.learner.id, chat.tools.images)
        kept = chat.slowly(
            "keep copies",
            lambda: [copy for copy, data in copies.items() if uploads.keep_copy(home / copy, data)],
        )
    drafts.store(study, draft, kept)
    lead = lines(
        f"接在没确认的 {waiting} 个后面了。" if 0 < waiting < draft.outline.entries else "",
        uploads.OVER_QUOTA if len(kept) < len(copies) else "",
    )
    preview.show(chat, lead, draft.page)
