"""The day's words, and swapping out those that the learner knows."""

from collections.abc import Sequence
from itertools import groupby

from vocab_owl.bot.conversation import buttons, footers, voice
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.cards import (
    GUESS_MARK,
    TRACK_NAMES,
    bank_word,
    brief_meaning,
    course_card,
    folded_translations,
)
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, bold, go, in_rows, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.study import day_plan, proposals
from vocab_owl.bot.conversation.study.proposals import Proposal
from vocab_owl.bot.conversation.study.state import Ticks
from vocab_owl.core.store.tables import Word
from vocab_owl.core.text import bare
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.levels.estimate import is_placed
from vocab_owl.core.trainer.planning import agenda, course, standing
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.records import COURSE_BOOK
from vocab_owl.core.trainer.transfer import folder

REVIEW_ONLY, ANYWAY = "只复习", "新词"  # /today's arguments
MAX_MESSAGES = 3
WEAKEST_SHOWN = 10
_CARDS_PER_MESSAGE = 5
_TICK_THEM = "勾上你认识的，我换新的。"


def show(chat: Chat, argument: str) -> None:
    study, coaching = chat.study, chat.state.coaching
    asking.close(chat)
    warning = footers.take_in_folder(chat)
    day_plan.prepare(chat)
    proposal, asked = proposals.pending(chat), bare(argument)
    if proposal.text and standing.past_exam(study):
        chat.say(lines(proposal.text, warning), *proposal.rows)
    elif asked == REVIEW_ONLY:
        coaching.no_new_words_on = study.today
        given = "今天的新词已经给了，先放着。" if course.todays_words(study) else "今天不上新词，明天照常。"
        chat.say(
            lines(f"行，只复习。{given}", proposal.text, warning), *footers.next_steps(chat), *proposal.rows
        )
    elif course.todays_words(study) or not _holds_back(chat, asked == ANYWAY, warning, proposal):
        _show_words(chat, warning, proposal)


def _holds_back(chat: Chat, insisted: bool, warning: str, proposal: Proposal) -> bool:
    """Says what takes the place of new words today, if anything does."""
    study, coaching = chat.study, chat.state.coaching
    anyway = go("还是要新词", f"today {ANYWAY}")
    if standing.is_closing(study) and coaching.weakest_shown_on != study.today and not insisted:
        weakest = agenda.weakest_words(study, WEAKEST_SHOWN)
    else:
        weakest = []
    choices: ButtonRow
    if weakest:
        coaching.weakest_shown_on = study.today
        text = paragraphs(
            f"{footers.countdown(chat)}先补最弱的 {len(weakest)} 个：", lines(*map(_brief_card, weakest))
        )
        choices = go("考最弱的词", "review 最弱"), anyway
    elif not study.learner.words_a_day:
        text, choices = "新词停着，现在只复习。", (go("恢复新词", "plan 每天词数"),)
    elif coaching.no_new_words_on == study.today and not insisted:
        text, choices = "说好今天只复习的。", (anyway,)
    else:
        return False
    chat.say(
        paragraphs(text, lines(proposal.text, warning)), choices, footers.review_button(chat), *proposal.rows
    )
    return True


def give(chat: Chat) -> course.TodaysWords | None:
    if given := course.give_words(chat.study):
        folder.request_write(chat.study)
        chat.state.coaching.first_words_on = chat.state.coaching.first_words_on or chat.study.today
    return given


def _show_words(chat: Chat, warning: str, proposal: Proposal) -> None:
    given = give(chat)
    if given is None:
        done = "内置课程全部背完了，厉害。复习照常；想接着学，发我你自己的词表，或者换本词书。"
        chat.say(
            lines(done, proposal.text, warning),
            (go("换词书", "book"), go("录入词表", "capture")),
            footers.review_button(chat),
            *proposal.rows,
        )
        return
    skipped = chat.state.day_of(chat.study.today).skipped
    if Mode.CONFIRM not in skipped:  # once its card is read, a right tap shows nothing
        skipped.append(Mode.CONFIRM)
    finished = f"《{given.finished_book}》背完了，回到内置课程。" if given.finished_book else ""
    title = lines(finished, f"{bold(f'Day {given.day}')} · {len(given.words)} 个新词")
    offer = proposal if proposal.text else proposals.exam_question(chat)
    footer = lines(footers.reminders(chat), warning, "看完点「学新词」过一遍。", offer.text)
    *first, (heading, words) = _groups(chat, given.words)
    for each_heading, each_words in first:
        chat.say(paragraphs(title, each_heading, cards(chat, each_words)), *sound_rows(chat, each_words))
        title = ""
    chat.say(
        paragraphs(title, heading, cards(chat, words), footer),
        *_closing_rows(chat),
        *sound_rows(chat, words),
        *offer.rows,
    )


