"""Taking an answer: each verdict carries the next question."""

import re

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.cards import course_card
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.kinds.base import Attempt
from vocab_owl.bot.conversation.rounds.kinds.table import kind_of
from vocab_owl.bot.conversation.rounds.state import (
    Answered,
    Asked,
    Judged,
    Judgement,
    Result,
    Retried,
    Revealed,
    Round,
)
from vocab_owl.bot.conversation.rounds.wording.table import wording_of
from vocab_owl.bot.conversation.rounds.wording.verdicts import another_try
from vocab_owl.bot.conversation.study import path
from vocab_owl.core.quiz.grading import RIGHT, Grade, Verdict
from vocab_owl.core.quiz.marking import Outcome
from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.text import bare
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.practice import answers

_OPTION_NAMES = ("1a一", "2b二", "3c三", "4d四")
_OPTION_NAME = re.compile("(?:我?选)?第?([0-9a-d一二三四])[个项]?吧?")


def open_round(chat: Chat, token: str) -> Round:
    """The round whose open question a button names. The push's round opens when it is first tapped."""
    state = chat.state
    if state.pushed and state.pushed.token == token and state.pushed.on == chat.study.today:
        asking.close(chat)
        state.round, state.pushed = state.pushed, None
    if state.round is None or state.round.token != token:
        raise StaleButtonError
    chat.pressed_question = chat.pressed
    return state.round


def mark_typed(chat: Chat, round: Round, text: str) -> tuple[str, Grade]:
    """The answer that `text` gives, which may name an option or finish half an answer, and its grade."""
    options, typed = round.question.options, bare(text)
    by_text = [option for option in options if bare(option) == typed]
    named = _OPTION_NAME.fullmatch(typed)
    by_place = [
        option for option, names in zip(options, _OPTION_NAMES, strict=False) if named and named[1] in names
    ]
    answer = next(iter(by_text + by_place), text)
    grade = answers.mark(chat.study, round.question, answer, retried=round.retry is not None)
    if round.so_far and grade.verdict not in (Verdict.RIGHT, Verdict.OFF_TOPIC):
        answer = f"{round.so_far}，{text}"
        grade = answers.mark(chat.study, round.question, answer, retried=True)
    return answer, grade


def settle(chat: Chat, round: Round, answer: str, grade: Grade) -> None:
    """Gives another try, puts the answer to the learner's judgement, or takes it."""
    match grade.verdict:
        case Verdict.HALF_RIGHT:
            round.stage = Retried(so_far=answer)
            asking.ask(chat, another_try(round.question, grade))
        case Verdict.NEAR:
            # In a gap, another word that fits must not use up the retry for the form.
            fits = grade.spelling and grade.spelling.outcome is Outcome.OTHER_WORD
            round.stage = Asked() if fits and round.question.kind is Kind.GAP else Retried(so_far="")
            asking.ask(chat, another_try(round.question, grade))
        case Verdict.DOUBTFUL:
            round.stage = Judged(answer, round.retry)
            asking.ask(chat)
        case _:
            _take(chat, round, Attempt(answer, grade))


def pick(chat: Chat, data: str) -> None:
    token, index = buttons.PICK.read(data)
    round = _awaiting_answer(chat, token)
    answer = dict(enumerate(round.question.options)).get(index)
    if answer is None:
        raise StaleButtonError
    settle(chat, round, answer, answers.mark(chat.study, round.question, answer))


def give_up(chat: Chat, token: str) -> None:
    round = open_round(chat, token)
    _take(chat, round, Attempt("", _owned_miss(chat, round)))


def hint(chat: Chat, token: str) -> None:
    round = _awaiting_answer(chat, token)
    if refusal := kind_of(round).why_no_hint:
        asking.ask(chat, refusal)
    else:
        round.hinted = True
        asking.ask(chat, f"提示：{wording_of(round.question).hint(chat, round.question)}")


