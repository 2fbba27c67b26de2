"""Training the ear: the day's listening answers, dictation, and a recording for the road."""
