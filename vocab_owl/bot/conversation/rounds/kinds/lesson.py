"""A first lesson on new words, a few at a time. A missed word is asked until it is right."""

from collections.abc import Sequence
from dataclasses import replace

from vocab_owl.bot.conversation.cards import full_card
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, Remark, go, lines
from vocab_owl.bot.conversation.rounds.kinds.base import (
    Attempt,
    Opening,
    RoundKind,
)
from vocab_owl.bot.conversation.rounds.state import Answered, Round
from vocab_owl.bot.conversation.rounds.wording import verdicts
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.practice import lessons
from vocab_owl.core.trainer.practice.answers import Effect
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.study import Study


class Lesson(RoundKind):
    always_by_tap = True

    def buttons(self, chat: Chat, round: Round) -> ButtonRow:
        word = records.by_id(chat.study, round.question.word_id)
        return (go("太偏了", "rare"),) if word and course.is_course_word(word) else ()

    def verdict(self, chat: Chat, round: Round, attempt: Attempt, effect: Effect) -> Remark:
        if attempt.grade.correct:
            return super().verdict(chat, round, attempt, effect)
        opening = verdicts.miss_opening(attempt.grade, attempt.answer)
        card = full_card(round.question.entry, chat.study.lexicon)
        return Remark(lines(f"{opening}再看一眼，待会儿还问：", verdicts.mix_up(attempt.grade), card))

    def add_questions(self, chat: Chat, round: Round) -> None:
        if not round.results[-1].correct:
            options = round.question.options
            reshuffled = tuple(chat.study.rng.sample(options, len(options)))
            round.questions.append(replace(round.question, options=reshuffled))

    def declare_known(self, round: Round, replacements: list[int]) -> None:
        round.later += replacements

    def take_back(self, chat: Chat, round: Round, last: Answered) -> bool:
        undone = super().take_back(chat, round, last)
        if undone and not round.results[-1].correct:
            round.questions.pop()
        return undone

    def next_round(self, chat: Chat, round: Round) -> Opening | None:
        # The day shows each group's cards first, so it begins the next group itself.
        return None if round.in_day else first_group(chat.study, round.later, round.subject)

    def ending(self, chat: Chat, round: Round) -> Remark:
        return Remark(f"{f'《{round.subject}》' if round.subject else '今天的新词'}都学过一遍了。")


def first_group(study: Study, word_ids: Sequence[int], subject: str = "") -> Opening | None:
    """None if none of these words is left to learn."""
    questions, later = lessons.next_group(study, word_ids)
    if not questions:
        return None
    rest = f"，后面还有 {len(later)} 个" if later else ""
    return Opening(
        Round(Mode.LEARN, questions, later=later, subject=subject), f"这组 {len(questions)} 个{rest}。"
    )
