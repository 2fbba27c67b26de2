"""Which words suit a learner: the placement test, the estimate of their vocabulary, and the order."""
