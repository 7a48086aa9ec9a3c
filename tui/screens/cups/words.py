"""The sentences and labels that describe a cup."""

from collections.abc import Iterator

from cardhall.engine.core.messages import N_
from cardhall.tournaments.results.tally import Total
from cardhall.tournaments.scheduling.bracket import advancing
from cardhall.tournaments.scheduling.schedule import Stage
from cardhall.tui.career.cups.cup import Cup, CupGame
from cardhall.tui.career.cups.plan import CupPlan
from cardhall.tui.games import PRESENTERS
from cardhall.tui.text.failures import tell_failure
from cardhall.tui.text.language import _, figure, ngettext, pgettext, tell
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.verdict import verdict
from cardhall.tui.text.words import all_of, dotted

_WINS = Sentence(N_("You win the cup!"), N_("{name} wins the cup!"))
_WINS_WITH_HELP = Sentence(N_("You win the cup, with help."), N_("{name} wins the cup, with help."))
_BEATS = Sentence(N_("You beat {others} by {lead}."), N_("{name} beat {others} by {lead}."))
_OUT_IN_GROUP = Sentence(N_("You went out in the group."), N_("{name} went out in the group."))
_OUT_IN_SEMI = Sentence(
    N_("You went out in the semi-final."), N_("{name} went out in the semi-final.")
)
_OUT_IN_FINAL = Sentence(N_("You reached the final."), N_("{name} reached the final."))
_IN_SEMI = Sentence(
    N_("You are through to the semi-final."), N_("{name} is through to the semi-final.")
)
_IN_FINAL = Sentence(N_("You are through to the final!"), N_("{name} is through to the final!"))


def names_of(plan: CupPlan) -> PlayerNames:
    """Returns the names of a cup's entrants, indexed by entrant instead of by seat."""
    return PlayerNames(plan.names, plan.you)


def tell_champion(cup: Cup) -> str:
    champion = cup.progress.places[0]
    return names_of(cup.plan).say(
        _WINS_WITH_HELP if champion in cup.plan.helped else _WINS, champion
    )


def seat_of(plan: CupPlan, game: CupGame) -> int | None:
    """Returns the player's seat in a game, if the cup has only one person and they play in it."""
    seated = game.fixture.entrants
    return next((seat for seat, entrant in enumerate(seated) if entrant == plan.you), None)


def round_name(cup: Cup, number: int) -> str:
    """Returns the name of a knock-out round. The rounds are numbered from 1."""
    return _("Final") if number == len(cup.progress.bracket) else _("Semi-final")


def stage_name(cup: Cup, stage: Stage) -> str:
    for number, ties in enumerate(cup.progress.bracket, start=1):
        if any(tie.stage == stage for tie in ties):
            return round_name(cup, number)
    return tell(stage.name)


def occasion(cup: Cup, game: CupGame) -> str:
    """Returns a heading such as "Group 1 · game 2 of 3".

    The count is of the games that this game's first person plays in that stage.
    """
    own = cup.games_of(min(set(cup.plan.people) & set(game.fixture.table)), game.stage)
    count = _("game {number} of {games}", number=own.index(game) + 1, games=len(own))
    return dotted(stage_name(cup, game.stage), count if len(own) > 1 else "")


def pairing(cup: Cup, game: CupGame) -> str:
    """Returns the sentence that says who plays against whom in a game, with a person first."""
    names = names_of(cup.plan)
    first, *rest = sorted(game.fixture.entrants, key=lambda entrant: entrant not in cup.plan.people)
    sentence = Sentence(N_("You play against {others}."), N_("{name} plays against {others}."))
    return names.say(sentence, first, others=all_of(names[entrant] for entrant in rest))


def stakes(cup: Cup, stage: Stage) -> str:
    """Returns the sentence that says who goes through from a stage, or who takes the cup."""
    if stage == cup.progress.bracket[-1][0].stage:
        return _("The winner takes the cup.")
    through = cup.plan.advance if stage in cup.progress.opening else advancing(len(stage.entrants))
    return ngettext("The winner goes through.", "The best {count} go through.", through or 0)


def fates(cup: Cup) -> Iterator[str]:
    """Yields a sentence about how far each person has come, once the groups are over.

    The champion is left out, since `tell_champion` has that sentence.
    """
    progress, names = cup.progress, names_of(cup.plan)
    if not progress.seeds:
        return
    champion = progress.places[0] if progress.places else None
    for person in cup.plan.people:
        reached = cup.last_round(person)
        in_final = reached == len(progress.bracket)
        if person not in progress.out:
            yield names.say(_IN_FINAL if in_final else _IN_SEMI, person)
        elif person != champion:
            out = _OUT_IN_FINAL if in_final else _OUT_IN_SEMI if reached else _OUT_IN_GROUP
            yield names.say(out, person)


def wins(total: Total) -> str:
    """Formats an entrant's number of wins, in which a shared win counts as a fraction."""
    return figure(round(total.wins, 1), "g")


def score(cup: Cup, points: int) -> str:
    """Describes a score in the game's own words, and returns "" for 0.

    Primo's word for 0 is "out", which would mean the opposite in a cup.
    """
    return PRESENTERS[cup.plan.game].describe_score(points) if points else ""


def result(cup: Cup, game: CupGame) -> str:
    """Returns the sentence that says how a finished game of the cup ended."""
    record = game.record
    assert record
    assert record.outcome
    names, points = PlayerNames(record.players, seat_of(cup.plan, game)), record.outcome.scores
    if fault := record.fault:
        return _("{name} forfeits: {why}.", name=names[fault.seat], why=tell_failure(fault.kind))
    if len(record.outcome.winners) > 1:
        return verdict(record.outcome, names)
    first, *rest = sorted(range(len(points)), key=lambda seat: -points[seat])
    lead = PRESENTERS[record.game].describe_lead(points[first] - points[rest[0]])
    others = all_of(
        pgettext("object", "you") if seat == names.you else names[seat] for seat in rest
    )
    return names.say(_BEATS, first, others=others, lead=lead)
