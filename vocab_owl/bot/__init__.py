"""Everything that faces a person: the conversation, Telegram and the command line."""
