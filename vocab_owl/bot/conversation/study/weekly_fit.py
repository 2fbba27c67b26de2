"""Moved to `day_plan`."""

from vocab_owl.bot.conversation.study.day_plan import prepare

run_if_due = prepare
