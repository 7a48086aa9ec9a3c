"""The rivals of a game from weak to strong, and how far a person has climbed among them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import history_dir
from cardhall.tui.career.rating import Rating
from cardhall.tui.career.results import Result, rated_results
from cardhall.tui.career.rivals import Rival, read_rivals
from cardhall.tui.career.stored_games import all_games
from cardhall.tui.career.strengths import Strength, Strengths, with_ratings
from cardhall.tui.saves.saved_game import SavedGame
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.setup import Setup, random_deal
from cardhall.tui.text.language import _
from cardhall.tui.text.words import all_of


class Rung(NamedTuple):
    name: str
    rival: Rival
    strength: Strength | None
    """None until it has been measured as it is now."""


def rungs_of(game: str, config: Config) -> list[Rung]:
    """Those that have no rating come last, and broken ones not at all."""
    strengths, rivals = Strengths(game, config), read_rivals(config).items()
    rungs = [
        Rung(name, rival, strengths.of(config.bot(name)))
        for name, rival in rivals
        if not config.bots.problem(name)
    ]
    return sorted(rungs, key=lambda each: each.strength.rating if each.strength else float("inf"))


def opponents_with(name: str, game: str, config: Config) -> list[str]:
    """For the game's usual table. A rival brings those just below it, and another bot copies."""
    count = GAMES[game].usual_seats - 1
    names = [each.name for each in rungs_of(game, config)] if name in read_rivals(config) else []
    if name not in names:
        return [name] * count
    place = names.index(name)
    return [*names[place::-1], *names[place + 1 :], *[name] * count][:count]


@dataclass(frozen=True)
class Ladder:
    rungs: Sequence[Rung]
    results: Sequence[Result]
    unfinished: Mapping[Path, SavedGame]
    """The games in progress whose cards have been seen, by their files."""

    @classmethod
    def read(cls, game: str, config: Config) -> "Ladder":
        games = {path: each for path, each in all_games(config).items() if each.record.game == game}
        unfinished = {
            path: each
            for path, each in games.items()
            if path.parent != history_dir() and each.sitting.dealt
        }
        return cls(rungs_of(game, config), rated_results(games.values()), unfinished)

    @property
    def games_at_stake(self) -> int:
        """How many rated games will lapse unless they are continued."""
        return sum(each.sitting.at_stake for each in self.unfinished.values())

    @property
    def game_to_continue(self) -> Path | None:
        """The save of the ladder game that has waited longest, with rated games first."""
        waiting = [
            (not each.sitting.at_stake, each.local_time, path)
            for path, each in self.unfinished.items()
            if each.sitting.kind == Kind.LADDER
        ]
        return min(waiting)[-1] if waiting else None

    def setup_against(self, rival: str, person: str, game: str, config: Config) -> Setup:
        """Sets up a game under the standard rules. The players take turns to start."""
        bots = config.resolve_bots(game, opponents_with(rival, game, config), {})
        seat = len(self.results) % (len(bots) + 1)
        players: list[str | BotSpec] = [*bots[:seat], person, *bots[seat:]]
        rules = GAMES[game].rules.read({})
        setup = Setup(game, rules, players, random_deal(), kind=Kind.LADDER, owner=seat)
        return with_ratings(setup, config)

    def ratings(self) -> list[Rating]:
        """Before the first game, and after each."""
        return list(
            accumulate(
                self.results,
                lambda now, each: now.after(each.ratings, each.share),
                initial=Rating(),
            )
        )

    def record_against(self, name: str) -> tuple[int, int]:
        """Wins and games."""
        games = [each for each in self.results if name in each.opponents]
        return sum(each.share == 1 for each in games), len(games)

    def next_rung(self) -> Rung | None:
        """The weakest rated rival that is still unbeaten."""
        unbeaten = (r for r in self.rungs if r.strength and not self.record_against(r.name)[0])
        return next(unbeaten, None)

    def others_habit(self, rung: Rung, habit: str) -> float | None:
        """How often in a game the other rivals show it, on average."""
        others = [each.strength for each in self.rungs if each.strength and each != rung]
        return fmean(each.habits.get(habit, 0) for each in others) if others else None

    def longest_streak(self) -> int:
        runs = groupby(self.results, key=lambda each: each.share == 1)
        return max((len(list(run)) for won, run in runs if won), default=0)

    def widest_lead(self) -> int:
        return max([0, *(each.lead for each in self.results)])


def tell_progress(ladder: Ladder) -> str:
    """What the last rated game has changed."""
    *_earlier, before, now = ladder.ratings()
    last, change = ladder.results[-1], round(now.value) - round(before.value)
    told = [_("Your rating is now {rating:.0f} ({change:+}).", rating=now.value, change=change)]
    rivals = (each.name for each in ladder.rungs if each.name in last.opponents)
    if last.share == 1 and (new := [n for n in rivals if ladder.record_against(n)[0] == 1]):
        told.append(_("Your first win over {names}!", names=all_of(new)))
        following = ladder.next_rung()
        told.append(
            _("Next is {name}.", name=following.name)
            if following
            else _("You have beaten them all.")
        )
    return " ".join(told)
