"""Passive mode: English woven into Chinese text, the exam dice, and new words in a passage."""
