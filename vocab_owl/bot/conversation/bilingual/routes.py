"""The commands and buttons of passive mode."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.bilingual import passive, passive_settings
from vocab_owl.bot.conversation.routing import Command, Routes

ROUTES = Routes(
    commands=(
        Command("passive", passive_settings.command, "双语模式", ("双语模式",)),
        Command(
            "passive", passive_settings.command, triggers=("关闭双语模式", "退出双语模式"), argument="off"
        ),
        Command(
            "lost",
            passive.not_understood,
            triggers=("没看懂", "看不懂", "没懂", "没听懂", "不懂", "什么意思"),
        ),
        Command("fine", passive.understood, triggers=("都认识", "都看懂了")),
    ),
    buttons={
        buttons.NOT_UNDERSTOOD: passive.not_understood,
        buttons.UNDERSTOOD: passive.understood,
        buttons.UNDO_ADDING: passive.undo,
    },
)
