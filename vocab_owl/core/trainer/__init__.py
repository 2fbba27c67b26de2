"""Use cases: what the chat and the command line ask of the core."""