def reveal(chat: Chat, token: str) -> None:
    round = _awaiting_answer(chat, token)
    round.stage = Revealed(round.retry)
    asking.ask(chat)


def judge(chat: Chat, data: str) -> None:
    token, judgement = buttons.JUDGE.read(data)
    round = open_round(chat, token)
    if not (round.awaits_judgement or asking.is_self_marked(chat, round)):
        raise StaleButtonError
    if judgement is Judgement.NO_ANSWER:
        round.stage = round.retry or Asked()
        asking.ask(chat, "行，当你没说。")
    else:
        answer = round.stage.answer if isinstance(round.stage, Judged) else ""
        grade = RIGHT if judgement is Judgement.RIGHT else _owned_miss(chat, round)
        _take(chat, round, Attempt(answer, grade, self_judged=True))


def know(chat: Chat, token: str) -> None:
    round = open_round(chat, token)
    kind = kind_of(round)
    if kind.why_not_known:
        asking.ask(chat, kind.why_not_known)
        return
    word = records.by_id(chat.study, round.question.word_id)
    if word is None:
        round.last = None
        advance(chat, round, Remark("行，跳过。"))
        return
    replacements = course.mark_known(chat.study, [word])
    round.last = Answered(token, known=word.id)
    chat.undoable(buttons.UNDO_ANSWER.button("撤销", token))
    kind.declare_known(round, [new.id for new in replacements])
    # The day shows a new word's card when its turn comes.
    cards = [] if round.in_day else [course_card(new.entry, chat.study.lexicon) for new in replacements]
    moved = f"行，{word.entry.word} 进熟词库。{'换一个：' if cards else ''}"
    advance(chat, round, Remark(lines(moved, *cards)))


def skip_part(chat: Chat, token: str) -> None:
    path.skip(chat, open_round(chat, token))


def advance(chat: Chat, round: Round, verdict: Remark) -> None:
    """Says the verdict, and with it the next question or the round's ending."""
    round.go_to(round.position + 1)
    if not round.finished:
        asking.ask(chat, *verdict)
        return
    asking.close(chat)
    if opening := kind_of(round).next_round(chat, round):
        asking.follow_with(chat, verdict, opening)
    elif round.in_day:
        path.go_on(chat, verdict, after=round)
    else:
        ending = kind_of(round).ending(chat, round)
        said = {button.label for button in verdict.buttons}
        offers = tuple(button for button in ending.buttons if button.label not in said)
        text = paragraphs(verdict.text, ending.text)
        asking.show_closing(chat, text, verdict.buttons, offers, *footers.next_steps(chat))


def _awaiting_answer(chat: Chat, token: str) -> Round:
    round = open_round(chat, token)
    if round.awaits_judgement:
        raise StaleButtonError
    return round


def _owned_miss(chat: Chat, round: Round) -> Grade:
    """A miss that the learner owns up to still gets credit for a synonym given earlier."""
    earlier = answers.mark(chat.study, round.question, round.so_far).synonyms if round.so_far else None
    return Grade(Verdict.WRONG, synonyms=earlier)


def _take(chat: Chat, round: Round, attempt: Attempt) -> None:
    kind, question, correct = kind_of(round), round.question, attempt.grade.correct
    chat.state.last_round = None
    if not correct:
        chat.state.last_miss = None  # a kind whose misses can be disputed names this one
    chat.undoable(buttons.UNDO_ANSWER.button("撤销", round.token))
    effect = kind.record(chat, round, attempt)
    chosen = question.solution if correct else attempt.answer
    pick = chosen if chosen in question.options else ""
    round.results.append(Result(round.position, correct, effect.review_id, pick))
    round.last = Answered(round.token, effect.review_id, effect.before, round.hinted, effect.now_known)
    verdict = kind.verdict(chat, round, attempt, effect)
    kind.add_questions(chat, round)
    advance(chat, round, verdict)
