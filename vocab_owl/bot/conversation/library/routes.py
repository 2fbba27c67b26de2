"""The commands and buttons of lookup, cards, lists and exports."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.library import exporting, failed_chores, lookup, word_card, word_lists
from vocab_owl.bot.conversation.routing import Command, Routes

ROUTES = Routes(
    commands=(
        Command("lookup", lookup.command, "查词"),
        Command("compare", lookup.compare),
        Command("example", lookup.example),
        Command("add", word_card.add_command, "加词"),
        Command("words", word_lists.command, "生词本", ("生词本", "生词库")),
        Command("words", word_lists.command, triggers=("熟词库",), argument="known"),
        Command(
            "export",
            exporting.command,
            "导出",
            ("导出",),
            phrasing="导出[成到为]?(json|csv|xlsx|excel|anki|apkg)",
        ),
    ),
    buttons={
        buttons.ADD: word_card.add_looked_up,
        buttons.CARD: word_card.open_card,
        buttons.EDIT: word_card.ask_edit,
        buttons.MOVE: word_card.move,
        buttons.DROP: word_card.drop,
        buttons.UNDO_DROP: word_card.undo_drop,
        buttons.LIST_PAGE: word_lists.turn,
        buttons.SEARCH: word_lists.ask_search,
        buttons.GROUPS: word_lists.groups,
        buttons.ASK_CLEAR: word_lists.ask_clear,
        buttons.CLEAR: word_lists.clear,
        buttons.DECLINE: word_lists.decline,
        failed_chores.RETRY: failed_chores.retry,
    },
    prompts={
        lookup.FLOW: lookup.take_value,
        word_lists.FLOW: word_lists.take_search,
        word_card.ADD_FLOW: word_card.take_new_word,
        word_card.EDIT_FLOW: word_card.take_edit,
    },
)
