"""What a typed message means while a question is open."""

from vocab_owl.bot.conversation.bilingual import passive
from vocab_owl.bot.conversation.capture import preview
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go
from vocab_owl.bot.conversation.rounds import answering
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.routing import Command
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.text import bare
from vocab_owl.core.trainer.practice.rounds import Mode

_GIVING_UP = (
    "(?:这个词?|这题|真的?|也)*(?:不会写?|不知道|不记得|不认识|不懂|忘了|忘记了|想不起来|没印象)"
    "|跳过|下一[题个]|pass|skip"
)
_ASIDES = "好的|嗯+|ok|谢谢|等等|等一下|稍等|提示|再?说一遍|退出|结束|停"


def take_text(chat: Chat, round: Round, text: str, command: Command | None) -> bool:
    """False if `text` is a trigger rather than an answer."""
    answer, grade = answering.mark_typed(chat, round, text)
    if grade.correct:
        answering.settle(chat, round, answer, grade)
    elif is_whole_message(text, (), _GIVING_UP):
        answering.give_up(chat, round.token)
    elif command and command.name == "known" and not command.argument:
        answering.know(chat, round.token)
    elif command or (round.mode is Mode.PASSIVE and not passive.seems_an_answer(chat, text)):
        return False
    elif preview.take_text(chat, text):
        pass
    elif (
        not bare(text) or is_whole_message(text, (), _ASIDES) or (round.question.options and answer.isdigit())
    ):
        answering.ask(chat, "这不算答案。不会就说「不会」。", (go("今天到这", "stop"),))
    else:
        answering.settle(chat, round, answer, grade)
    return True
