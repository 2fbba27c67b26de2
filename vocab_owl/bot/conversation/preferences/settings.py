"""/settings: every setting can be tapped or typed."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import time
from functools import partial
from typing import TypeVar

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.preferences import exam_dates, exam_plan
from vocab_owl.bot.conversation.preferences import setting_values as values
from vocab_owl.bot.conversation.replies import bold, go, in_rows, lines, paragraphs
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.study import proposals
from vocab_owl.core.text import bare, simplified
from vocab_owl.core.trainer import preferences
from vocab_owl.core.trainer.levels.estimate import target_band
from vocab_owl.core.trainer.preferences import REVIEW_CAP, WORDS_A_DAY
from vocab_owl.core.trainer.study import Study

FLOW = "settings"
_MAX_ARGUMENT_LENGTH = 100  # longer than any value, so what is cut is refused
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Setting:
    names: tuple[str, ...]  # the first is its label
    question: str
    presets: tuple[str, ...]
    change: Callable[[Study, str], bool]  # False if the text is no value for it


def _changer(
    read: Callable[[str], T | None], write: Callable[[Study, T], None]
) -> Callable[[Study, str], bool]:
    def change(study: Study, text: str) -> bool:
        value = read(text)
        if value is not None:
            write(study, value)
        return value is not None

    return change


def _change_time(write: Callable[[Study, time | None], None], study: Study, text: str) -> bool:
    at = values.clock_time(text)
    if at is None and not values.is_off(text):
        return False
    write(study, at)
    return True


def _change_exam(study: Study, text: str) -> bool:
    if day := exam_dates.read(text, study.today):
        preferences.plan_for_exam(study, day)
        if band := exam_dates.wanted_band(text):
            preferences.set_band(study, band)
    elif values.is_off(text):
        preferences.set_exam_date(study, None)
    return bool(day) or values.is_off(text)


PUSH = Setting(
    ("推送时间", "推送", "时间", "push"),
    "每天几点叫你？点一个，或者直接打，比如 7:30。",
    ("07:00", "08:00", "09:00", "12:30", "21:00", "关闭"),
    partial(_change_time, preferences.set_push_time),
)
EVENING = Setting(
    ("晚间提醒", "晚间", "evening"),
    "当天没学完，晚上几点再叫你一次？学完了就不叫。",
    ("19:00", "20:00", "21:00", "22:00", "关闭"),
    partial(_change_time, preferences.set_evening_time),
)
ZONE = Setting(
    ("时区", "timezone"),
    "你在哪个时区？点一个，或者打城市名，比如 Europe/Dublin。",
    tuple(values.CITIES)[:8],
    _changer(values.zone_name, preferences.set_timezone),
)
PACE = Setting(
    ("每天词数", "词数", "每天", "words"),
    f"每天几个新词？最多 {WORDS_A_DAY[-1]} 个，0 就是只复习。下一批起算。",
    ("0", "5", "10", "15", "20", "30"),
    _changer(partial(values.number, allowed=WORDS_A_DAY), preferences.set_words_a_day),
)
CAP = Setting(
    ("复习上限", "上限", "每天复习", "cap"),
    f"每天最多复习几个？{REVIEW_CAP[0]} 到 {REVIEW_CAP[-1]} 都行，我挑最要紧的考。",
    ("50", "100", "150", "200"),
    _changer(partial(values.number, allowed=REVIEW_CAP), preferences.set_review_cap),
)
BAND = Setting(
    ("目标分数", "目标", "band"),
    "目标几分？它决定从多难的词开始。",
    ("5.5", "6.0", "6.5", "7.0", "7.5", "8.0"),
    _changer(values.band, preferences.set_band),
)
EXAM = Setting(
    ("考试日期", "考试", "exam"),
    "哪天考？打一个将来的日期，比如 5.15、3月15日、还有70天。",
    ("1个月后", "2个月后", "3个月后", "清除"),
    _change_exam,
)
SCHEDULER = Setting(
    ("复习算法", "算法"),
    "标准：第 1、3、6、13 天各复习一次。\nFSRS：按你的记录算，快忘了才复习，还会对准考试日。随时能换回来。",
    ("标准", "FSRS"),
    _changer(lambda text: {"标准": False, "fsrs": True}.get(bare(text)), preferences.set_fsrs),
)
_BY_TAP = {
    "点选": True,
    "点": True,
    "选择": True,
    "tap": True,
    "打字": False,
    "输入": False,
    "键入": False,
    "type": False,
}
ANSWERING = Setting(
    ("答题方式", "答题"),
    "打字：自己写出来，记得更牢。\n点选：复习和测验全用按钮，单手就行。",
    ("打字", "点选"),
    _changer(lambda text: _BY_TAP.get(bare(text)), preferences.set_answers_by_tap),
)
SETTINGS = (PUSH, EVENING, ZONE, PACE, CAP, BAND, EXAM, SCHEDULER, ANSWERING)
# In this order, so that a plain number is words a day and not an hour.
_TRIED_FOR_A_BARE_VALUE = (PACE, BAND, PUSH, ZONE, EXAM, SCHEDULER, ANSWERING)
_PAUSES = {"暂停": True, "pause": True, "恢复": False, "resume": False}


def command(chat: Chat, argument: str) -> None:
    _run(chat, argument, in_panel=True)


def evening_command(chat: Chat, argument: str) -> None:
    """An hour with no part of the day named is one of the evening."""
    at = values.clock_time(f"晚上{argument}") or values.clock_time(argument)
    _run(chat, f"{EVENING.names[0]} {f'{at:%H:%M}' if at is not None else ''}", in_panel=False)


def plan_command(chat: Chat, argument: str) -> None:
    """The exam plan, or a setting changed from another message, which must stay as it is."""
    if argument == "跳过":
        chat.state.coaching.exam_skipped = True
        chat.say("行，定了告诉我，比如「我 5 月 15 日考试」。", *footers.next_steps(chat))
    elif argument == "考完":
        text, rows = proposals.after_exam(chat)
        chat.say(text, *rows)
    elif argument == "保持":
        preferences.keep_gently(chat.study)
        kept = f"行，新词先停，每天最多复习 {chat.study.learner.review_cap} 个。/settings 能改回来。"
        chat.say(kept, *footers.next_steps(chat))
    else:
        _run(chat, argument or "备考", in_panel=False)


def _run(chat: Chat, argument: str, *, in_panel: bool) -> None:
    argument = simplified(argument.strip()[:_MAX_ARGUMENT_LENGTH])
    if argument.endswith("推送"):  # 关闭推送
        argument = f"推送 {argument.removesuffix('推送')}"
    named = {name: each for each in SETTINGS for name in each.names if argument.lower().startswith(name)}
    if named:
        name = max(named, key=len)
        value = argument[len(name) :].strip(" :：")
        if not value or not _change(chat, named[name], value, in_panel):
            _ask(chat, named[name], "这个我没看懂。" if value else "", in_panel)
        return
    if bare(argument) in _PAUSES:
        preferences.set_paused(chat.study, _PAUSES[bare(argument)])
        done = "行，先不催你。想接着学：/settings 恢复" if chat.study.learner.paused else "行，接着催。"
        _confirm(chat, done, PUSH, in_panel)
    elif argument == "备考":
        if exam := preferences.exam_date(chat.study):
            exam_plan.show(chat, exam)
        else:
            _ask(chat, EXAM, "", in_panel)
    elif not argument:
        _panel(chat, "")
    elif not any(_change(chat, each, argument, in_panel) for each in _TRIED_FOR_A_BARE_VALUE):
        _panel(chat, "这个我没看懂，点下面的改吧。")


def take_exam_date(chat: Chat, _subject: str, text: str) -> bool:
    """For a question asked in passing: anything but a date is no answer to it."""
    return exam_dates.is_bare_date(text) and _change(chat, EXAM, text)


def take_value(chat: Chat, subject: str, text: str) -> bool:
    setting = next(each for each in SETTINGS if each.names[0] == subject)
    if _change(chat, setting, text[:_MAX_ARGUMENT_LENGTH]):
        return True
    if chat.state.round is None and any(character.isascii() and character.isalnum() for character in text):
        _ask(chat, setting, "这个我没看懂。")
        return True
    return False


def _change(chat: Chat, setting: Setting, text: str, in_panel: bool = True) -> bool:
    if setting is EXAM and exam_plan.asks_first(chat, text):
        return True
    exam_before = preferences.exam_date(chat.study)
    if not setting.change(chat.study, text):
        return False
    if setting is EXAM and (exam := preferences.exam_date(chat.study)):
        exam_plan.show(chat, exam, exam_before)
    else:
        stopped = setting is PACE and not chat.study.learner.words_a_day
        _confirm(chat, "改好了，新词先停，复习照常。" if stopped else "改好了。", setting, in_panel)
    return True


def _confirm(chat: Chat, lead: str, setting: Setting, in_panel: bool) -> None:
    if setting is ANSWERING and chat.state.round:
        asking.ask(chat, lead)
    elif in_panel:
        _panel(chat, lead)
    else:
        chat.say(lines(lead, _summary(chat.study)[setting]), *footers.next_steps(chat))


def _ask(chat: Chat, setting: Setting, lead: str, in_panel: bool = True) -> None:
    name, command = setting.names[0], "settings" if in_panel else "plan"
    chat.await_value(FLOW, name)
    presets = in_rows([go(preset, f"{command} {name} {preset}") for preset in setting.presets], 3)
    if in_panel:
        chat.redraw(lead + setting.question, *presets, (go("‹ 返回", "settings"),))
    else:
        chat.say(lead + setting.question, *presets)


def _panel(chat: Chat, lead: str) -> None:
    pause = "恢复" if chat.study.learner.paused else "暂停"
    buttons = [go(setting.names[0], f"settings {setting.names[0]}") for setting in SETTINGS]
    summary = lines(bold("设置"), *_summary(chat.study).values())
    chat.redraw(paragraphs(lead, summary), *in_rows([*buttons, go(pause, f"settings {pause}")], 2))


def _summary(study: Study) -> dict[Setting, str]:
    learner = study.learner
    push = f"每天 {learner.push_time:%H:%M}" if learner.push_time is not None else "关闭"
    shown = {
        PUSH: f"{push}{'（已暂停）' if learner.paused else ''}",
        EVENING: f"没学完就 {learner.evening_time:%H:%M} 叫你"
        if learner.evening_time is not None
        else "关闭",
        ZONE: f"{learner.timezone}（现在 {study.now.astimezone(learner.zone):%H:%M}）",
        PACE: learner.words_a_day,
        CAP: learner.review_cap,
        BAND: f"{target_band(study):.1f}",
        EXAM: preferences.exam_date(study) or "没定",
        SCHEDULER: "FSRS" if learner.uses_fsrs else "标准",
        ANSWERING: "点选" if learner.answers_by_tap else "打字",
    }
    return {setting: f"{setting.names[0]}：{value}" for setting, value in shown.items()}
