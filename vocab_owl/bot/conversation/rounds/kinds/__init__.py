"""The kinds of round: what an answer records, which question comes next, and how the round ends."""
