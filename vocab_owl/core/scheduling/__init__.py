"""When a word comes back: pure functions, a file for each rule."""
