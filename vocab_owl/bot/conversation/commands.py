"""Every feature's commands and buttons in one table. It also makes /help and Telegram's menu."""

from dataclasses import replace

from vocab_owl.bot.conversation import buttons, footers, triggers, voice
from vocab_owl.bot.conversation.bilingual import passive
from vocab_owl.bot.conversation.bilingual import routes as bilingual_routes
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.capture import routes as capture_routes
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.course import known_words
from vocab_owl.bot.conversation.course import routes as course_routes
from vocab_owl.bot.conversation.library import routes as library_routes
from vocab_owl.bot.conversation.listening import routes as listening_routes
from vocab_owl.bot.conversation.preferences import exam_dates, settings
from vocab_owl.bot.conversation.preferences import routes as preference_routes
from vocab_owl.bot.conversation.replies import go, in_rows, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds import routes as round_routes
from vocab_owl.bot.conversation.routing import Command, Routes
from vocab_owl.bot.conversation.study import routes as study_routes
from vocab_owl.bot.conversation.writing import routes as writing_routes

# What a learner who only taps could not reach otherwise.
_BY_TAP = {
    "today": "今天的新词",
    "quiz": "考我",
    "difficult": "复习难词",
    "dictation": "听写",
    "synonyms": "练同义替换",
    "collocations": "练搭配",
    "stats": "统计",
    "words": "生词本",
    "book": "词书和话题",
    "placement": "测词汇量",
    "capture": "录入词表",
    "settings": "设置",
}


def show_help(chat: Chat, lead: str = "") -> None:
    entries = [f"/{command.name} {command.summary}" for command in MENU]
    listing = lines(*("　".join(entries[at : at + 2]) for at in range(0, len(entries), 2)))
    tips = lines(
        "直接说也行：考我、测词汇量（/placement）。",
        "做题时可以说：不会、提示、撤销、我认识。",
        "发单词我查，发段落我挑生词，发照片或文件我录入。",
    )
    chat.say(
        paragraphs(lead, listing, tips),
        *in_rows([go(label, name) for name, label in _BY_TAP.items()], 3),
        footers.next_steps(chat)[0][:1],
    )


def press(chat: Chat, data: str) -> None:
    name, values = buttons.name_and_values(data)
    BUTTONS.get(name, _stale)(chat, values)


def _run_line(chat: Chat, line: str) -> None:
    name, _, argument = line.partition(" ")
    passive.dismiss(chat)
    BY_NAME.get(name, _stale)(chat, argument)


def _stale(_chat: Chat, _data: str) -> None:
    raise StaleButtonError


def _undo(chat: Chat, _argument: str) -> None:
    data, chat.state.undo = chat.state.undo, ""
    try:
        press(chat, data)
    except StaleButtonError:
        asking.ask(chat, "没有能撤销的。")


_FEATURES = (
    study_routes.ROUTES,
    round_routes.ROUTES,
    listening_routes.ROUTES,
    course_routes.ROUTES,
    library_routes.ROUTES,
    capture_routes.ROUTES,
    writing_routes.ROUTES,
    bilingual_routes.ROUTES,
    preference_routes.ROUTES,
    Routes(
        commands=(
            Command("help", lambda chat, _argument: show_help(chat), "怎么用", ("帮助", "怎么用")),
            Command(
                "undo", _undo, triggers=("撤销", "撤回"), phrasing="撤[销回](?:上一?[题个步]|刚才[的那]个?)"
            ),
        ),
        buttons={buttons.GO: _run_line, buttons.SAY: voice.say},
    ),
)
COMMANDS = tuple(command for feature in _FEATURES for command in feature.commands)
_MENU_ORDER = [
    "study",
    "today",
    "learn",
    "quiz",
    "review",
    "difficult",
    "dictation",
    "listen",
    "synonyms",
    "collocations",
    "write",
    "check",
    "lookup",
    "add",
    "capture",
    "words",
    "book",
    "stats",
    "passive",
    "settings",
    "export",
    "forget",
    "stop",
    "help",
]
MENU = tuple(next(each for each in COMMANDS if each.name == name and each.summary) for name in _MENU_ORDER)
BY_NAME = {command.name: command.run for command in COMMANDS}
BUTTONS = {action.name: flow for feature in _FEATURES for action, flow in feature.buttons.items()}
PROMPTS = {name: taker for feature in _FEATURES for name, taker in feature.prompts.items()}


def triggered_by(text: str) -> Command | None:
    """The command that is the whole of `text`, with the argument that it gives."""
    if words := known_words.claimed_words(text):
        return Command("known", known_words.command, argument=words)
    if exam_dates.is_statement(text):
        return Command("settings", settings.command, argument=f"考试日期 {text}")
    for command in COMMANDS:
        if match := triggers.whole_message(text, command.triggers, command.phrasing):
            return replace(command, argument=match[match.lastindex]) if match.lastindex else command
    return None


def mentioned_in(text: str) -> Command | None:
    lengths = {command: triggers.longest_inside(text, command.triggers) for command in MENU}
    best = max(lengths, key=lambda command: lengths[command])
    return best if lengths[best] else None
