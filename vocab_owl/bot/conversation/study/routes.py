"""The commands and buttons of the day's words."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.routing import Command, Routes
from vocab_owl.bot.conversation.study import stats, today

ROUTES = Routes(
    commands=(
        Command(
            "today",
            today.show,
            "今天的新词",
            ("背单词", "今天背什么", "词汇训练", "背词", "今天的新词"),
            phrasing="[背学](?:啥|什么)|背新词|学单词|几个(?:新?词)?",
        ),
        Command(
            "today",
            today.show,
            argument=today.REVIEW_ONLY,
            phrasing="就?只[想要]?复习|(?:不|别给我?)想?[学背要上]?新词",
        ),
        Command(
            "stats",
            stats.command,
            "统计",
            ("统计",),
            phrasing="(?:距?离)?(?:考试)?还[有剩](?:几|多少)天(?:考试)?",
        ),
    ),
    buttons={
        buttons.TICK: today.tick,
        buttons.SWAP: today.swap,
    },
)
