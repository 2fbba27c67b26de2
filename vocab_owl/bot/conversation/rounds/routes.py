"""The commands and buttons of rounds."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.library import word_sets
from vocab_owl.bot.conversation.rounds import answering, sentences, starting, typed, undoing
from vocab_owl.bot.conversation.routing import Command, Routes

ROUTES = Routes(
    commands=(
        Command("learn", word_sets.learn, "学新词", ("学新词",)),
        Command(
            "quiz",
            word_sets.quiz,
            "考 10 题",
            ("考我", "测一下", "考考我", "考一下"),
            phrasing="测试一下|来一[轮组]|(?:考考?我?|测)(?:一下)?(释义|拼写|同义|搭配)[词题]?|练习?(释义|拼写)",
        ),
        Command("review", starting.any_review, "复习", ("复习",)),
        Command(
            "difficult", starting.difficult, "复习难词", ("复习难词", "复习错词"), phrasing="练?[难错]词"
        ),
        Command("synonyms", starting.synonyms, "同义替换", ("练同义替换", "同义替换")),
        Command("collocations", starting.collocations, "搭配", ("练搭配", "搭配练习")),
        Command(
            "recap", lambda chat, _argument: starting.recap(chat, ""), triggers=("过一遍错的", "过一遍错题")
        ),
        Command(
            "right",
            undoing.overrule_last,
            triggers=("我答对了",),
            phrasing="(?:我|这题|这个|刚才|上一?题|明明|其实)*[答写选]对[了啦]",
        ),
    ),
    buttons={
        buttons.PICK: answering.pick,
        buttons.GIVE_UP: answering.give_up,
        buttons.KNOW: answering.know,
        buttons.OVERRULE: undoing.overrule,
        buttons.UNDO_ANSWER: undoing.undo,
        buttons.HINT: answering.hint,
        buttons.REVEAL: answering.reveal,
        buttons.JUDGE: answering.judge,
        buttons.SKIP_PART: answering.skip_part,
        buttons.INSIST: typed.insist,
        buttons.RECAP: starting.recap,
        buttons.WRITE_SENTENCE: sentences.write,
    },
    prompts={sentences.FLOW: sentences.take},
)
