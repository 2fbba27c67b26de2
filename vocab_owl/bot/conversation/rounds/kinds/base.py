"""A round whose answers are logged, as in a quiz. Every other kind overrides what it does differently."""

from dataclasses import dataclass

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, Remark, lines
from vocab_owl.bot.conversation.rounds import sentences
from vocab_owl.bot.conversation.rounds.state import Answered, Round
from vocab_owl.bot.conversation.rounds.wording import verdicts
from vocab_owl.bot.conversation.rounds.wording.table import wording_of
from vocab_owl.bot.conversation.study import advice
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.trainer.planning.signals import signals
from vocab_owl.core.trainer.practice import answers
from vocab_owl.core.trainer.practice.answers import Effect

_MAY_BE_RIGHT = "（这个释义是猜的。你没错的话，点「我答对了」）"
_WITH_A_HINT = "（用了提示，只算半会）"


@dataclass(frozen=True, slots=True)
class Attempt:
    """An answer that stands."""

    answer: str  # empty where the learner gave none
    grade: Grade
    self_judged: bool = False


@dataclass(frozen=True, slots=True)
class Opening:
    """A round that is about to begin."""

    round: Round
    lead: str = ""  # said above its first question
    cards: str = ""  # to be read first, and to stay on the screen
    card_rows: tuple[ButtonRow, ...] = ()


class RoundKind:
    always_by_tap = False
    takes_only_options = False
    opens_unasked = False  # so it may be ignored, and leaves 「撤销」 alone
    can_be_skipped = False  # as a part of the day
    offers_known = True
    why_no_hint = ""
    why_not_known = ""

    def buttons(self, chat: Chat, round: Round) -> ButtonRow:
        """Any that its questions have beyond the usual."""
        return ()

    def record(self, chat: Chat, round: Round, attempt: Attempt) -> Effect:
        return answers.record(
            chat.study,
            round.mode,
            round.question,
            attempt.answer,
            attempt.grade,
            hinted=round.hinted,
            self_judged=attempt.self_judged,
        )

    def verdict(self, chat: Chat, round: Round, attempt: Attempt, effect: Effect) -> Remark:
        study, question, wording = chat.study, round.question, wording_of(round.question)
        if attempt.grade.correct:
            text = wording.right(chat, question, attempt.grade, attempt.answer)
            hinted = _WITH_A_HINT if round.hinted and effect.before else ""
            return Remark(lines(text, verdicts.news(question, effect), hinted))
        chat.state.last_miss = effect.review_id
        disputable = bool(attempt.answer) and not attempt.self_judged
        text = lines(
            wording.wrong(chat, question, attempt.grade, attempt.answer, verdicts.consequence(study, effect)),
            verdicts.taught_afresh(question.entry, study.lexicon)
            if effect.stubborn
            else wording.example(chat, question),
            _MAY_BE_RIGHT if disputable and question.guessed else "",
        )
        return Remark(text, _after_miss(chat, round, effect, disputable=disputable))

    def add_questions(self, chat: Chat, round: Round) -> None:
        """Called after each answer, for a round whose next questions depend on it."""

    def declare_known(self, round: Round, replacements: list[int]) -> None:
        """Called after 「我认识」, with the words that joined the day in its place."""

    def take_back(self, chat: Chat, round: Round, last: Answered) -> bool:
        """Undoes `record` and `add_questions`. False if it is too late."""
        return answers.undo(chat.study, last.review_id, last.before)

    def next_round(self, chat: Chat, round: Round) -> Opening | None:
        """The round that follows at once, if one does."""
        return None

    def ending(self, chat: Chat, round: Round) -> Remark:
        answered, right = len(round.results), sum(result.correct for result in round.results)
        score = "全对，不错嘛。" if answered > 1 and right == answered else f"对了 {right} 题。"
        left, tip = self.what_is_left(chat), advice.advice(chat)
        sentences.invite(chat, signals(chat.study).words_to_use if tip.text else ())
        text = lines(
            f"这轮 {answered} 题，{score}" if answered else "这轮结束。",
            list_of_misses(round),
            left.text,
            tip.text,
            footers.take_in_folder(chat),
        )
        return Remark(text, recap_button(round) + left.buttons + tip.buttons)

    def what_is_left(self, chat: Chat) -> Remark:
        return Remark()


def list_of_misses(round: Round) -> str:
    """A tap replaces the last verdict, so the ending shows each miss once more."""
    named = dict.fromkeys(wording_of(question).in_brief(question) for question in round.missed)
    return f"错的：{'、'.join(named)}" if named else ""


def recap_button(round: Round) -> ButtonRow:
    misses = len(round.missed)
    return (buttons.RECAP.button(f"过一遍错的 {misses} 个", round.serial),) if misses else ()


def _after_miss(chat: Chat, round: Round, effect: Effect, *, disputable: bool) -> ButtonRow:
    question = round.question
    if effect.stubborn and round.position + 1 == len(round.questions) and not round.in_day:
        sentences.invite(chat, [question.entry.word])  # with a question open, the next text is its answer
    ways_back = [buttons.OVERRULE.button("我答对了", effect.review_id)] if disputable else []
    if question.options or not disputable:  # a finger can slip
        ways_back.append(buttons.UNDO_ANSWER.button("撤销", round.token))
    return *ways_back, *(sentences.offer(question.word_id) if effect.stubborn else ())
