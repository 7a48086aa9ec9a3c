"""Detects that an action would end a turn, so that the live coach can object in time."""

from itertools import takewhile

from cardhall.ai.analysis.turns import Moment
from cardhall.ai.games import TACTICS
from cardhall.engine import Action
from cardhall.engine.games import GAMES
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Viewer
from cardhall.tui.seating.policy import Policy


def closing_moment(game: Playback, action: Action, policy: Policy) -> Moment | None:
    """Returns the decision that `action` would complete, or None if the turn would go on.

    The decision has all that the player has done since a card was last revealed. Those earlier
    actions revealed no card, so they can be undone.
    """
    state, tactics = game.state.copy(), TACTICS[game.state.game]
    seat, closing = state.to_move, [action]
    if action.kind in tactics.quiet and policy.gives_forced_answers:
        state.advance(action)
        if not state.outcome and (forced := GAMES[state.game].forced_answer(state.view(seat))):
            closing.append(forced)
    if not tactics.goal or closing[-1].kind not in tactics.goal.ending:
        return None
    latest_first = (step.action for step in reversed(game.steps))
    quiet = [*takewhile(lambda earlier: earlier.kind in tactics.quiet, latest_first)][::-1]
    first = game.decision(Viewer(seat), len(game.steps) - len(quiet))
    assert first
    return Moment(first.step, first.view, (*quiet, *closing))
