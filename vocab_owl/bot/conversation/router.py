"""Which flow an event goes to."""

from datetime import timedelta

from vocab_owl.bot.conversation import (
    answering,
    boundary,
    capturing,
    endings,
    forgetting,
    passages,
    passive,
    preview,
    shelves,
    texts,
    today,
    voice,
    welcome,
    word_card,
)
from vocab_owl.bot.conversation.chat import Chat, StaleButtonError
from vocab_owl.bot.conversation.commands import BY_NAME, Flow
from vocab_owl.bot.conversation.events import Event, Exam, Opened, Press, Text, Unsupported, Upload
from vocab_owl.bot.conversation.replies import go
from vocab_owl.core.text import storable
from vocab_owl.core.trainer import days, drafts, folder
from vocab_owl.core.trainer.rounds import Mode

_DRAFT_IN_MIND = timedelta(hours=12)  # an older one must not hide the day's reviews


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


def respond(chat: Chat, event: Event) -> None:
    lapsed = answering.expire(chat)
    prompt, chat.state.prompt = chat.state.prompt, None
    round = chat.state.round
    if not isinstance(event, Text | Press):
        passive.dismiss(chat)
    match event:
        case Text(text):
            texts.respond(chat, storable(text).strip(), prompt, round_lapsed=lapsed)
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


def _pick_up(chat: Chat) -> None:
    folder.take_in(chat.study)
    draft = drafts.current(chat.study)
    if chat.state.round:
        answering.ask(chat, "接着上次的来。")
    elif draft and chat.study.now - draft.updated_at < _DRAFT_IN_MIND:
        preview.show(chat, "这份还没确认。")
    elif draft:
        chat.say("🦉 来了？有份词表还没确认。", *endings.next_steps(chat), (go("看那份词表", "capture"),))
    elif days.latest_number(chat.study):
        chat.say("🦉 来了？", *endings.next_steps(chat))
    else:
        welcome.start(chat)
