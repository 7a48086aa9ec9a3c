"""The story of a whole game."""

from cardhall.engine import Record
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Viewer
from cardhall.tui.text.story import tell_turns
from tests.support.games import walk


def story_of(game, seats, names, seat=0):
    """Under the full rules, as `seat` is told it."""
    steps = list(walk(game, seats, seats, rules={"preset": "full"}))
    actions = [str(action) for _, action in steps if action]
    playback = Playback(Record(game, seats, list(names), steps[0][0].rules, actions=actions))
    playback.go_to(len(actions))
    last = playback.connect(Viewer(seat)).latest
    return tell_turns(last.log, last.turns, PRESENTERS[game].narrate, names)
