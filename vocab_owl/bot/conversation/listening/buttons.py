"""The buttons of a question that is heard."""

from vocab_owl.bot.conversation.buttons import Action, Serial

HEAR_AGAIN = Action("hear", tuple[Serial, bool])  # the question, and whether slowly
BY_EYE = Action("byeye", tuple[Serial])
