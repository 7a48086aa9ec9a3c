"""The rivals of a game from weak to strong, and how far a person has climbed among them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from pathlib import Path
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
    """The rival's measured strength, or None if it has not been measured as it is now."""


def rungs_of(game: str, config: Config) -> list[Rung]:
    """Lists the rivals from weak to strong. Unrated ones come last, and broken ones are left
    out."""
    strengths, rivals = Strengths(game, config), read_rivals(config).items()
    rungs = [
        Rung(name, rival, strengths.of(config.bot(name)))
        for name, rival in rivals
        if not config.bots.problem(name)
    ]
    return sorted(rungs, key=lambda rung: rung.strength.rating if rung.strength else float("inf"))


def opponents_with(name: str, game: str, config: Config) -> list[str]:
    """Names the opponents that fill the game's usual table when the player picks this bot.

    A rival brings the rivals just below it. Any other bot brings copies of itself.
    """
    count = GAMES[game].usual_seats - 1
    names = [rung.name for rung in rungs_of(game, config)] if name in read_rivals(config) else []
    copies = [name] * count
    if name not in names:
        return copies
    place = names.index(name)
    weaker, stronger = names[:place], names[place + 1 :]
    return [name, *reversed(weaker), *stronger, *copies][:count]


@dataclass(frozen=True)
class Ladder:
    rungs: Sequence[Rung]
    results: Sequence[Result]
    unfinished: Mapping[Path, SavedGame]
    """The games in progress whose cards have been seen, by their files."""

    @classmethod
    def read(cls, game: str, config: Config) -> "Ladder":
        return cls.of(game, config, all_games(config))

    @classmethod
    def of(cls, game: str, config: Config, stored: Mapping[Path, SavedGame]) -> "Ladder":
        games = {path: saved for path, saved in stored.items() if saved.record.game == game}
        unfinished = {
            path: saved
            for path, saved in games.items()
            if path.parent != history_dir() and saved.sitting.dealt
        }
        return cls(rungs_of(game, config), rated_results(games.values()), unfinished)

    @property
    def games_at_stake(self) -> int:
        """How many rated games will lapse unless they are continued."""
        return sum(saved.sitting.at_stake for saved in self.unfinished.values())

    @property
    def game_to_continue(self) -> Path | None:
        """The save of the ladder game that has waited longest, with rated games first."""
        waiting = [
            (not saved.sitting.at_stake, saved.local_time, path)
            for path, saved in self.unfinished.items()
            if saved.sitting.kind == Kind.LADDER
        ]
        return min(waiting)[-1] if waiting else None

    def setup_against(self, rival: str, person: str, game: str, config: Config) -> Setup:
        """Sets up a game under the standard rules. The players take turns to start."""
        bots = config.resolve_bots(game, opponents_with(rival, game, config), {})
        seat = len(self.results) % (len(bots) + 1)
        players: list[str | BotSpec] = [*bots[:seat], person, *bots[seat:]]
        rules = GAMES[game].rules.read({})
        setup = Setup(game, rules, players, random_deal(players), kind=Kind.LADDER, owner=seat)
        return with_ratings(setup, config)

    def ratings(self) -> list[Rating]:
        """Lists the player's rating before the first game, and after each game."""
        return list(
            accumulate(
                self.results,
                lambda rating, result: rating.after(result.ratings, result.share),
                initial=Rating(),
            )
        )

    def record_against(self, name: str) -> tuple[int, int]:
        """Counts the player's wins and games against one rival."""
        games = [result for result in self.results if name in result.opponents]
        return sum(result.share == 1 for result in games), len(games)

    def next_rung(self) -> Rung | None:
        """Returns the weakest rated rival whom the player has not beaten yet."""
        unbeaten = (r for r in self.rungs if r.strength and not self.record_against(r.name)[0])
        return next(unbeaten, None)

    def next_rival(self) -> Rung | None:
        """Returns the rival to play next. Once all are beaten, that is the strongest."""
        return self.next_rung() or next((rung for rung in self.rungs[::-1] if rung.strength), None)

    def longest_streak(self) -> int:
        runs = groupby(self.results, key=lambda result: result.share == 1)
        return max((len(list(run)) for won, run in runs if won), default=0)

    def widest_lead(self) -> int:
        return max([0, *(result.lead for result in self.results)])


def tell_progress(ladder: Ladder) -> str:
    """Says how the latest rated game has changed the rating and the progress on the ladder."""
    *_earlier, before, now = ladder.ratings()
    last, change = ladder.results[-1], round(now.value) - round(before.value)
    told = [_("Your rating is now {rating:.0f} ({change:+}).", rating=now.value, change=change)]
    rivals = (rung.name for rung in ladder.rungs if rung.name in last.opponents)
    if last.share == 1 and (new := [n for n in rivals if ladder.record_against(n)[0] == 1]):
        told.append(_("Your first win over {names}!", names=all_of(new)))
        following = ladder.next_rung()
        told.append(
            _("Next is {name}.", name=following.name)
            if following
            else _("You have beaten them all.")
        )
    return " ".join(told)
