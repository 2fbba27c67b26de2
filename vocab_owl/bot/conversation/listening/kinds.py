"""The rounds of listening, and the day's part by ear."""

from dataclasses import replace

from vocab_owl.bot.conversation import buttons, voice
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening import hearing
from vocab_owl.bot.conversation.listening.list_score import standing
from vocab_owl.bot.conversation.replies import Remark, go, lines
from vocab_owl.bot.conversation.rounds.kinds.base import Attempt, Opening, RoundKind, list_of_misses
from vocab_owl.bot.conversation.rounds.state import Answered, Round
from vocab_owl.bot.conversation.study.part import Part
from vocab_owl.core.listening.questions import by_eye
from vocab_owl.core.trainer.by_ear import list_dictation, listening
from vocab_owl.core.trainer.library import books
from vocab_owl.core.trainer.practice.answers import Effect
from vocab_owl.core.trainer.practice.modes import Mode

HOW_TO_ANSWER = "听句子，填空里那个词，单复数也算分。"


class UndoOnly(RoundKind):
    """There is one right spelling, so a miss cannot be disputed. A slip of the thumb is taken back."""

    offers_known = False

    def verdict(self, chat: Chat, round: Round, attempt: Attempt, effect: Effect) -> Remark:
        text = super().verdict(chat, round, attempt, replace(effect, stubborn=False)).text
        if attempt.grade.correct:
            return Remark(text)
        chat.state.last_miss = None
        return Remark(text, (buttons.UNDO_ANSWER.button("撤销", round.token),))


class ListeningAnswers(UndoOnly):
    """A right answer is only logged. A miss makes the word the learner's own."""

    can_be_skipped = True

    def record(self, chat: Chat, round: Round, attempt: Attempt) -> Effect:
        word = None if attempt.grade.correct else listening.take_on(chat.study, round.question.entry)
        round.questions[round.position] = replace(round.question, word_id=word.id if word else None)
        return super().record(chat, round, attempt)

    def take_back(self, chat: Chat, round: Round, last: Answered) -> bool:
        if taken_back := super().take_back(chat, round, last):
            listening.drop_if_never_missed(chat.study, round.questions[round.results[-1].position].entry)
        return taken_back

    def ending(self, chat: Chat, round: Round) -> Remark:
        ending = super().ending(chat, round)
        return Remark(ending.text, (*ending.buttons, go("再来一轮", "dictation 高频")))


class NumberDictation(UndoOnly):
    def ending(self, chat: Chat, round: Round) -> Remark:
        ending = super().ending(chat, round)
        return Remark(ending.text, (*ending.buttons, go("再来一轮", "dictation 数字")))


class RecentWords(RoundKind):
    def ending(self, chat: Chat, round: Round) -> Remark:
        ending = super().ending(chat, round)
        return Remark(ending.text, (*ending.buttons, go("听写别的", "dictation 词表")))


class ListDictation(UndoOnly):
    def record(self, chat: Chat, round: Round, attempt: Attempt) -> Effect:
        with list_dictation.changing_score(chat.study, round.subject) as score:
            score.add(round.question.entry.key, attempt.grade.correct)
        return super().record(chat, round, attempt)

    def take_back(self, chat: Chat, round: Round, last: Answered) -> bool:
        if taken_back := super().take_back(chat, round, last):
            with list_dictation.changing_score(chat.study, round.subject) as score:
                score.take_back(round.questions[round.results[-1].position].entry.key)
        return taken_back

    def ending(self, chat: Chat, round: Round) -> Remark:
        for chosen in books.find(chat.study, round.subject):
            score = standing(list_dictation.dictation_of(chat.study, chosen))
            return Remark(lines(score.text, list_of_misses(round)), score.buttons)
        return super().ending(chat, round)  # the list was renamed or deleted meanwhile


def _left_today(chat: Chat) -> int:
    return len(listening.next_answers(chat.study, _wanted_today(chat)))


def _todays_round(chat: Chat) -> Opening | None:
    questions = listening.next_answers(chat.study, _wanted_today(chat))
    if not questions:
        return None
    if hearing.hears(chat):
        return Opening(Round(Mode.LISTENING, questions), HOW_TO_ANSWER)
    return Opening(Round(Mode.LISTENING, list(map(by_eye, questions))))


def _wanted_today(chat: Chat) -> int:
    return listening.answers_left_today(chat.study) if voice.is_at_hand(chat) else 0


BY_EAR = Part("听力", Mode.LISTENING, _left_today, _todays_round)
