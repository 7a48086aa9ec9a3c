"""Provides the workers for a network's training run, and stores its checkpoints."""
