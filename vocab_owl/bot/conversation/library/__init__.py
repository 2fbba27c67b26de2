"""Looking words up, and the learner's own: cards, lists and exports."""
