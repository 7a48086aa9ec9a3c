"""The bot that plays by a game's ideas, with no network and no sampling."""

from random import Random

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.parameters import Parameter, param
from cardhall.engine import Action, View


class Student(Bot):
    """Follows the rules of thumb of the strategy pages, and nothing else."""

    @classmethod
    def parameters(cls, game: str | None = None) -> dict[str, Parameter]:
        """Adds a switch for each of the game's ideas."""
        games = TACTICS.values() if game is None else [TACTICS[game]]
        ideas = (idea for tactics in games if tactics.school for idea in tactics.school.ideas)
        switches = {idea.name: param(True, help=idea.rule, label=idea.label) for idea in ideas}
        return super().parameters(game) | switches

    def choose(self, view: View, rng: Random) -> Action:
        tactics = TACTICS[view.game]
        if trade := tactics.bargain(view, rng):
            return trade
        if not (school := tactics.school):
            return tactics.greedy(view)
        followed = frozenset(idea.name for idea in school.ideas if getattr(self, idea.name, True))
        return school.student(view, followed)[0]
