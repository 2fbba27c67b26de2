"""The placement test. Each question depends on the answers so far, and nothing is logged."""

from vocab_owl.bot.conversation.cards import brief_meaning
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import Remark, bold, lines
from vocab_owl.bot.conversation.rounds.kinds.base import Attempt, RoundKind
from vocab_owl.bot.conversation.rounds.state import Answered, Round
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.levels import placement
from vocab_owl.core.trainer.practice.answers import Effect


class Placement(RoundKind):
    takes_only_options = True
    why_no_hint = "测词汇量没有提示，不认识就点「不会」。"
    why_not_known = "认识就选出它的意思。"

    def record(self, chat: Chat, round: Round, attempt: Attempt) -> Effect:
        return Effect(review_id=0)

    def verdict(self, chat: Chat, round: Round, attempt: Attempt, effect: Effect) -> Remark:
        entry = round.question.entry
        return Remark(f"{'✓' if attempt.grade.correct else '✗'} {entry.word}：{brief_meaning(entry)}")

    def add_questions(self, chat: Chat, round: Round) -> None:
        if len(round.results) < round.length:
            round.questions.append(placement.next_question(chat.study, _answers(round)))

    def take_back(self, chat: Chat, round: Round, last: Answered) -> bool:
        round.questions.pop()
        round.serial = chat.state.next_serial()  # retires the buttons of the question that was dropped
        return True

    def ending(self, chat: Chat, round: Round) -> Remark:
        chat.state.last_round = None  # its misses were never taught, so there is nothing to go over
        least, most = placement.finish(chat.study, _answers(round)).likely_range
        day = days.current_day(chat.study)
        since = "明天起" if day and day.words_pushed else "从今天起"
        return Remark(
            lines(
                f"测完了。你的词汇量估计在 {bold(f'{least}–{most}')} 之间。",
                f"只是估计，{len(round.results)} 道题数不清你的脑子。",
                f"{since}，课程先给你多半不会、考试又常碰到的词；之后边背边校准。",
            )
        )


def _answers(round: Round) -> placement.Answers:
    return [(round.questions[result.position], result.pick) for result in round.results]
