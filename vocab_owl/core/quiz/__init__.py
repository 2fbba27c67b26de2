"""Question kinds and their marking."""
