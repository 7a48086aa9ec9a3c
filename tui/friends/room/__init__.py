"""A table for people with a screen each: who has come, and who sits where. It needs no network."""
