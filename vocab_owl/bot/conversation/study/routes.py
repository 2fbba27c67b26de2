"""The commands and buttons of the day's words."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.routing import Command, Routes
from vocab_owl.bot.conversation.study import path, reminding, stats, today

ROUTES = Routes(
    commands=(
        Command("study", path.command, "开始今天的学习", ("开始学习", "继续学习"), phrasing="学习|开始|开学"),
        Command(
            "study",
            path.command,
            phrasing="(?:只有|只剩|就|只学|学)([0-9一二两三四五六七八九十]+分钟)(?:的?时间)?",
        ),
        Command("resume", path.resume, triggers=("继续做题", "继续")),
        Command(
            "stop",
            path.stop,
            "今天到这",
            ("不想学了", "不学了", "不想背了", "不背了", "不想背单词了"),
            phrasing=".{0,6}不想?[学背][了啦咯](?:明天.{1,2})?|就?到这[里儿]?|明天再[学背]",
        ),
        Command("later", reminding.put_off, triggers=("晚点",), phrasing=reminding.PHRASING),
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
