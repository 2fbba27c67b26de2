"""What a typed message means while a question is open."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.bilingual import passive
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.capture import intake, passages, preview
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go
from vocab_owl.bot.conversation.rounds import answering, asides, asking
from vocab_owl.bot.conversation.rounds.judging import typed_judgement
from vocab_owl.bot.conversation.rounds.kinds.table import kind_of
from vocab_owl.bot.conversation.rounds.state import Judgement, Round
from vocab_owl.bot.conversation.routing import Command
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.quiz import remarks
from vocab_owl.core.quiz.grading import DOUBTFUL, Grade, Verdict
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.text import has_chinese

_MIN_PASSAGE_LENGTH = 100
_MIN_TELLING_LENGTH = 4  # a shorter word is in any sentence
_MAX_ANSWER_LENGTH = 500  # a dictionary entry pasted whole still fits


def take_text(chat: Chat, round: Round, text: str, command: Command | None) -> bool:
    """False if `text` is a trigger rather than an answer."""
    if round.awaits_judgement:
        return _take_judgement(chat, round, text, command)
    if len(text) > _MAX_ANSWER_LENGTH:
        return _take_paste(chat, round, text)
    answer, grade = answering.mark_typed(chat, round, text)
    is_paste = _is_list(chat, text) or (_is_passage(text) and round.question.kind is not Kind.SENTENCE)
    can_reveal = asking.is_self_marked(chat, round)
    if _is_plainly_an_answer(grade, text, is_paste):
        _settle(chat, round, answer, grade)
    elif can_reveal and is_whole_message(text, ("看答案",)):
        answering.reveal(chat, round.token)
    elif can_reveal and is_whole_message(text, ("想起来了",)):
        answering.judge(chat, f"{round.token}:{Judgement.RIGHT}")
    elif remarks.gives_up(text):
        answering.give_up(chat, round.token)
    elif remarks.asks_for_hint(text):
        answering.hint(chat, round.token)
    elif _claims_to_know(command):
        answering.know(chat, round.token)
    elif command or (kind_of(round).opens_unasked and not passive.seems_an_answer(chat, text)):
        return False
    elif preview.take_text(chat, text):
        pass
    elif is_paste:
        _take_paste(chat, round, text)
    elif answer not in round.question.options and (request := asides.sure_request(chat, text, grade)):
        _ask_again(chat, round, text, asides.serve(chat, round.question, request))
    elif _is_no_answer(round, text, answer, grade):
        _ask_again(chat, round, text, _not_an_answer(round.question, text))
    else:
        _settle(chat, round, answer, grade)
    return True


def insist(chat: Chat, token: str) -> None:
    """What was taken for a remark was meant as the answer."""
    round = answering.open_round(chat, token)
    if not round.set_aside or round.awaits_judgement:
        raise StaleButtonError
    answer, round.set_aside = round.set_aside, ""
    answering.settle(chat, round, answer, DOUBTFUL)


def _settle(chat: Chat, round: Round, answer: str, grade: Grade) -> None:
    round.has_typed = True
    answering.settle(chat, round, answer, grade)


def _claims_to_know(command: Command | None) -> bool:
    return command is not None and command.name == "known" and not command.argument


def _take_judgement(chat: Chat, round: Round, text: str, command: Command | None) -> bool:
    judgement = Judgement.RIGHT if command and command.name == "right" else typed_judgement(text)
    if judgement:
        answering.judge(chat, f"{round.token}:{judgement}")
    elif _claims_to_know(command):
        answering.know(chat, round.token)
    elif command:
        return False
    elif preview.take_text(chat, text):
        pass
    elif _is_list(chat, text) or _is_passage(text):
        return _take_paste(chat, round, text)
    else:
        asking.ask(chat, "先判这一题：")
    return True


def _take_paste(chat: Chat, round: Round, text: str) -> bool:
    """A list or a passage is read as usual, and the question waits."""
    if kind_of(round).opens_unasked:
        return False
    if _is_list(chat, text):
        intake.from_text(chat, text)
    elif _is_passage(text):
        passages.reply(chat, text)
    asking.ask(chat, "这段不算答案，题还在。")
    return True


def _is_plainly_an_answer(grade: Grade, text: str, is_paste: bool) -> bool:
    """It then beats a trigger or a remark of the same words: 复习 for review, "help" for assist."""
    if grade.synonyms is None:
        return grade.correct
    nothing_else = (
        grade.verdict is Verdict.HALF_RIGHT and not grade.synonyms.unknown and not has_chinese(text)
    )
    return not is_paste and (grade.correct or nothing_else)  # a paste may hold two synonyms by chance


def _is_list(chat: Chat, text: str) -> bool:
    """Synonyms may come one to a line, but they come without meanings, and only a few."""
    rows = text.splitlines()
    return len(rows) > 1 and (has_chinese(text) or len(rows) > 10) and intake.is_list(chat, text)


def _is_passage(text: str) -> bool:
    return len(text) >= _MIN_PASSAGE_LENGTH and passages.is_english(text)


def _is_no_answer(round: Round, text: str, answer: str, grade: Grade) -> bool:
    question = round.question
    if answer in question.options:
        return False
    if kind_of(round).takes_only_options:
        return True
    if grade.verdict is Verdict.OFF_TOPIC:
        return True
    if question.kind in (Kind.PHRASE, Kind.SENTENCE):
        # Nearly any English may be meant, and the learner judges it.
        return grade == DOUBTFUL and remarks.is_remark(text) and not _is_like_the_model(question, text)
    if grade.spelling and not has_chinese(question.entry.word):
        return False  # "wait" is no remark where the word is weight
    return remarks.is_remark(text) or (bool(question.options) and text.isdigit())


def _is_like_the_model(question: Question, text: str) -> bool:
    telling = (word for word in question.solution.split() if len(word) >= _MIN_TELLING_LENGTH)
    return any(find_word(word, text) for word in (question.entry.word, *telling))


def _not_an_answer(question: Question, text: str) -> str:
    wanted = ""
    if question.kind in (Kind.PHRASE, Kind.SENTENCE):
        wanted = "这题要写英文。" if has_chinese(text) else ""
    elif question.wants_word and not question.options and not remarks.is_remark(text):
        wanted = "这题要写英文同义词。" if question.kind is Kind.SYNONYMS else "这题只写那个词。"
    return f"这句不算答案，题还在。{wanted}"


def _ask_again(chat: Chat, round: Round, text: str, lead: str) -> None:
    question = round.question
    could_be_meant = not question.wants_word and not question.options and has_chinese(text)
    round.set_aside = text if could_be_meant and len(text) <= remarks.MAX_ANSWER_LENGTH else ""
    insisting = (buttons.INSIST.button("这就是答案", round.token),) if round.set_aside else ()
    asking.ask(chat, lead, (*insisting, go("今天到这", "stop")))
