"""Helps to build English sentences. The command line is never translated, so it may join words."""


def counted(count: int, noun: str) -> str:
    """Writes a number with its noun in the singular or the plural, such as "1,200 games"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
