"""Who sits at a table. Nothing here imports Textual."""

from cardhall.engine import from_position
from cardhall.tui.career.strengths import with_ratings
from cardhall.tui.preferences import load_config
from cardhall.tui.seating.setup import Setup


def setup_of(game, players, deal=7, rules=None, **more):
    """A name that is no bot's is a person's, and "You" is the owner."""
    config, _ = load_config()
    players = [config.bot(name) if name in config.bots else name for name in players]
    owner = players.index("You") if "You" in players else None
    setup = Setup(game, config.rules(game, rules), players, deal, **{"owner": owner, **more})
    return with_ratings(setup, config)


def setup_at(position, players=None, **more):
    state = from_position(position)
    players = players or ["You", *["greedy"] * (state.players - 1)]
    return setup_of(state.game, players, rules=state.rules, start=position, **more)
