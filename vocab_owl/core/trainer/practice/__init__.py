"""Choosing a round's questions, and recording the answers."""
