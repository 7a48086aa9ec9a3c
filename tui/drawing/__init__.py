"""Cells, cards and colours."""
