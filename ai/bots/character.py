"""The bot behind the rivals, which has a person's preferences and makes a person's mistakes."""

from random import Random

from cardhall.ai.bots.master import Master
from cardhall.ai.bots.simple import Greedy
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.parameters import Parameter, param
from cardhall.engine import Action, View
from cardhall.engine.core.messages import N_

_SAMPLES = 16
_MAX_NODES = 400


class Character(Bot):
    """Plays like master or like greedy, with likings of its own, and overlooks things."""

    care: float = param(
        1.0,
        low=0.0,
        high=1.0,
        label=N_("Care"),
        help=N_("The chance that it thinks an action through"),
    )
    overlook: float = param(
        0.0,
        low=0.0,
        high=1.0,
        label=N_("Oversights"),
        help=N_("The chance that it misses what is easy to miss"),
    )

    @classmethod
    def parameters(cls, game: str | None = None) -> dict[str, Parameter]:
        """Adds a parameter for each of the game's habits, which says how much the bot likes it.

        Its value is the winning chance that the bot would give up to show the habit.
        """
        games = TACTICS.values() if game is None else [TACTICS[game]]
        habits = (habit for tactics in games for habit in tactics.habits)
        likings = {
            habit.name: Parameter(0.0, -1.0, 1.0, help=habit.label, label=habit.short_label)
            for habit in habits
        }
        return super().parameters(game) | likings

    @classmethod
    def _import_libraries(cls) -> None:
        Master._import_libraries()

    def choose(self, view: View, rng: Random) -> Action:
        tactics = TACTICS[view.game]
        if trade := tactics.bargain(view, rng):
            return trade
        values = self.analyse(view, rng) if self.care else {}
        action = max(values, key=values.__getitem__, default=None)
        if action is not None and self._liking(view, action) > 0:
            return action  # even a careless bot takes an action that it likes
        if action is None or rng.random() >= self.care:
            action = Greedy().choose(view, rng)
        return tactics.oversight(view, action) if rng.random() < self.overlook else action

    def analyse(self, view: View, rng: Random) -> dict[Action, float]:
        """Returns a quick `master`'s values, each raised by the bot's liking for the action."""
        if not TACTICS[view.game].training:
            return {}
        values = Master(samples=_SAMPLES, max_nodes=_MAX_NODES).analyse(view, rng)
        return {action: value + self._liking(view, action) for action, value in values.items()}

    def _liking(self, view: View, action: Action) -> float:
        """Sums the bot's likings for all the habits that an action shows."""
        return sum(
            liking
            for habit in TACTICS[view.game].habits
            if (liking := getattr(self, habit.name, 0.0)) and habit.shows(view, action)
        )
