"""Cups at any stage, in which a bot takes the people's actions. Nothing here imports Textual."""

import shutil
from contextlib import closing
from dataclasses import replace
from random import Random

from cardhall.ai.bots.simple import Greedy
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import cups_dir
from cardhall.tui.career.cups.field import usual_bots
from cardhall.tui.career.cups.organiser import Organiser
from cardhall.tui.career.cups.plan import FIELD, CupPlan
from tests.support.paths import SAMPLES


def sample_cup(game):
    """The folder of a copy. Primo's is in its third game, and Pharao's has been won."""
    name = f"2026-01-31-200000-{game}"
    return shutil.copytree(SAMPLES / "cups-1" / name, cups_dir() / name, dirs_exist_ok=True)


def quick_plan(game, people=("You",), field=FIELD, seed=1, legs=1):
    """Its bots have the usual names, but all are as quick as `greedy`."""
    config = Config()
    bots = usual_bots(game, config)[: field - len(people)]
    plan = CupPlan.draw(game, config, people, bots, seed=seed, legs=legs)
    entrants = [
        each if number in plan.people else replace(each, strategy="greedy", parameters={})
        for number, each in enumerate(plan.entrants)
    ]
    return replace(plan, entrants=entrants)


def take_actions(live, most=None):
    """For every seat of a person's game, to its end or until it has so many."""
    while not live.state.outcome and len(live.steps) != most:
        live.take(Greedy().choose(live.state.view(live.state.to_move), Random(len(live.steps))))
    live.file.release()
    background.wait()


async def play_cup(folder, most=None):
    """Through an organiser, until it is over or the people have played so many games."""
    config, played = Config(), 0
    with closing(Organiser(folder, config)) as organiser:
        await organiser.play_others(config, bool)
        while organiser.cup.next_game and played != most:
            take_actions(organiser.seat(config, print))
            organiser.collect()
            await organiser.play_others(config, bool)
            played += 1
        return organiser.cup
