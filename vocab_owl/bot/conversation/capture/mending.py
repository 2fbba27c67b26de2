"""「读得不对」: other columns, another reading of a page, a sheet left out, or the words alone."""

from dataclasses import dataclass, replace
from functools import partial

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.capture import intake, preview, working
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Button, ButtonRow, bold, lines, paragraphs
from vocab_owl.core.capture import revising
from vocab_owl.core.capture.uploads import Reading, SentFile
from vocab_owl.core.draft import Choice, Choices, ColumnSample, Table, runner_up
from vocab_owl.core.errors import OwlError
from vocab_owl.core.packed_draft import DraftSource, Packed
from vocab_owl.core.store.tables import StoredDraft
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.library import drafts

_PARTS_PER_PAGE = 6
_COLUMNS_PER_PAGE = 8
_CELLS_SHOWN = 3

# These name a source, and not a preview, so one panel serves for the word's column and then the meaning's.


@dataclass(frozen=True, slots=True)
class _Part:
    """What can be mended by itself: one table, a source that has none, or all the photos."""

    source: DraftSource
    place: int = 0

    @property
    def table(self) -> Table | None:
        return self.source.tables[self.place] if self.source.tables else None

    @property
    def title(self) -> str:
        if self.source.is_photo:
            return "照片"
        typed = f"「{shorten(' '.join(self.source.text.split()), 10)}」"
        return shorten((self.table and self.table.name) or self.source.name or typed, 24)


def command(chat: Chat, _argument: str) -> None:
    if drafts.current(chat.study) and chat.state.preview:
        start(chat, f"{chat.state.preview}:0")
    else:
        chat.say("现在没有等着确认的词表。存过的词，在生词本里点开就能改。", *footers.next_steps(chat))


