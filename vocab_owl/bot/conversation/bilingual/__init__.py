"""Passive mode: English woven into Chinese, and its exams."""
