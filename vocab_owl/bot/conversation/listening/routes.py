"""The commands and buttons of listening."""

from vocab_owl.bot.conversation.listening import buttons, dictation, requests
from vocab_owl.bot.conversation.routing import Command, Routes

_WEAK = "差|弱|烂|渣|不好|不行|不太好|不太行|不怎么样|拖后腿|薄弱|最差|最弱|是?(?:我的)?(?:弱项|短板)"
_HOW = "比较|很|太|特别|有点儿?|有些|非常|最|超|好|真的?|实在|一直|挺|的"

ROUTES = Routes(
    commands=(
        Command(
            "dictation", dictation.command, "听写", ("听写",), phrasing="听写(.{2,30}?)|练?(数字|日期)听写"
        ),
        Command("dictation", dictation.command, argument="高频", phrasing="练练?习?(?:一下)?听力|听力练习"),
        Command("listen", requests.record, "磨耳朵", ("磨耳朵",)),
        Command(
            "ear",
            requests.change_share,
            phrasing=f"(?:的|雅思|觉得|感觉|我)*听力(?:{_HOW})*(?:{_WEAK})(?:怎么办|想多练练?|多练练?)?"
            "|(?:多练点?|加强|提高|重点练|主攻|多[来出给]点)(?:一下)?听力题?|听力题?多[来练]?一?点"
            r"|每天听力题?(\d{1,3})[个题道]?",
        ),
        Command("ear", requests.change_share, argument="0", phrasing="不[练要做]听力题?|关[掉闭]听力题?"),
        Command(
            "again",
            requests.hear_again,
            phrasing="再[听放读念说播](?:一[遍次])?|重[听播]|没听清楚?|听不清楚?",
        ),
        Command(
            "again",
            requests.hear_again,
            argument="slow",
            phrasing="[读念说放]?慢一?[点些]儿?|慢速|[读念说]?得?太快",
        ),
        Command(
            "mute",
            requests.by_eye_today,
            phrasing="不(?:太?方便|能)(?:听|外放|出声)(?:语音|声音)?|听不了(?:语音|声音)?|不方便|没[带有戴]?耳机",
        ),
        Command("unmute", requests.by_ear_again, phrasing="(?:可以|能|方便)听了"),
    ),
    buttons={
        buttons.HEAR_AGAIN: requests.press_hear_again,
        buttons.BY_EYE: requests.press_by_eye,
    },
)
