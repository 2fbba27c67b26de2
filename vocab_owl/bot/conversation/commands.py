"""The table of commands and their triggers. It also makes /help and Telegram's menu."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from vocab_owl.bot.conversation import (
    answering,
    books,
    capturing,
    endings,
    exporting,
    forgetting,
    knowing,
    lookup,
    passive,
    passive_settings,
    practice,
    settings,
    shelves,
    stats,
    today,
    triggers,
    welcome,
    word_card,
)
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import lines, paragraphs

Flow = Callable[[Chat, str], None]


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    run: Flow
    summary: str = ""  # a command without one stays out of the menu
    triggers: tuple[str, ...] = ()
    argument: str = ""  # what its triggers pass
    phrasing: str = ""  # a pattern for other ways to say it; a group in it gives the argument


def show_help(chat: Chat, lead: str = "") -> None:
    listing = lines(*(f"/{command.name} {command.summary}" for command in MENU))
    tips = lines(
        "直接说也行：背单词、考我、复习。",
        "做题时可以说：不会、我认识、我答对了。",
        "发英文单词我就查，发英文段落我挑生词，发照片或词表我就录入。",
    )
    chat.say(paragraphs(lead, listing, tips), *endings.next_steps(chat))


_CAPTURE_TRIGGERS = (
    "录入词汇",
    "拍照录词",
    "添加生词",
    "采集词汇",
    "保存单词",
    "导入词汇表",
    "导入Excel文件",
    "从表格添加词汇",
)

COMMANDS = (
    Command(
        "today",
        today.show,
        "今天的新词",
        ("背单词", "今天背什么", "词汇训练", "背词", "今天的新词"),
        phrasing="[背学](?:啥|什么|新词)|学单词|几个(?:新?词)?",
    ),
    Command(
        "quiz",
        practice.quiz,
        "考 10 题（可加 释义 / 拼写 / 同义 / 搭配）",
        ("考我", "测一下", "考考我", "考一下"),
        phrasing="测试一下|来一[轮组]|(?:考考?我?|测)(?:一下)?(释义|拼写|同义|搭配)[词题]?|练习?(释义|拼写)",
    ),
    Command("review", practice.review, "复习到期的词", ("复习",)),
    Command("difficult", practice.difficult, "复习难词", ("复习难词", "复习错词"), phrasing="练?[难错]词"),
    Command("synonyms", practice.synonyms, "练同义替换", ("练同义替换", "同义替换")),
    Command("collocations", practice.collocations, "练搭配", ("练搭配", "搭配练习")),
    Command("dictation", practice.dictation, "听写", ("听写",)),
    Command("lookup", lookup.command, "查词"),
    Command("add", word_card.add_command, "加一个生词"),
    Command("capture", capturing.command, "录入照片、表格或词表", _CAPTURE_TRIGGERS),
    Command("capture", capturing.command, triggers=("模板", "要个模板", "导入模板"), argument="模板"),
    Command("words", shelves.command, "生词本和熟词库", ("生词本", "生词库")),
    Command("words", shelves.command, triggers=("熟词库",), argument="known"),
    Command("book", books.command, "换词书", ("换词书",)),
    Command("passive", passive_settings.command, "双语模式", ("双语模式",)),
    Command("passive", passive_settings.command, triggers=("关闭双语模式", "退出双语模式"), argument="off"),
    Command("stats", stats.command, "统计", ("统计",)),
    Command("export", exporting.command, "导出", ("导出",)),
    Command(
        "settings",
        settings.command,
        "设置",
        ("设置",),
        phrasing="每天[背学]?([0-9一二两三四五六七八九十]+)个(?:[新单]?词)?",
    ),
    Command(
        "settings",
        settings.command,
        argument="推送 关闭",
        phrasing="(?:关闭|关掉|停止|取消|不要|别)再?(?:给我)?推送",
    ),
    Command(
        "stop",
        answering.stop,
        "今天到这",
        ("不想学了", "不学了", "不想背了", "不背了", "不想背单词了"),
        phrasing=".{0,6}不想?[学背][了啦咯](?:明天.{1,2})?|就?到这[里儿]?|明天再[学背]",
    ),
    Command("help", lambda chat, _argument: show_help(chat), "怎么用", ("帮助", "怎么用")),
    Command("forget", forgetting.command, "删掉我的全部数据"),
    Command("start", welcome.start),
    Command("resume", practice.resume, triggers=("继续做题", "继续")),
    Command("known", knowing.command, triggers=("我认识",), phrasing="这个词?我?认识|我认识这个词?"),
    Command(
        "right",
        answering.overrule_last,
        triggers=("我答对了",),
        phrasing="(?:我|这题|这个|刚才|上一?题|明明|其实)*[答写选]对[了啦]",
    ),
    Command(
        "lost", passive.not_understood, triggers=("没看懂", "看不懂", "没懂", "没听懂", "不懂", "什么意思")
    ),
    Command("fine", passive.understood, triggers=("都认识", "都看懂了")),
    Command("undo", passive.undo, triggers=("撤销",)),
)
MENU = tuple(command for command in COMMANDS if command.summary)
BY_NAME = {command.name: command.run for command in COMMANDS}


def triggered_by(text: str) -> Command | None:
    """The command that is the whole of `text`, with the argument that it gives."""
    if words := knowing.claimed_words(text):
        return Command("known", knowing.command, argument=words)
    for command in COMMANDS:
        if match := triggers.whole_message(text, command.triggers, command.phrasing):
            return replace(command, argument=match[match.lastindex]) if match.lastindex else command
    return None


def mentioned_in(text: str) -> Command | None:
    lengths = {command: triggers.longest_inside(text, command.triggers) for command in MENU}
    best = max(lengths, key=lambda command: lengths[command])
    return best if lengths[best] else None
