"""Words and their translation."""
