"""The first screen, and the target band."""

from vocab_owl.bot.conversation import buttons, footers
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.preferences import setting_values
from vocab_owl.bot.conversation.replies import go, in_rows, lines
from vocab_owl.bot.conversation.study import parts
from vocab_owl.core.trainer import preferences, profile
from vocab_owl.core.trainer.levels.estimate import is_placed

FLOW = "welcome"
BANDS = (5.5, 6.0, 6.5, 7.0, 7.5, 8.0)
# Telegram fills the screen with this before the first message.
DESCRIPTION = lines(
    "🦉 雅思背词，只管背词。",
    "每天 15 个考试真用得上的词：认、听、写，一个按钮做完。",
    "拍张词表我帮你录，贴篇作文我帮你查用词。",
    "点「开始」，告诉我目标几分。",
)


def start(chat: Chat, _argument: str = "") -> None:
    learner = chat.study.learner
    goal = learner.band or profile.read(chat.study.folder).goal_band
    serial = chat.state.pending_yes = chat.state.next_serial()
    chat.await_value(FLOW)
    bands = [
        buttons.BAND.button(f"{band:.1f}{'（你的目标）' if band == goal else ''}", serial, band)
        for band in sorted({*BANDS, goal or BANDS[0]})
    ]
    chat.say(
        lines(
            f"🦉 我是 Vocab Owl，只管背词：每天 {learner.words_a_day} 个，到期我来催。",
            "雅思目标几分？点一下就开始。",
        ),
        *in_rows(bands, 3),
    )


def choose_band(chat: Chat, data: str) -> None:
    serial, band = buttons.BAND.read(data)
    chat.take_yes(serial)
    _begin(chat, band)


def take_band(chat: Chat, _subject: str, text: str) -> bool:
    if band := setting_values.band(text):
        chat.state.pending_yes = None
        _begin(chat, band)
    return bool(band)


def _begin(chat: Chat, band: float) -> None:
    preferences.set_band(chat.study, band)
    at = chat.study.learner.push_time
    reminder = f"每天 {at:%H:%M} 叫你，/settings 能改。" if at else ""
    left = parts.questions_left(chat)
    to_place = () if is_placed(chat.study) else (go("先测词汇量（3 分钟）", "placement"),)
    chat.say(
        lines(f"目标 {band:.1f}，走起。{reminder}", f"今天：{parts.outline(chat, left)}。" if left else ""),
        (footers.study_button(chat),),
        to_place,
    )
