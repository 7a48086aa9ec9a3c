"""The kinds of game that a person can play."""

from enum import StrEnum


class Kind(StrEnum):
    """Where a game was begun. This says nothing about whether it is rated."""

    CUSTOM = "custom"
    LADDER = "ladder"
    DAILY = "daily"
    CUP = "cup"
    HOSTED = "hosted"
