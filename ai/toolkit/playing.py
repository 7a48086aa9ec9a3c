"""Loads bots and plays games in the caller's own process, with no time limit and no forfeits."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.programs.bot import ProgramBot
from cardhall.ai.programs.command import COMMAND_KEYS, PROGRAM, Command
from cardhall.ai.programs.description import describe
from cardhall.ai.protocol.bot import Bot, make_bot, read_values
from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.ai.workers.action_queue import ActionQueue
from cardhall.ai.workers.importing import Namespace
from cardhall.ai.workers.inspection import installed_strategies
from cardhall.ai.workers.naming import is_python_file, resolve_strategy, split_strategy
from cardhall.ai.workers.variant import Variant
from cardhall.engine import BadInput, IllegalAction, Record
from cardhall.engine.games import find_game


def load_bot(strategy: str | Path, /, **parameters: object) -> Bot:
    """Creates a bot from a built-in strategy such as "master", or from "my.py:Class".

    Parameters may also follow it, as in "master:samples=4". A plug-in's file is run again at each
    call.
    """
    variant = Variant.parse(str(strategy))
    strategy = resolve_strategy(variant.base, installed_strategies)
    parameters = {**variant.values, **parameters}
    if strategy in BUILT_IN:
        return BUILT_IN[strategy](**parameters)
    if strategy == PROGRAM:
        return _load_program(parameters)
    place, class_name = split_strategy(strategy)
    if is_python_file(place):
        place = str(Path(place).expanduser().resolve())
    namespace = Namespace.read(place)
    kind = namespace.load().find_class(class_name)
    with namespace.active():
        bot = make_bot(kind, read_values(kind.parameters(), parameters, kind._retired))
    # The bot's methods may import its helper files later, so they too run in its namespace.
    if namespace.helpers:
        for method in ("choose", "analyse"):
            setattr(bot, method, namespace.active()(getattr(bot, method)))
    return bot


def _load_program(table: Mapping[str, object]) -> Bot:
    program = describe(Command.read(table))
    defaults = {name: parameter.default for name, parameter in program.parameters.items()}
    given = {key: value for key, value in table.items() if key not in COMMAND_KEYS}
    return ProgramBot(program.command, defaults | read_values(program.parameters, given))


def play_game(
    game: str, bots: Sequence[Bot | str], seed: int, rules: Mapping[str, object] | None = None
) -> Record:
    """Plays one game with a bot or a strategy in each seat, and returns its record.

    Any error that a bot raises reaches the caller.
    """
    if isinstance(bots, str) or not all(isinstance(bot, Bot | str) for bot in bots):
        raise BadInput("bots must be a list with an instance of Bot, or a strategy, for each seat.")
    entry = find_game(game)
    names = [bot if isinstance(bot, str) else type(bot).__name__ for bot in bots]
    loop = GameLoop(Record(entry.name, seed, names, entry.rules.read(rules)), str(seed))
    seated = [load_bot(bot) if isinstance(bot, str) else bot for bot in bots]
    queue = ActionQueue()
    for view in loop.decisions():
        notation = queue.ask(seated[view.to_move], view, loop.rng())
        try:
            loop.apply(loop.state.parse(notation))
        except IllegalAction as refusal:
            name, number = names[view.to_move], len(loop.record.actions) + 1
            refusal.add_note(f"{name} chose {notation!r} at action {number}:\n{loop.state}")
            raise
    return loop.record
