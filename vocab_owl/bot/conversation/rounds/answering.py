"""A round in progress: one question at a time, each verdict carrying the next."""

import re

from vocab_owl.bot.conversation import buttons, footers, voice
from vocab_owl.bot.conversation.cards import course_card
from vocab_owl.bot.conversation.chat import Chat, StaleButtonError
from vocab_owl.bot.conversation.replies import Row, lines, paragraphs
from vocab_owl.bot.conversation.rounds.asking import question_buttons, question_text, spelling_hint
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.rounds.verdicts import verdict
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.text import bare
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning import agenda, course
from vocab_owl.core.trainer.practice import answers
from vocab_owl.core.trainer.practice.rounds import Mode
from vocab_owl.core.trainer.transfer import folder

_OPTION_NAMES = ("1a一", "2b二", "3c三", "4d四")
_OPTION_NAME = re.compile("(?:我?选)?第?([0-9a-d一二三四])[个项]?吧?")
_LONGEST_MISS_NAME = 30
_MAY_BE_RIGHT = "（这个释义是猜的。你没错的话，点「我答对了」）"


def begin(chat: Chat, mode: Mode, questions: list[Question], lead: str = "") -> None:
    close(chat)
    guessed = records.unchecked_among(chat.study, [each.word_id for each in questions if each.word_id])
    chat.state.round = Round(chat.state.next_serial(), mode, chat.study.today, questions, guessed=guessed)
    ask(chat, lead)


def close(chat: Chat) -> None:
    if chat.state.round:
        chat.state.round = None
        folder.request_write(chat.study)


def expire(chat: Chat) -> bool:
    """Closes a round from an earlier study day, and says whether there was one."""
    lapsed = chat.state.round is not None and chat.state.round.on != chat.study.today
    if lapsed:
        close(chat)
    return lapsed


def ask(chat: Chat, lead: str = "", extra: Row = ()) -> None:
    """Shows the open question after `lead`, or else the next steps."""
    round = chat.state.round
    if round is None:
        chat.say(lead or "现在没有题。接下来？", extra, *footers.next_steps(chat))
        return
    speech = voice.speech(chat, round.question.entry) if round.question.kind is Kind.DICTATION else None
    text = paragraphs(lead, question_text(round, chat.study.lexicon))
    chat.say(text, *question_buttons(round), extra, speech=speech)


def mark_typed(chat: Chat, round: Round, text: str) -> tuple[str, Grade]:
    """The answer that `text` gives, which may name an option by number or letter, and its grade."""
    options, typed = round.question.options, bare(text)
    by_text = [option for option in options if bare(option) == typed]
    named = _OPTION_NAME.fullmatch(typed)
    by_place = [
        option for option, names in zip(options, _OPTION_NAMES, strict=False) if named and named[1] in names
    ]
    answer = next(iter(by_text + by_place), text)
    return answer, answers.mark(chat.study, round.question, answer, retried=round.retried)


def settle(chat: Chat, round: Round, answer: str, grade: Grade) -> None:
    question = round.question
    if grade.deserves_retry:
        round.retried = True
        ask(chat, f"意思对，但不是这个词。{spelling_hint(question.entry)}，再试一次。")
        return
    effect = answers.record(chat.study, round.mode, question, answer, grade.correct)
    extra = () if question.kind is Kind.COLLOCATION else voice.buttons(chat, question.entry)
    if grade.correct:
        round.right += 1
    else:
        chat.state.last_miss = effect.review_id
        short = len(question.name) <= _LONGEST_MISS_NAME
        round.misses[effect.review_id] = question.name if short else question.entry.word
        if answer:
            extra = (buttons.OVERRULE.button("我答对了", effect.review_id), *extra)
    doubt = _MAY_BE_RIGHT if answer and not grade.correct and question.word_id in round.guessed else ""
    _advance(chat, round, lines(verdict(chat.study, question, grade, effect, answer), doubt), extra)


def pick(chat: Chat, data: str) -> None:
    token, index = buttons.PICK.read(data)
    round = _named(chat, token)
    answer = dict(enumerate(round.question.options)).get(index)
    if answer is None:
        raise StaleButtonError
    settle(chat, round, answer, answers.mark(chat.study, round.question, answer))


def give_up(chat: Chat, token: str) -> None:
    settle(chat, _named(chat, token), "", Grade(correct=False))


def know(chat: Chat, token: str) -> None:
    round = _named(chat, token)
    word = records.by_id(chat.study, round.question.word_id)
    if word is None:
        _advance(chat, round, "行，跳过。")
        return
    cards = [course_card(new.entry, chat.study.lexicon) for new in course.mark_known(chat.study, [word])]
    _advance(chat, round, lines(f"行，{word.entry.word} 进熟词库。{'换一个：' if cards else ''}", *cards))


def overrule(chat: Chat, review_id: str) -> None:
    (miss,) = buttons.OVERRULE.read(review_id)
    reversal = answers.overrule(chat.study, miss)
    if reversal is None:
        raise StaleButtonError
    round = chat.state.round
    if round and round.misses.pop(miss, None):
        round.right += 1
    folder.request_write(chat.study)
    ask(chat, f"✓ 行，{reversal.word} 算你对。{'以后这样答也算。' if reversal.answer else ''}")


def overrule_last(chat: Chat, _argument: str) -> None:
    try:
        overrule(chat, str(chat.state.last_miss or 0))
    except StaleButtonError:
        ask(chat, "没有能改判的题。")


def stop(chat: Chat, _argument: str) -> None:
    close(chat)
    chat.say("行，明天见")


def _named(chat: Chat, token: str) -> Round:
    round = chat.state.round
    if round is None or round.token != token:
        raise StaleButtonError
    return round


def _advance(chat: Chat, round: Round, lead: str, extra: Row = ()) -> None:
    round.position += 1
    round.retried = False
    if round.finished:
        close(chat)
        lead = paragraphs(lead, "" if round.mode is Mode.PASSIVE else _summary(chat, round))
    ask(chat, lead, extra)


def _summary(chat: Chat, round: Round) -> str:
    answered = round.right + len(round.misses)
    perfect = "全对，不错嘛。" if answered > 1 and not round.misses else f"对了 {round.right} 题。"
    return lines(
        f"这轮 {answered} 题，{perfect}" if answered else "这轮结束。",
        f"错的：{'、'.join(round.misses.values())}" if round.misses else "",
        reviews_left(chat) if round.mode is Mode.REVIEW else "",
        footers.advice(chat),
        footers.take_in_folder(chat),
    )


def reviews_left(chat: Chat) -> str:
    left = agenda.agenda(chat.study)
    waiting = (
        f"每天最多复习 {chat.study.learner.review_cap} 个，还有 {left.waiting} 个排到后面。"
        if left.waiting
        else ""
    )
    return (f"今天还剩 {left.today} 个要复习。" if left.today else "今天的复习清完了。") + waiting
