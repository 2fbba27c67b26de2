"""The commands and buttons of writing."""

from vocab_owl.bot.conversation.routing import Command, Routes
from vocab_owl.bot.conversation.writing import checking, drill

ROUTES = Routes(
    commands=(
        Command("check", checking.command, "查用词", checking.TRIGGERS),
        Command("write", drill.command, "练写作用词", drill.TRIGGERS),
    ),
    buttons={checking.CHECK: checking.check_kept, checking.REVIEW_FAULTS: checking.review_faults},
    prompts={checking.FLOW: checking.take_value},
)
