"""Words in use: /check and /write."""
