"""The commands and buttons of passive mode."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.bilingual import passive, passive_settings
from vocab_owl.bot.conversation.routing import Command, Routes

_TURNING_ON = "(?:开启?|进入)双语模式|(?:顺便|顺手|顺带|被动)学(?:习|点|一点|学)?英[语文]|边聊天?边学英[语文]"
_TURNING_OFF = "(?:关[闭掉了]?|退出|停止|取消|不要)双语(?:模式)?|把?双语(?:模式)?关[闭掉]?|别夹英[语文]"

ROUTES = Routes(
    commands=(
        Command("passive", passive_settings.command, "双语模式", ("双语模式",), phrasing=_TURNING_ON),
        Command(
            "passive",
            passive_settings.command,
            triggers=("关闭双语模式", "退出双语模式"),
            argument="off",
            phrasing=_TURNING_OFF,
        ),
        Command(
            "lost",
            passive.not_understood,
            triggers=(
                "没看懂",
                "看不懂",
                "没懂",
                "没听懂",
                "听不懂",
                "不懂",
                "没看明白",
                "不明白",
                "什么意思",
            ),
        ),
        Command("fine", passive.understood, triggers=("都认识", "都看懂了", "看懂了", "听懂了", "都懂")),
    ),
    buttons={
        buttons.NOT_UNDERSTOOD: passive.not_understood,
        buttons.UNDERSTOOD: passive.understood,
        buttons.UNDO_ADDING: passive.undo,
    },
)
