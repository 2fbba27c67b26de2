"""What a typed message means: the first reading that fits wins."""

import re

from vocab_owl.bot.conversation import boundary, buttons, commands, footers
from vocab_owl.bot.conversation.bilingual import passive
from vocab_owl.bot.conversation.capture import intake, passages, preview
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.course import topics
from vocab_owl.bot.conversation.library import lookup, word_card, word_sets
from vocab_owl.bot.conversation.preferences import exam_dates, settings
from vocab_owl.bot.conversation.replies import go
from vocab_owl.bot.conversation.requests import plain
from vocab_owl.bot.conversation.rounds import sentences, typed
from vocab_owl.bot.conversation.state import Prompt
from vocab_owl.bot.conversation.study import today
from vocab_owl.bot.conversation.triggers import is_whole_message
from vocab_owl.core.lexicon.topics import named_in
from vocab_owl.core.text import has_chinese
from vocab_owl.core.trainer.library import drafts, libraries

_SLASH = re.compile(r"[/／]([a-z][a-z0-9_-]*)(?:@\w+)?(?:\s+|$|(?=[一-鿿]))(.*)", re.IGNORECASE | re.DOTALL)
_FILE_PATH = re.compile(
    r"""["']? (?: ~?/ | \.\.?[/\\] | [a-z]:[/\\] | file:// )  # ~/  ./  C:\\
        [^\n]{1,300} \.[a-z0-9]{2,6} ["']?""",
    re.IGNORECASE | re.VERBOSE,
)
_MAX_TOPIC_NAME_LENGTH = 4
_NEVER_MIND = ("取消", "算了", "不改了", "不加了", "不用了", "不知道", "返回")


def respond(chat: Chat, text: str, prompt: Prompt | None, *, round_lapsed: bool) -> None:
    if slash := _SLASH.fullmatch(text):
        passive.dismiss(chat)
        _slash(chat, slash[1].lower(), slash[2])
        return
    command = commands.triggered_by(text)
    is_path = _FILE_PATH.fullmatch(text)
    if prompt and not (command or is_path) and _answers_prompt(chat, prompt, text):
        return
    if chat.state.round and typed.take_text(chat, chat.state.round, text, command):
        return
    if not (command and command.name in passive.EXAM_REPLIES and not chat.state.round):
        passive.dismiss(chat)
    if preview.take_text(chat, text):
        return
    if command:
        command.run(chat, command.argument)
    elif exam_dates.is_bare_date(text) and not chat.study.learner.passive:
        settings.command(chat, f"考试日期 {text}")
    elif is_path:
        chat.say("我打不开你设备上的路径。把文件本身发给我就行（终端里写 @路径）。")
    elif len(text) <= plain.MAX_REQUEST_LENGTH and (held := libraries.named(chat.study, text)):
        word_card.show(chat, held)
    elif chat.study.learner.passive and passive.is_about_code(text):
        passive.reply_to_code(chat, text)
    elif not sentences.take_advised(chat, text):
        _free_text(chat, text, round_lapsed)


def _slash(chat: Chat, name: str, argument: str) -> None:
    if name in commands.BY_NAME:
        commands.BY_NAME[name](chat, argument)
    elif name.replace("_", "-") == "ielts-vocab":
        today.show(chat, "")
    elif name.startswith("ielts"):
        chat.say("那个命令不在我这，我只管背词。", *footers.next_steps(chat))
    else:
        commands.show_help(chat, "没有这个命令。我会的都在这：")


def _answers_prompt(chat: Chat, prompt: Prompt, text: str) -> bool:
    if not prompt.is_fresh(chat.study.now):
        return False
    about_the_draft = prompt.flow == intake.FLOW and chat.state.preview
    if is_whole_message(text, _NEVER_MIND) and not about_the_draft:
        chat.say("行，不弄了。", *footers.next_steps(chat))
        return True
    if any(request.beats_a_value(text) for request in _readings(chat, text)[:1]):
        return False
    return commands.PROMPTS[prompt.flow](chat, prompt.subject, text)


def _free_text(chat: Chat, text: str, round_lapsed: bool) -> None:
    if word_sets.take_request(chat, text):
        return
    word, is_passive = lookup.asked_word(text), chat.study.learner.passive
    guesses = [] if word and has_chinese(text) else _readings(chat, text)
    # In passive mode, a sentence that mentions 复习 is material, and 「PPT 做完了」 is no entry.
    is_material = is_passive and "\n" not in text and text[:1].isupper()
    mentioned = None if is_passive or boundary.is_other_skill(text) else commands.mentioned_in(text)
    if guesses and guesses[0].chance >= (plain.CERTAIN if is_passive else plain.SURE):
        commands.BY_NAME[guesses[0].command](chat, guesses[0].argument)
    elif mentioned:
        mentioned.run(chat, mentioned.argument)
    elif intake.is_list(chat, text) and not is_material:
        intake.from_text(chat, text)
    elif word:
        lookup.command(chat, text)
    elif passages.is_english(text):
        passages.reply(chat, text)
    elif is_passive and has_chinese(text):
        passive.reply(chat, text)
    else:
        _not_understood(chat, text, guesses, round_lapsed)


def _readings(chat: Chat, text: str) -> list[plain.Request]:
    lexicon = chat.study.lexicon
    return (
        chat.slowly(("requests", text), lambda: plain.readings(text, lexicon))
        if plain.may_be_one(text)
        else []
    )


def _not_understood(chat: Chat, text: str, guesses: list[plain.Request], round_lapsed: bool) -> None:
    offers = [
        buttons.GO.if_it_fits(guess.label, f"{guess.command} {guess.argument}".strip())
        or (go(guess.label, guess.command),)
        for guess in guesses
    ]
    if round_lapsed:
        chat.say("上一轮到凌晨 4 点就结束了，答过的都记着。", *footers.next_steps(chat))
    elif len(text) <= _MAX_TOPIC_NAME_LENGTH and (topic := named_in(text)):
        topics.show(chat, topic)
    elif offers:
        chat.say(
            "没太听懂。你是想：", *offers, *([(go("看看我会什么", "help"),)] if len(offers) == 1 else [])
        )
    elif chat.state.preview and drafts.was_edited_recently(chat.study):
        preview.remind(chat)
    else:
        boundary.reply(chat, text)
