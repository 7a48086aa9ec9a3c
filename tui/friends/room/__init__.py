"""The state of a hosted table: who has come, and who sits where. It needs no network."""
