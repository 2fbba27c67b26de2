"""The commands and buttons that choose a learner's words."""

from vocab_owl.bot.conversation.course import books, known_words
from vocab_owl.bot.conversation.routing import Command, Routes

ROUTES = Routes(
    commands=(
        Command("book", books.command, "换词书", ("换词书",)),
        Command("known", known_words.command, triggers=("我认识",), phrasing="这个词?我?认识|我认识这个词?"),
    ),
    buttons={},
)
