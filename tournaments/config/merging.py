"""Merges the layers of the config, so that a later layer overrides an earlier one."""

from collections.abc import Iterable

from cardhall.tournaments.config.layers import Layer, Table, fold


def merge_layers(layers: Iterable[Layer]) -> Table:
    """Merges all layers into one table.

    A bot that names `strategy` or `extends` replaces an earlier bot of its name completely.
    """
    merged: Table = {}
    bots: Table = {}
    for layer in layers:
        spelling = {fold(name): name for name in bots}
        for given, bot in layer.table.get("bots", {}).items():
            name, anew = spelling.get(fold(given), given), "strategy" in bot or "extends" in bot
            bots[name] = merge_bot({} if anew else bots.get(name, {}), bot)
        merged = merge(merged, {**layer.table, "bots": {}})
    return merged | {"bots": bots}


def merge(base: Table, over: Table) -> Table:
    """Merges the table `over` into a copy of `base`, recursively and ignoring letter case."""
    merged, spelling = dict(base), {fold(key): key for key in base}
    for given, value in over.items():
        key = spelling.get(fold(given), given)
        if isinstance(value, dict):
            below = base.get(key)
            value = merge(below if isinstance(below, dict) else {}, value)
        merged[key] = value
    return merged


def merge_bot(base: Table, over: Table) -> Table:
    """Merges two tables of a bot.

    A value that `over` sets for all games overrides one that `base` sets for a single game.
    """
    games = base.get("games")
    if isinstance(games, dict) and all(isinstance(values, dict) for values in games.values()):
        left = {
            game: {key: value for key, value in values.items() if key not in over}
            for game, values in games.items()
        }
        base = {**base, "games": left}
    return merge(base, over)
