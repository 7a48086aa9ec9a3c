"""A training run: where its games are played, and where its checkpoints are kept."""
