"""The learner's own words: the two libraries, and drafts on their way in."""
