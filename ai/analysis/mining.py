"""Finds puzzles in games between bots.

The games are played by `greedy`, whose choices never change, so a seed always gives the same
positions.
"""

from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from random import Random

from cardhall.ai.analysis.hint import suggest
from cardhall.ai.analysis.judge import Verdict
from cardhall.ai.analysis.puzzles import (
    MOST_EDGES,
    Puzzle,
    achieved,
    required_goal,
)
from cardhall.ai.analysis.reasons import required_school
from cardhall.ai.analysis.traps import find_trap, judge_answer
from cardhall.ai.analysis.turns import after
from cardhall.ai.bots.grandmaster import Grandmaster
from cardhall.ai.games import TACTICS
from cardhall.ai.search.goal import Goal, Optimum, solve
from cardhall.engine import Action, State, from_position, new_game
from cardhall.engine.games import GAMES

_MOST_SEATS = 4
"""The most players in a puzzle. More would leave an 80x24 screen less room for the cards."""


def count_to_mine(game: str, each: int) -> int:
    """Returns the number of puzzles that `mine` finds."""
    return each * (len(required_goal(game).grades) + len(required_school(game).themes) - 1)


def mine(game: str, each: int, seed: int, found: Callable[[], None]) -> list[Puzzle]:
    """Plays deals from `seed` on, and returns puzzles by theme, from the easiest.

    There are `each` for every grade of the goal's theme, and `each` for every other theme. `found`
    is called once for each new puzzle.
    """
    return [*_mine_goals(game, each, seed, found), *_mine_traps(game, each, seed, found)]


def _mine_goals(game: str, each: int, seed: int, found: Callable[[], None]) -> list[Puzzle]:
    goal, theme = required_goal(game), required_school(game).themes[0].name
    grades: list[list[tuple[float, Puzzle]]] = [[] for _ in goal.grades]
    deals, lines = count(seed), set[tuple[Action, ...]]()
    while any(len(grade) < each for grade in grades):
        deal = next(deals)
        for step, state, best in missed_optima(game, deal):
            grade = bisect(goal.grades, round(best.difficulty, 6))
            if len(grades[grade - 1]) < each and best.line not in lines and _is_sound(state, best):
                lines.add(best.line)
                name, solution = f"{game}-{deal}-{step}", list(map(str, best.line))
                puzzle = Puzzle(name, grade, state.position(), best.achieved, solution, theme)
                grades[grade - 1].append((round(best.difficulty, 6), puzzle))
                found()
                break  # the next turns of this deal would look much the same
    return [puzzle for grade in grades for _, puzzle in sorted(grade, key=lambda pair: pair[0])]


def _is_sound(state: State, best: Optimum) -> bool:
    """Tells whether it is good play to reach a goal, and so no mistake in the judge's eyes."""
    start = from_position(state.position())
    rest = suggest(Grandmaster(effort=0), after(start, best.line).view(start.turn), Random(0))
    return judge_answer(start.view(start.turn), [*best.line, *rest]).verdict < Verdict.MISTAKE


def _mine_traps(game: str, each: int, seed: int, found: Callable[[], None]) -> list[Puzzle]:
    """Finds the puzzles that ask for the best line. Each theme has as many of every grade."""
    themes, deals = required_school(game).themes[1:], count(seed)
    traps: dict[str, list[tuple[float, Puzzle]]] = {theme.name: [] for theme in themes}
    while wanted := [theme for theme in themes if len(traps[theme.name]) < each]:
        deal = next(deals)
        for step, state in _decisions(game, deal):
            # A position has no past, so the solver of a puzzle remembers no cards.
            view = from_position(position := state.position()).view(state.turn)
            if any(theme.suits(view) for theme in wanted) and (trap := find_trap(view, wanted)):
                name, solution = f"{game}-{deal}-{step}-{trap.theme.name}", trap.solution
                goal = achieved(view, solution)
                puzzle = Puzzle(name, 0, position, goal, list(map(str, solution)), trap.theme.name)
                traps[trap.theme.name].append((round(trap.difficulty, 6), puzzle))
                wanted.remove(trap.theme)  # the next turns of this deal would look much the same
                found()
    grades = len(required_goal(game).grades)
    return [
        replace(puzzle, grade=1 + grades * rank // each)
        for of_theme in traps.values()
        for rank, (_, puzzle) in enumerate(sorted(of_theme, key=lambda pair: pair[0]))
    ]


def _decisions(game: str, deal: int) -> Iterator[tuple[int, State]]:
    """Plays one deal greedily, and yields the state wherever the seat on turn makes a new plan."""
    tactics = TACTICS[game]
    seats = [players for players in GAMES[game].seats if players <= _MOST_SEATS]
    state, is_planning = new_game(game, seats[deal % len(seats)], deal), True
    for step in count():
        if state.outcome:
            return
        if is_planning and state.to_move == state.turn:
            yield step, state.copy()
        state.advance(action := tactics.greedy(state))
        is_planning = action.kind not in tactics.quiet


def missed_optima(game: str, deal: int) -> Iterator[tuple[int, State, Optimum]]:
    """Plays one deal greedily, and yields each position where `greedy` missed the best play.

    Each comes as the number of actions before it, the state, and the best play.
    """
    tactics, goal = TACTICS[game], required_goal(game)
    for step, start in _decisions(game, deal):
        state = start.copy()
        while not state.outcome and (action := tactics.greedy(state)).kind in tactics.quiet:
            state.advance(action)
        is_open = not state.outcome and goal.is_certain(start)
        if is_open and (best := _better_than(goal, start, state)):
            yield step, start, best


def _better_than(goal: Goal, start: State, reached: State) -> Optimum | None:
    """Returns the best play from `start` if it makes a puzzle, and otherwise None.

    It must take at least two actions, none of them trivial, and must achieve more than `reached`
    does even after any trivial actions.
    """
    best = solve(goal, start, MOST_EDGES)
    if not best or len(best.line) < 2 or any(map(goal.is_dull, best.line)):
        return None
    reached = reached.copy()
    while dull := next(filter(goal.is_dull, goal.steps(reached, MOST_EDGES)), None):
        reached.advance(dull)
    return best if best.achieved > goal.achieved(start, reached) else None
