"""What an event means: the first reading that fits wins."""

import re
from collections.abc import Callable

from vocab_owl.bot.conversation import (
    answering,
    boundary,
    capturing,
    endings,
    forgetting,
    lookup,
    passages,
    passive,
    preview,
    settings,
    shelves,
    today,
    triggers,
    voice,
    welcome,
    word_card,
)
from vocab_owl.bot.conversation.chat import Chat, StaleButtonError
from vocab_owl.bot.conversation.commands import BY_NAME, COMMANDS, Command, Flow, show_help
from vocab_owl.bot.conversation.events import Event, Exam, Opened, Press, Text, Unsupported, Upload
from vocab_owl.bot.conversation.state import Prompt, Round
from vocab_owl.core.capture.pasted import looks_like_word_list
from vocab_owl.core.text import bare, has_chinese, simplified, storable
from vocab_owl.core.trainer import days, drafts
from vocab_owl.core.trainer.rounds import Mode

_SLASH = re.compile(r"[/／]([a-z][a-z0-9_-]*)(?:@\w+)?(?:\s+|$|(?=[一-鿿]))(.*)", re.IGNORECASE | re.DOTALL)
_I_KNOW = re.compile(r"我认识\s*([a-z][a-z' -]{0,40})[。!！]?", re.IGNORECASE)
_GIVING_UP = ("不会", "不知道", "不记得", "忘了", "不认识", "跳过")


def _run_command(chat: Chat, line: str) -> None:
    name, _, argument = line.partition(" ")
    passive.dismiss(chat)
    BY_NAME.get(name, _stale)(chat, argument)


def _stale(_chat: Chat, _data: str) -> None:
    raise StaleButtonError


BUTTONS: dict[str, Flow] = {
    "go": _run_command,
    "band": welcome.choose_band,
    "pick": answering.pick,
    "pass": answering.give_up,
    "know": answering.know,
    "right": answering.overrule,
    "tick": today.tick,
    "swap": today.swap,
    voice.SAY: voice.say,
    "add": word_card.add_looked_up,
    "card": word_card.open_card,
    "edit": word_card.ask_edit,
    "move": word_card.move,
    "drop": word_card.drop,
    "shelf": shelves.turn,
    "search": shelves.ask_search,
    "groups": shelves.groups,
    "clear": shelves.ask_clear,
    "cleared": shelves.clear,
    "no": shelves.decline,
    "page": preview.turn,
    "save": preview.save,
    "shelve": preview.shelve,
    "cancel": preview.cancel,
    "lost": passive.not_understood,
    "fine": passive.understood,
    "undo": passive.undo,
    "keep": passages.add,
    "forget": forgetting.confirm,
}
PROMPTS: dict[str, Callable[[Chat, str, str], bool]] = {
    settings.FLOW: settings.take_value,
    lookup.FLOW: lookup.take_value,
    capturing.FLOW: capturing.take_value,
    shelves.FLOW: shelves.take_search,
    word_card.ADD_FLOW: word_card.take_new_word,
    word_card.EDIT_FLOW: word_card.take_edit,
}


def respond(chat: Chat, event: Event) -> None:
    answering.expire(chat)
    prompt, chat.state.prompt = chat.state.prompt, None
    round = chat.state.round
    if not isinstance(event, Text | Press):
        passive.dismiss(chat)
    match event:
        case Text(text):
            _text(chat, storable(text).strip(), prompt)
        case Press(data):
            chat.pressed = True
            name, _, rest = storable(data).partition(":")
            BUTTONS.get(name, _stale)(chat, rest)
        case Upload(files):
            capturing.from_files(chat, files)
        case Unsupported():
            boundary.unsupported(chat)
        case Opened():
            _pick_up(chat)
        case Exam(level, exam_type):
            passive.exam(chat, level, exam_type)
    if round and round.mode is Mode.PASSIVE and round.finished:
        passive.next_layer(chat)


def _text(chat: Chat, text: str, prompt: Prompt | None) -> None:
    if slash := _SLASH.fullmatch(text):
        passive.dismiss(chat)
        _slash(chat, slash[1].lower(), slash[2])
        return
    command = next((each for each in COMMANDS if triggers.is_whole_message(text, each.triggers)), None)
    if prompt and not command and PROMPTS[prompt.flow](chat, prompt.subject, text):
        return
    if chat.state.round and _during_question(chat, chat.state.round, text, command):
        return
    if not (
        command and command.name in ("lost", "fine") and not chat.state.round
    ):  # those two answer an exam
        passive.dismiss(chat)
    if preview.take_text(chat, text):
        return
    if command := command or _loose_trigger(chat, text):
        command.run(chat, command.argument)
    elif known := _I_KNOW.fullmatch(simplified(text)):
        word_card.known_command(chat, known[1].strip())
    else:
        _free_text(chat, text)


def _slash(chat: Chat, name: str, argument: str) -> None:
    if name in BY_NAME:
        BY_NAME[name](chat, argument)
    elif name.replace("_", "-") == "ielts-vocab":
        today.show(chat)
    elif name.startswith("ielts"):
        chat.say("那个命令不在我这，我只管背词。", *endings.next_steps(chat))
    else:
        show_help(chat, "没有这个命令。我会的都在这：")


def _during_question(chat: Chat, round: Round, text: str, command: Command | None) -> bool:
    """False if `text` is a trigger rather than an answer."""
    answer, grade = answering.mark_typed(chat, round, text)
    if grade.correct:
        answering.settle(chat, round, answer, grade)
    elif triggers.is_whole_message(text, _GIVING_UP):
        answering.give_up(chat, round.token)
    elif command and command.name == "known":
        answering.know(chat, round.token)
    elif command or (round.mode is Mode.PASSIVE and not passive.seems_an_answer(chat, text)):
        return False
    elif not bare(text):
        answering.ask(chat, "这不算答案。不会就说「不会」。")
    elif not preview.take_text(chat, text):
        answering.settle(chat, round, answer, grade)
    return True


def _loose_trigger(chat: Chat, text: str) -> Command | None:
    if chat.study.learner.passive:  # then a sentence that mentions 复习 is material
        return None
    lengths = {
        command: triggers.longest_inside(text, command.triggers) for command in COMMANDS if command.summary
    }
    best = max(lengths, key=lambda command: lengths[command])
    return best if lengths[best] and not boundary.is_other_skill(text) else None


def _free_text(chat: Chat, text: str) -> None:
    word = lookup.asked_word(text)
    if looks_like_word_list(text):
        capturing.from_text(chat, text)
    elif word:
        lookup.command(chat, word)
    elif passages.is_english(text):
        passages.reply(chat, text)
    elif chat.study.learner.passive and has_chinese(text):
        passive.reply(chat, text)
    else:
        boundary.reply(chat, text)


def _pick_up(chat: Chat) -> None:
    if chat.state.round:
        answering.ask(chat, "接着上次的来。")
    elif drafts.current(chat.study):
        preview.show(chat, "这份还没确认。")
    elif days.latest_number(chat.study):
        chat.say("🦉 来了？", *endings.next_steps(chat))
    else:
        welcome.start(chat)
