"""Search algorithms. They know no particular game, only its `Tactics`."""
