"""/settings: every setting can be tapped or typed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.preferences import setting_values as values
from vocab_owl.bot.conversation.replies import bold, go, in_rows, lines, paragraphs
from vocab_owl.core.text import bare, simplified
from vocab_owl.core.trainer import preferences
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.preferences import REVIEW_CAP, WORDS_A_DAY
from vocab_owl.core.trainer.study import Study

FLOW = "settings"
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


def _change_push(study: Study, text: str) -> bool:
    at = values.clock_time(text)
    if at is None and not values.is_off(text):
        return False
    preferences.set_push_time(study, at)
    return True


def _change_exam(study: Study, text: str) -> bool:
    day = values.future_date(text, study.today)
    if day is None and not values.is_off(text):
        return False
    preferences.set_exam_date(study, day)
    return True


PUSH = Setting(
    ("推送时间", "推送", "时间", "push"),
    "每天几点叫你？点一个，或者直接打，比如 7:30。",
    ("07:00", "08:00", "09:00", "12:30", "21:00", "关闭"),
    _change_push,
)
ZONE = Setting(
    ("时区", "timezone"),
    "你在哪个时区？点一个，或者打城市名，比如 Europe/Dublin。",
    tuple(values.CITIES)[:8],
    _changer(values.zone_name, preferences.set_timezone),
)
PACE = Setting(
    ("每天词数", "词数", "每天", "words"),
    f"每天几个新词？{WORDS_A_DAY[0]} 到 {WORDS_A_DAY[-1]} 都行，下一批起算。",
    ("5", "10", "15", "20", "30"),
    _changer(partial(values.number, allowed=WORDS_A_DAY), preferences.set_words_a_day),
)
CAP = Setting(
    ("复习上限", "上限", "cap"),
    f"每天最多复习几个？{REVIEW_CAP[0]} 到 {REVIEW_CAP[-1]} 都行，多的排到后面。",
    ("50", "100", "150", "200"),
    _changer(partial(values.number, allowed=REVIEW_CAP), preferences.set_review_cap),
)
BAND = Setting(
    ("目标分数", "目标", "band"),
    "目标几分？它决定从多难的词开始。",
    ("5.5", "6.0", "6.5", "7.0", "7.5", "8.0"),
    _changer(values.band, preferences.set_band),
)
EXAM = Setting(("考试日期", "考试", "exam"), "哪天考？打一个将来的日期：年-月-日。", ("清除",), _change_exam)
SCHEDULER = Setting(
    ("复习算法", "算法"),
    "标准：第 1、3、6、13 天各复习一次。\nFSRS：按你的记录算，快忘了才复习，还会对准考试日。随时能换回来。",
    ("标准", "FSRS"),
    _changer(lambda text: {"标准": False, "fsrs": True}.get(bare(text)), preferences.set_fsrs),
)
SETTINGS = (PUSH, ZONE, PACE, CAP, BAND, EXAM, SCHEDULER)
_PAUSES = {"暂停": True, "pause": True, "恢复": False, "resume": False}


def command(chat: Chat, argument: str) -> None:
    argument = simplified(argument.strip())
    if argument.endswith("推送"):  # 关闭推送
        argument = f"推送 {argument.removesuffix('推送')}"
    for setting in SETTINGS:
        if name := next((name for name in setting.names if argument.lower().startswith(name)), None):
            value = argument[len(name) :].strip(" :：")
            if not value or not _change(chat, setting, value):
                _ask(chat, setting, "这个我没看懂。" if value else "")
            return
    if bare(argument) in _PAUSES:
        preferences.set_paused(chat.study, _PAUSES[bare(argument)])
        _panel(chat, "行，先不催你。" if chat.study.learner.paused else "行，接着催。")
    elif argument == "备考":
        _exam_plan(chat)
    # A bare value names its setting by its shape; a plain number is words a day, not an hour.
    elif not argument or not any(
        _change(chat, each, argument) for each in (PACE, BAND, PUSH, ZONE, EXAM, SCHEDULER)
    ):
        _panel(chat, "这个我没看懂，点下面的改吧。" if argument else "")


def take_value(chat: Chat, subject: str, text: str) -> bool:
    setting = next(each for each in SETTINGS if each.names[0] == subject)
    if _change(chat, setting, text):
        return True
    if chat.state.round is None and any(character.isascii() and character.isalnum() for character in text):
        _ask(chat, setting, "这个我没看懂。")
        return True
    return False


def _change(chat: Chat, setting: Setting, text: str) -> bool:
    if not setting.change(chat.study, text):
        return False
    if setting is EXAM and preferences.exam_date(chat.study):
        _exam_plan(chat)
    else:
        _panel(chat, "改好了。")
    return True


def _ask(chat: Chat, setting: Setting, lead: str) -> None:
    name = setting.names[0]
    chat.await_value(FLOW, name)
    presets = [go(preset, f"settings {name} {preset}") for preset in setting.presets]
    chat.redraw(lead + setting.question, *in_rows(presets, 3), (go("‹ 返回", "settings"),))


def _panel(chat: Chat, lead: str) -> None:
    study, learner = chat.study, chat.study.learner
    push = f"每天 {learner.push_time:%H:%M}" if learner.push_time is not None else "关闭"
    summary = lines(
        bold("设置"),
        f"推送时间：{push}{'（已暂停）' if learner.paused else ''}",
        f"时区：{learner.timezone}（现在 {study.now.astimezone(learner.zone):%H:%M}）",
        f"每天词数：{learner.words_a_day}",
        f"复习上限：{learner.review_cap}",
        f"目标分数：{course.target_band(study):.1f}",
        f"考试日期：{preferences.exam_date(study) or '没定'}",
        f"复习算法：{'FSRS' if learner.uses_fsrs else '标准'}",
    )
    pause = "恢复" if learner.paused else "暂停"
    buttons = [go(setting.names[0], f"settings {setting.names[0]}") for setting in SETTINGS]
    chat.redraw(paragraphs(lead, summary), *in_rows([*buttons, go(pause, f"settings {pause}")], 2))


def _exam_plan(chat: Chat) -> None:
    study = chat.study
    exam, pace = preferences.exam_date(study), preferences.pace_for_exam(study)
    if exam is None:
        _ask(chat, EXAM, "")
        return
    text, offers = [f"{exam} 考试，还有 {(exam - study.today).days} 天。"], []
    if pace:
        possible = min(pace, WORDS_A_DAY[-1])
        too_many = f"太多了，每天 {possible} 个是上限，背多少算多少。" if pace > possible else ""
        text.append(f"还剩 {course.words_left(study)} 个新词，每天 {pace} 个能在考前背完。{too_many}")
        if possible != study.learner.words_a_day:
            offers.append(go(f"改成每天 {possible} 个", f"settings 每天词数 {possible}"))
    if not study.learner.uses_fsrs:
        text.append("换成 FSRS，我就按考试那天记得最牢来排复习。")
        offers.append(go("用 FSRS", "settings 复习算法 FSRS"))
    chat.say(lines(*text), tuple(offers), *footers.next_steps(chat)[:1])
