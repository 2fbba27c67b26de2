"""How each kind of question is worded: its prompt, its hint and its verdict."""
