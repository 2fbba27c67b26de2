"""/passive: turning bilingual mode on and off, and setting its level and type."""

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.preferences.setting_values import is_off
from vocab_owl.bot.conversation.replies import bold, go, lines
from vocab_owl.core.passive.dice import ExamType, Level
from vocab_owl.core.text import fold, simplified
from vocab_owl.core.trainer import passive_mode

LEVELS = {Level.RARE: "稀少", Level.MEDIUM: "中等", Level.DENSE: "密集"}
TYPES = {ExamType.PURE_L1: "检测生词", ExamType.PURE_L2: "考考你", ExamType.HYBRID: "混合"}


def command(chat: Chat, argument: str) -> None:
    words = simplified(fold(argument)).split()
    if any(map(is_off, words)):
        passive_mode.configure(chat.study, False)
        chat.redraw("双语模式关了。", *footers.next_steps(chat))
        return
    level = next((each for each, name in LEVELS.items() if {each, name} & set(words)), None)
    exam_type = next((each for each, name in TYPES.items() if {each, name} & set(words)), None)
    understood = len(words) == bool(level) + bool(exam_type) + sum(word in ("on", "开") for word in words)
    passive_mode.configure(chat.study, True, level, exam_type)
    level, exam_type = Level(chat.study.learner.passive_level), ExamType(chat.study.learner.passive_type)
    chat.redraw(
        lines(
            "" if understood else "有的选项我没看懂，点下面的改吧。",
            f"{bold('双语模式开着')}：发我任何中文，我换几个词成英文还给你。不懂就说「没看懂」。",
            f"抽查频率：{LEVELS[level]}（{level}，{level.rate:.0%}）",
            f"抽查方式：{TYPES[exam_type]}（{exam_type}）",
        ),
        tuple(
            go(f"{'● ' * (each is level)}{name} {each.rate:.0%}", f"passive {each}")
            for each, name in LEVELS.items()
        ),
        tuple(go(f"{'● ' * (each is exam_type)}{name}", f"passive {each}") for each, name in TYPES.items()),
        (go("关闭双语模式", "passive off"),),
    )
