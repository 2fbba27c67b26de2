"""What the listening paper asks for: its common answers, its numbers and names, and how it marks them."""
