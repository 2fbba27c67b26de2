"""`python -m vocab_owl`."""

from vocab_owl.bot.cli import main

if __name__ == "__main__":
    main()
