"""Finds puzzles in games between bots.

The games are played by `greedy`, whose choices never change, so a seed always gives the same
puzzles.
"""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import count

from cardhall.ai.analysis.puzzles import MOST_EDGES, Puzzle, required_goal
from cardhall.ai.games import TACTICS
from cardhall.ai.search.goal import Goal, Optimum, solve
from cardhall.engine import Action, State, new_game
from cardhall.engine.games import GAMES

_MOST_SEATS = 4
"""The most players in a puzzle. More would leave an 80x24 screen less room for the cards."""


def mine(game: str, each_grade: int, seed: int, found: Callable[[], None]) -> list[Puzzle]:
    """Plays deals from `seed` on until each grade has `each_grade` puzzles, and returns them.

    They are sorted from the easiest. `found` is called once for each new puzzle.
    """
    goal = required_goal(game)
    grades: list[list[tuple[float, Puzzle]]] = [[] for _ in goal.grades]
    deals, lines = count(seed), set[tuple[Action, ...]]()
    while any(len(grade) < each_grade for grade in grades):
        deal = next(deals)
        for step, state, best in missed_optima(game, deal):
            grade = bisect(goal.grades, round(best.difficulty, 6))
            if len(grades[grade - 1]) < each_grade and best.line not in lines:
                lines.add(best.line)
                solution = list(map(str, best.line))
                name = f"{game}-{deal}-{step}"
                puzzle = Puzzle(name, grade, state.position(), best.achieved, solution)
                grades[grade - 1].append((round(best.difficulty, 6), puzzle))
                found()
                break  # the next turns of this deal would look much the same
    return [puzzle for grade in grades for _, puzzle in sorted(grade, key=lambda pair: pair[0])]


def missed_optima(game: str, deal: int) -> Iterator[tuple[int, State, Optimum]]:
    """Plays one deal greedily, and yields each position where `greedy` missed the best play.

    Each comes as the number of actions before it, the state, and the best play.
    """
    tactics, goal = TACTICS[game], required_goal(game)
    seats = [players for players in GAMES[game].seats if players <= _MOST_SEATS]
    state, step = new_game(game, seats[deal % len(seats)], deal), 0
    while not state.outcome:
        start, first_step = state.copy(), step
        while not state.outcome and (action := tactics.greedy(state)).kind in tactics.quiet:
            state.advance(action)
            step += 1
        if state.outcome:
            return
        if goal.is_certain(start) and (best := _better_than(goal, start, state)):
            yield first_step, start, best
        state.advance(action)
        step += 1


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
