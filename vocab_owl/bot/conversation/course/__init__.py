"""Which words a learner is given: books, and what they already know."""
