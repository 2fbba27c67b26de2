"""How a phrase, a correction and a whole sentence are asked and answered."""

import re
from functools import partial

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import bold, lines
from vocab_owl.bot.conversation.rounds.state import Judged, Round
from vocab_owl.bot.conversation.rounds.wording.base import Wording
from vocab_owl.bot.conversation.writing import checking
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.text import bare
from vocab_owl.core.trainer import records
from vocab_owl.core.writing.model_comment import model_comment


class PhraseWording(Wording):
    """A question with a `wording` is a correction: its cue is the learner's sentence with that fault."""

    def prompt(self, chat: Chat, round: Round) -> str:
        question = round.question
        if question.wording:
            marked = question.cue.replace(question.wording, bold(question.wording), 1)
            return lines(f"你写过这句，把「{question.wording}」改对：", marked)
        return f"写成英文：{bold(question.cue)}（{_word_to_use(chat, question)}）"

    def hint(self, chat: Chat, question: Question) -> str:
        return re.sub(r"(?<=[A-Za-z])[a-z']+", "…", question.solution)

    def solution(self, chat: Chat, question: Question) -> str:
        stage = chat.state.round.stage if chat.state.round else None
        if not isinstance(stage, Judged):
            return question.solution
        return lines(f"参考：{bold(question.solution)}", *self.feedback(chat, question, stage.answer))

    def feedback(self, chat: Chat, question: Question, answer: str) -> list[str]:
        """What may help the learner to judge their answer."""
        return checking.sentence_lines(chat, answer)

    def right(self, chat: Chat, question: Question, grade: Grade, answer: str) -> str:
        is_the_model = bare(answer) == bare(question.solution)
        return "✓ 对" if is_the_model else f"✓ 对。参考：{bold(question.solution)}"

    def wrong(self, chat: Chat, question: Question, grade: Grade, answer: str, consequence: str) -> str:
        return lines(f"✗ {grade.note}可以这么写：{bold(question.solution)}", consequence)

    def example(self, chat: Chat, question: Question) -> str:
        return ""

    def in_brief(self, question: Question) -> str:
        return question.solution


class SentenceWording(PhraseWording):
    def prompt(self, chat: Chat, round: Round) -> str:
        return lines(f"整句写成英文（{_word_to_use(chat, round.question)}）：", bold(round.question.cue))

    def hint(self, chat: Chat, question: Question) -> str:
        used = find_word(question.entry.word, question.solution)
        opening = " ".join(question.solution.split()[:2])
        return f"用 {used[0] if used else question.entry.word}，开头是 {opening} …"

    def feedback(self, chat: Chat, question: Question, answer: str) -> list[str]:
        word, model = question.entry.word, chat.tools.model
        found = super().feedback(chat, question, answer)
        if not find_word(word, answer):
            found.append(f"· 你的句子里没有 {word}")
        if model and (comment := chat.slowly("comment", partial(model_comment, model, question, answer))):
            found.append(f"模型点评（不算分）：{comment}")
        return [*found, "意思到了、词用对了就算对，不必一字不差。"]

    def in_brief(self, question: Question) -> str:
        return question.entry.word


def _word_to_use(chat: Chat, question: Question) -> str:
    """A word that the learner has studied is theirs to recall."""
    held = records.by_name(chat.study, question.entry.word)
    if held and held.started_on:
        return f"用上 {question.entry.word[0]} 开头的那个词"
    return f"用上 {question.entry.word}"
