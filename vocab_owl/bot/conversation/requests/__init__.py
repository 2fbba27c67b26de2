"""Requests in the learner's own words: 「我哪些词总错」, 「污染 英文」."""
