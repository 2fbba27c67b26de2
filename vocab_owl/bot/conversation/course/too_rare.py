"""「太偏了」: dropping a course word, which also makes the course more common."""

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.buttons import GO, Action, Number, StaleButtonError
from vocab_owl.bot.conversation.cards import course_card
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Button, Remark, in_rows, lines
from vocab_owl.bot.conversation.rounds import answering, asking
from vocab_owl.bot.conversation.rounds.kinds.table import kind_of
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.store.tables import Word
from vocab_owl.core.text import bare, shorten
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning import course

PHRASING = "(?:这个?词?)?也?(?:太|有点)(?:偏僻?|生僻|冷门)|([a-z]{2,30})(?:这个?词)?也?太(?:偏僻?|生僻|冷门)"
DROP = Action("rare", tuple[Number])


def command(chat: Chat, argument: str) -> None:
    """For the word that is named, or else the open question's. With neither, it lists today's."""
    study, round, name = chat.study, chat.state.round, argument.strip()
    if name:
        word = records.by_name(study, name) or _todays_phrase(chat, name)
    else:
        word = records.by_id(study, round.question.word_id) if round else None
    if word:
        _drop(chat, word)
    elif name:
        asking.ask(chat, f"你没在背 {shorten(name, 60)}，不用管它。")
    elif round:
        asking.ask(chat, "这题不是课程里的词，不会就点「不会」。")
    elif offers := [_button(each) for each in course.todays_words(study) if course.is_course_word(each)]:
        chat.say("哪个太偏？点一下就换掉。", *in_rows(offers, 3))
    else:
        chat.say("哪个太偏？这样说：wallaby 太偏了", *footers.next_steps(chat))


def press(chat: Chat, data: str) -> None:
    [word_id] = DROP.read(data)
    word = records.by_id(chat.study, word_id)
    if word is None:
        raise StaleButtonError
    if chat.state.round and chat.state.round.question.word_id == word_id:
        chat.pressed_question = chat.pressed
    _drop(chat, word)


def _button(word: Word) -> Button:
    return DROP.button(word.entry.word, word.id)


def _todays_phrase(chat: Chat, name: str) -> Word | None:
    """A trigger is read without its spaces, so "account for" arrives as one word."""
    return next((word for word in course.todays_words(chat.study) if bare(word.key) == name), None)


def _drop(chat: Chat, word: Word) -> None:
    name, word_id, round = word.entry.word, word.id, chat.state.round
    if not course.is_course_word(word):
        asking.ask(
            chat,
            f"{name} 是你自己加的，我不乱扔。不想背就删掉它。",
            GO.if_it_fits("看这个词", f"lookup {name}"),
        )
        return
    replacements = course.drop_as_too_rare(chat.study, word)
    # The day shows a new word's card when its turn comes.
    shown = [] if round and round.in_day else replacements
    cards = [course_card(new.entry, chat.study.lexicon) for new in shown]
    said = lines(f"行，{name} 不背了，以后多挑常见的。{'换一个：' if cards else ''}", *cards)
    if round is None:
        chat.say(said, *footers.next_steps(chat))
        return
    kind_of(round).declare_known(round, [new.id for new in replacements])
    _leave_out(round, word_id)
    if round.question.word_id == word_id:
        round.last = None
        answering.advance(chat, round, Remark(said))
    else:
        asking.ask(chat, said)


def _leave_out(round: Round, word_id: int) -> None:
    to_come = slice(round.position + 1, None)
    round.questions[to_come] = [each for each in round.questions[to_come] if each.word_id != word_id]