def open_ticks(chat: Chat, _argument: str) -> None:
    words = course.todays_words(chat.study)
    if not words:
        chat.say("认识哪个？这样说：我认识 erode", *footers.next_steps(chat))
        return
    chat.state.ticks = Ticks(chat.state.next_serial(), [word.id for word in words])
    chat.say(_TICK_THEM, *_tick_rows(chat, chat.state.ticks))


def tick(chat: Chat, data: str) -> None:
    serial, word_id = buttons.TICK.read(data)
    ticks = _named(chat, serial)
    ticks.ticked = [each for each in ticks.word_ids if (each in ticks.ticked) != (each == word_id)]
    chat.redraw(_TICK_THEM, *_tick_rows(chat, ticks))


def swap(chat: Chat, serial: str) -> None:
    words = _held(chat, _named(chat, serial).ticked)
    chat.state.ticks = None
    if words:
        declare_known(chat, words)
    else:
        chat.say("一个都不换，行。", *_closing_rows(chat))


def declare_known(chat: Chat, words: Sequence[Word]) -> None:
    warning = footers.take_in_folder(chat)
    new = course.mark_known(chat.study, words)
    moved = f"{'、'.join(word.entry.word for word in words)} 进熟词库。{'换成：' if new else ''}"
    rows = (*_closing_rows(chat), *sound_rows(chat, new)) if new else footers.next_steps(chat)
    chat.say(paragraphs(moved, cards(chat, new), warning), *rows)


def _groups(chat: Chat, words: list[Word]) -> list[tuple[str, list[Word]]]:
    def heading(word: Word) -> str:
        listed = bank_word(word.entry, chat.study.lexicon)
        return f"【{TRACK_NAMES[listed.track]}】" if listed and word.book == COURSE_BOOK else ""

    groups = [(name, list(members)) for name, members in groupby(words, heading)]
    if len(groups) == MAX_MESSAGES and all(name for name, _ in groups):
        return groups
    size = max(_CARDS_PER_MESSAGE, -(-len(words) // MAX_MESSAGES))
    return [("", words[start : start + size]) for start in range(0, len(words), size)] or [("", [])]


def cards(chat: Chat, words: Sequence[Word], *, explains_each: bool = True) -> str:
    lexicon = chat.study.lexicon
    shown = (
        course_card(word.entry, lexicon, explains=explains_each or word is words[0])
        + (GUESS_MARK if word.unchecked else "")
        for word in words
    )
    return paragraphs(*shown, folded_translations([word.entry for word in words], lexicon))


def _brief_card(word: Word) -> str:
    return f"{bold(word.entry.word)} {brief_meaning(word.entry, 24)}"


def sound_rows(chat: Chat, words: Sequence[Word]) -> tuple[ButtonRow, ...]:
    return in_rows(voice.buttons(chat, *(word.entry for word in words)), 3)


def _closing_rows(chat: Chat) -> tuple[ButtonRow, ...]:
    to_place = chat.state.coaching.first_words_on == chat.study.today and not is_placed(chat.study)
    placement = (go("测词汇量", "placement"),) if to_place else ()
    return (
        (go("学新词", "learn"), go("考我", "quiz")),
        (go("有认识的，换掉", "known"), go("太偏了", "rare"), *placement),
        footers.review_button(chat),
    )


def _tick_rows(chat: Chat, ticks: Ticks) -> tuple[ButtonRow, ...]:
    boxes = [
        buttons.TICK.button(
            f"{'☑' if word.id in ticks.ticked else '☐'} {word.entry.word}", ticks.serial, word.id
        )
        for word in _held(chat, ticks.word_ids)
    ]
    done = buttons.SWAP.button(
        f"完成，换掉这 {len(ticks.ticked)} 个" if ticks.ticked else "完成", ticks.serial
    )
    return *in_rows(boxes, 2), (done,)


def _held(chat: Chat, word_ids: Sequence[int]) -> list[Word]:
    return [word for word_id in word_ids if (word := records.by_id(chat.study, word_id))]


def _named(chat: Chat, serial: str) -> Ticks:
    ticks = chat.state.ticks
    if ticks is None or str(ticks.serial) != serial:
        raise StaleButtonError
    return ticks
