"""What a day holds: new words, reviews and the push, and how the learner is getting on."""
