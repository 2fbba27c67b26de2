"""What a typed message means: the first reading that fits wins."""

import re
from collections.abc import Callable
from datetime import timedelta

from vocab_owl.bot.conversation import (
    answering,
    boundary,
    capturing,
    commands,
    endings,
    lookup,
    passages,
    passive,
    preview,
    settings,
    shelves,
    today,
    word_card,
)
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.commands import Command
from vocab_owl.bot.conversation.replies import go
from vocab_owl.bot.conversation.state import Prompt, Round
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.capture.pasted import looks_like_word_list
from vocab_owl.core.text import bare, has_chinese
from vocab_owl.core.trainer import drafts
from vocab_owl.core.trainer.rounds import Mode

PROMPT_LIFE = timedelta(minutes=15)
_SLASH = re.compile(r"[/／]([a-z][a-z0-9_-]*)(?:@\w+)?(?:\s+|$|(?=[一-鿿]))(.*)", re.IGNORECASE | re.DOTALL)
_GIVING_UP = (
    "(?:这个词?|这题|真的?|也)*(?:不会写?|不知道|不记得|不认识|不懂|忘了|忘记了|想不起来|没印象)"
    "|跳过|下一[题个]|pass|skip"
)
_ASIDES = "好的|嗯+|ok|谢谢|等等|等一下|稍等|提示|再?说一遍|退出|结束|停"
_NEVER_MIND = ("取消", "算了", "不改了", "不加了", "不用了", "不知道", "返回")

_PROMPTS: dict[str, Callable[[Chat, str, str], bool]] = {
    settings.FLOW: settings.take_value,
    lookup.FLOW: lookup.take_value,
    capturing.FLOW: capturing.take_value,
    shelves.FLOW: shelves.take_search,
    word_card.ADD_FLOW: word_card.take_new_word,
    word_card.EDIT_FLOW: word_card.take_edit,
}


def respond(chat: Chat, text: str, prompt: Prompt | None, *, round_lapsed: bool) -> None:
    if slash := _SLASH.fullmatch(text):
        passive.dismiss(chat)
        _slash(chat, slash[1].lower(), slash[2])
        return
    command = commands.triggered_by(text)
    if prompt and not command and _answers_prompt(chat, prompt, text):
        return
    if chat.state.round and _during_question(chat, chat.state.round, text, command):
        return
    if not (command and command.name in passive.EXAM_REPLIES and not chat.state.round):
        passive.dismiss(chat)
    if preview.take_text(chat, text):
        return
    # In passive mode, a sentence that mentions 复习 is material.
    if command is None and not chat.study.learner.passive and not boundary.is_other_skill(text):
        command = commands.mentioned_in(text)
    if command:
        command.run(chat, command.argument)
    else:
        _free_text(chat, text, round_lapsed)


def _slash(chat: Chat, name: str, argument: str) -> None:
    if name in commands.BY_NAME:
        commands.BY_NAME[name](chat, argument)
    elif name.replace("_", "-") == "ielts-vocab":
        today.show(chat)
    elif name.startswith("ielts"):
        chat.say("那个命令不在我这，我只管背词。", *endings.next_steps(chat))
    else:
        commands.show_help(chat, "没有这个命令。我会的都在这：")


def _answers_prompt(chat: Chat, prompt: Prompt, text: str) -> bool:
    if chat.study.now - prompt.at > PROMPT_LIFE:
        return False
    about_the_draft = prompt.flow == capturing.FLOW and chat.state.preview
    if is_whole_message(text, _NEVER_MIND) and not about_the_draft:
        chat.say("行，不弄了。", *endings.next_steps(chat))
        return True
    return _PROMPTS[prompt.flow](chat, prompt.subject, text)


def _during_question(chat: Chat, round: Round, text: str, command: Command | None) -> bool:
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


def _free_text(chat: Chat, text: str, round_lapsed: bool) -> None:
    word, is_passive = lookup.asked_word(text), chat.study.learner.passive
    remark = (
        is_passive and "\n" not in text and text[:1].isupper()
    )  # 「PPT 做完了」 is no word with a meaning
    if looks_like_word_list(text) and not remark:
        capturing.from_text(chat, text)
    elif word:
        lookup.command(chat, word)
    elif passages.is_english(text):
        passages.reply(chat, text)
    elif is_passive and has_chinese(text):
        passive.reply(chat, text)
    elif chat.state.preview and drafts.current(chat.study):
        preview.show(chat, "这句我没看懂。这份还没确认：", changed=False)
    elif round_lapsed:
        chat.say("上一轮到凌晨 4 点就结束了，答过的都记着。", *endings.next_steps(chat))
    else:
        boundary.reply(chat, text)
