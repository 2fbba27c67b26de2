"""The commands and buttons of the first screen and the settings."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.preferences import forgetting, settings, welcome
from vocab_owl.bot.conversation.routing import Command, Routes
from vocab_owl.bot.conversation.study import proposals

ROUTES = Routes(
    commands=(
        Command(
            "settings",
            settings.command,
            "设置",
            ("设置",),
            phrasing="(每天(?:[背学]|复习)?[0-9零一二两三四五六七八九十百]+个)(?:[新单]?词)?",
        ),
        Command(
            "settings",
            settings.command,
            argument="推送 关闭",
            phrasing="(?:关闭|关掉|停止|取消|不要|别)再?(?:(?:给我)?推送|催我)",
        ),
        Command(
            "settings",
            settings.command,
            phrasing="(?:每天)?((?:[早晚]上|[上中下]午)[0-9一二两三四五六七八九十]+点半?)(?:叫|催|提醒)我",
        ),
        Command(
            "settings",
            settings.command,
            argument="晚间提醒 关闭",
            phrasing="(?:关闭|关掉|取消|不要)晚[间上]的?提醒",
        ),
        Command(
            "evening",
            settings.evening_command,
            phrasing="(?:每[天晚])?(?:晚上)?(?:如果)?没[学背做]完(?:的话)?就?(.{0,6}?)再?(?:叫|催|提醒)我"
            "|每[天晚]((?:晚上)?[0-9一二两三四五六七八九十]+点半?)再(?:叫|催|提醒)我(?:一[次遍])?"
            "|(?:开启|设置)?晚[间上]的?提醒",
        ),
        Command(
            "settings",
            settings.command,
            argument="答题方式 点选",
            phrasing="(?:不想|懒得|不方便|没法)打字|[改换][成用为]?点选",
        ),
        Command("settings", settings.command, argument="答题方式 打字", phrasing="[改换][成用为回]?打字"),
        Command("plan", settings.plan_command, triggers=("备考计划",)),
        Command(
            "plan", settings.plan_command, argument="跳过", phrasing="(?:考试)?(?:日期|时间)?还?没(?:定|报名)"
        ),
        Command(
            "plan", settings.plan_command, argument="考完", phrasing="(?:终于|已经|雅思)?考完(?:试|雅思)?"
        ),
        Command(
            "settings",
            settings.command,
            phrasing="(复习上限[改调设]?[成到为]?[0-9一二两三四五六七八九十百]+个?)",
        ),
        Command("forget", forgetting.command, "删掉我的全部数据"),
        Command("start", welcome.start),
    ),
    buttons={
        buttons.BAND: welcome.choose_band,
        buttons.FORGET: forgetting.confirm,
    },
    prompts={
        settings.FLOW: settings.take_value,
        welcome.FLOW: welcome.take_band,
        proposals.FLOW: settings.take_exam_date,
    },
)
