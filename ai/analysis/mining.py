"""Finding puzzles in games between bots.

The games are `greedy`'s, whose choices are fixed for good, so a seed always gives the same set.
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
"""With more, a table at 80x24 has less room for what the puzzle is about."""


def mine(game: str, each_grade: int, seed: int, found: Callable[[], None]) -> list[Puzzle]:
    """Plays the deals from `seed` on, until every grade is full. Easiest first."""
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
    return [puzzle for grade in grades for _, puzzle in sorted(grade, key=lambda each: each[0])]


def missed_optima(game: str, deal: int) -> Iterator[tuple[int, State, Optimum]]:
    """The positions of one game in which `greedy` went on to miss the optimum, by their step."""
    tactics, goal = TACTICS[game], required_goal(game)
    seats = [each for each in GAMES[game].seats if each <= _MOST_SEATS]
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
    """The optimum, if it takes two steps or more, and more than dull ones to beat `reached`."""
    best = solve(goal, start, MOST_EDGES)
    if not best or len(best.line) < 2 or any(map(goal.is_dull, best.line)):
        return None
    reached = reached.copy()
    while dull := next(filter(goal.is_dull, goal.steps(reached, MOST_EDGES)), None):
        reached.advance(dull)
    return best if best.achieved > goal.achieved(start, reached) else None