def start(chat: Chat, data: str) -> None:
    serial, page = buttons.MISREAD.read(data)
    parts = _parts(preview.named(chat, serial))
    if not parts:
        chat.say("这份的原件没留。回「3 改 erode 侵蚀」一个个改，或者取消了再发一次。", _back(chat))
    elif len(parts) == 1:
        _show_part(chat, parts[0], 0)
    else:
        pages = -(-len(parts) // _PARTS_PER_PAGE)
        shown = parts[min(page, pages - 1) * _PARTS_PER_PAGE :][:_PARTS_PER_PAGE]
        chat.redraw(
            paragraphs("哪一份读得不对？", *map(_part_in_brief, shown)),
            *(
                (
                    buttons.OPEN_TABLE.button(f"改 {part.title}", part.source.serial, part.place, 0),
                    *_leaving(part),
                )
                for part in shown
            ),
            buttons.MISREAD.page_turners(page, pages, serial),
            _back(chat),
        )


def open_part(chat: Chat, data: str) -> None:
    serial, place, page = buttons.OPEN_TABLE.read(data)
    _show_part(chat, _part(chat, serial, place), page)


def choose_column(chat: Chat, data: str) -> None:
    serial, place, role, column = buttons.CHOOSE_COLUMN.read(data)
    part = _part(chat, serial, place)
    if not part.table or column not in (each.index for each in part.table.columns):
        raise StaleButtonError
    chosen, taken = part.source.choices.get(part.table.name, Choice()), part.table.taken
    if role == "word":
        # Calling the meanings' column the words is a swap.
        meaning = taken.word if column == taken.meaning and len(part.table.columns) == 2 else chosen.meaning
        choice = Choice(column, None if meaning == column else meaning, left_out=False)
    else:
        choice = Choice(None if taken.word == column else taken.word, column, left_out=False)
    lead = f"{_letter(column)} 列当{'单词' if role == 'word' else '释义'}，重读了一遍。"
    _read_again(chat, part.source, part.table, choice, lead)


def leave_out(chat: Chat, data: str) -> None:
    serial, place, left_out = buttons.LEAVE_OUT.read(data)
    part = _part(chat, serial, place)
    if not part.table:
        raise StaleButtonError
    choice = replace(part.source.choices.get(part.table.name, Choice()), left_out=left_out)
    _read_again(
        chat, part.source, part.table, choice, f"{part.title} {'不要了' if left_out else '读进来了'}。"
    )


def read_otherwise(chat: Chat, data: str) -> None:
    serial, place = buttons.RUNNER_UP.read(data)
    source = next((each for each in _draft(chat).outline.sources if str(each.serial) == serial), None)
    if source is None or place >= source.readings:
        raise StaleButtonError
    lead = f"换了种读法（{place + 1}/{source.readings}）。还不对，再点「读得不对」。"
    _read_again(chat, source, Table(), Choice(runner_up=place), lead)


def words_only(chat: Chat, data: str) -> None:
    source = _part(chat, data, 0).source
    serials = {each.serial for each in _draft(chat).outline.sources if each.is_photo and source.is_photo}
    change = partial(revising.words_only, serials={source.serial, *serials}, lexicon=chat.study.lexicon)
    drafts.store(chat.study, working.revised(chat, "mend", change))
    preview.show(chat, "只留了单词，英语词的释义换成词典的了。")


def _read_again(chat: Chat, source: DraftSource, table: Table, choice: Choice, lead: str) -> None:
    if source.choices.get(table.name) == choice:  # a second tap
        raise StaleButtonError
    preview.show(chat, lead, read_with(chat, source, {table.name: choice}).page)


def read_with(chat: Chat, source: DraftSource, choices: Choices) -> Packed:
    """Reads one source of the draft again, and stores the result."""
    source = replace(source, choices=source.choices | choices)
    draft = intake.joined(chat, [_reading(chat, source)])
    drafts.store(chat.study, draft)
    return draft


def _reading(chat: Chat, source: DraftSource) -> Reading:
    if source.text:
        return intake.read_text(chat, source)
    path = intake.folder(chat) / source.copy
    if source.copy not in _draft(chat).images or not path.is_file():
        raise OwlError("这份的原件没留下来。取消了再发一次吧。")
    data = chat.slowly(("load copy", source.copy), path.read_bytes)
    return intake.read_file(chat, SentFile(source.name, len(data), data), source)


def _show_part(chat: Chat, part: _Part, page: int) -> None:
    serial, table = part.source.serial, part.table
    only_words = (buttons.WORDS_ONLY.button("只要单词，释义用词典的", serial),)
    if not table or len(table.columns) < 2:
        text = "释义读乱了的话，我可以只留单词，释义用词典的。个别的不对，回「3 改 erode 侵蚀」或「删 3」。"
        others = _other_readings(chat, part)
        again = "也可以换种读法再读一遍，对这份做过的修改会作废。" if others else ""
        chat.redraw(lines(text, again), *others, only_words, _leaving(part), _back(chat))
        return
    pages = -(-len(table.columns) // _COLUMNS_PER_PAGE)
    shown = table.columns[min(page, pages - 1) * _COLUMNS_PER_PAGE :][:_COLUMNS_PER_PAGE]

    def offer(column: int, role: str, name: str, taken: int | None) -> Button:
        label = f"{'✓ ' * (column == taken)}{_letter(column)} 列是{name}"
        return buttons.CHOOSE_COLUMN.button(label, serial, part.place, role, column)

    chat.redraw(
        paragraphs(
            f"{bold(part.title)} 哪列是单词，哪列是释义？",
            lines(*(_column_line(column, table.taken) for column in shown)),
            "点了我就重读，对这份做过的修改会作废。",
        ),
        *(
            (
                offer(each.index, "word", "单词", table.taken.word),
                offer(each.index, "meaning", "释义", table.taken.meaning),
            )
            for each in shown
        ),
        buttons.OPEN_TABLE.page_turners(page, pages, serial, part.place),
        only_words,
        (*_leaving(part), *_back(chat)),
    )


def _other_readings(chat: Chat, part: _Part) -> list[ButtonRow]:
    """A button for a PDF, or for each of the latest photos, that can be read in another way."""
    photos = [each for each in _draft(chat).outline.sources if each.is_photo]
    sources = list(enumerate(photos if part.source.is_photo else [part.source], 1))
    return [
        (
            buttons.RUNNER_UP.button(
                f"第 {number} 张换种读法" if len(sources) > 1 else "换种读法",
                source.serial,
                (runner_up(source.choices) + 1) % source.readings,
            ),
        )
        for number, source in sources[-_PARTS_PER_PAGE:]
        if source.readings > 1
    ]


def _part_in_brief(part: _Part) -> str:
    if not part.table:
        return bold(part.title)
    state = "没读" if part.table.taken.left_out else "读了"
    columns = (_column_line(column, part.table.taken) for column in part.table.columns[:3])
    return lines(f"{bold(part.title)}（{part.table.rows} 行，{state}）", *columns)


def _column_line(column: ColumnSample, taken: Choice) -> str:
    role = {taken.word: "（单词）", taken.meaning: "（释义）"}.get(column.index, "")
    cells = (shorten(" ".join(cell.split()), 16) for cell in column.cells[:_CELLS_SHOWN])
    return f"{_letter(column.index)} 列{role}：{'｜'.join(cells)}"


def _leaving(part: _Part) -> ButtonRow:
    """A source's only table is left out by cancelling."""
    if not part.table or (len(part.source.tables) == 1 and not part.table.taken.left_out):
        return ()
    left_out = part.table.taken.left_out
    label = f"{'要' if left_out else '不要'} {part.title}"
    return (buttons.LEAVE_OUT.button(label, part.source.serial, part.place, int(not left_out)),)


def _back(chat: Chat) -> ButtonRow:
    return (buttons.PREVIEW_PAGE.button("‹ 返回预览", chat.state.preview, 0),)


def _parts(stored: StoredDraft) -> list[_Part]:
    """The latest upload comes first."""
    sources = [each for each in reversed(stored.outline.sources) if each.digest]
    photo = next((each for each in sources if each.is_photo), None)
    return [
        _Part(source, place)
        for source in sources
        if source is photo or not source.is_photo
        for place in range(len(source.tables) or 1)
    ]


def _part(chat: Chat, serial: str, place: int) -> _Part:
    for part in _parts(_draft(chat)):
        if (str(part.source.serial), part.place) == (serial, place):
            return part
    raise StaleButtonError


def _draft(chat: Chat) -> StoredDraft:
    return preview.named(chat, str(chat.state.preview))


def _letter(column: int) -> str:
    """As a spreadsheet names it."""
    before, last = divmod(column, 26)
    return (_letter(before - 1) if before else "") + chr(ord("A") + last)
