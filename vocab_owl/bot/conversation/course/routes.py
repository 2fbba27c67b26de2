"""The commands and buttons that choose a learner's words."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.course import books, known_words, placement, too_rare, topics
from vocab_owl.bot.conversation.routing import Command, Routes

ROUTES = Routes(
    commands=(
        Command("book", books.command, "词书和话题", ("换词书",)),
        Command("topic", topics.command, triggers=("话题词汇", "按话题背")),
        Command("placement", placement.command, triggers=("测词汇量", "词汇量测试")),
        Command("known", known_words.command, triggers=("我认识",), phrasing="这个词?我?认识|我认识这个词?"),
        Command("rare", too_rare.command, triggers=("太偏了",), phrasing=too_rare.PHRASING),
    ),
    buttons={
        too_rare.DROP: too_rare.press,
        buttons.SHARE_DAY: books.share,
        buttons.TOPIC_PAGE: topics.turn_page,
        buttons.STUDY_TOPIC: books.study_topic,
    },
)
