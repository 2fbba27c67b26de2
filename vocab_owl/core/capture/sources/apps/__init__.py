"""What other programs keep words in: Anki, 有道 and Kindle."""
