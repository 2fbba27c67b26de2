"""Words in use: checking the vocabulary of a learner's English, and phrases to put into English."""
