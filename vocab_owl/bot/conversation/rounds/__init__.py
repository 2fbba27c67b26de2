"""Rounds of questions: starting one, asking, marking and the verdicts."""
