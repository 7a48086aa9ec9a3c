"""Works out the shape of a knock-out: which seeds meet in which round."""

from cardhall.tournaments.scheduling.pairings import snake

Tie = list[int]
"""One match of a knock-out, as the lines of the bracket that meet in it. Seed n starts on line n,
counted from 0, and those who advance from a match move to its lowest-numbered lines."""


def advancing(entrants: int) -> int:
    """Returns how many entrants advance from a knock-out match: half of them, rounded up."""
    return (entrants + 1) // 2


def lay_out_bracket(qualifiers: int, seats: int) -> list[list[Tie]]:
    """Returns the matches of each round, down to a final at one table.

    The best seeds get any byes.
    """
    out_per_tie = seats - advancing(seats)
    fields = [seats]  # the most entrants that each round can have, from the final backwards
    while fields[-1] < qualifiers:
        fields.append(fields[-1] + out_per_tie * (fields[-1] // advancing(seats)))

    lines = list(range(qualifiers))
    rounds = []
    for field in reversed(fields[:-1]):
        full, remainder = divmod(len(lines) - field, out_per_tie)
        playing = lines[len(lines) - full * seats - 2 * remainder :]
        # Where full tables would knock out too many, the middle seeds play a smaller tie.
        middle = (len(playing) - 2 * remainder) // 2
        small = playing[middle : middle + 2 * remainder]
        ties = snake([line for line in playing if line not in small], full) if full else []
        rounds.append([*ties, small] if small else ties)
        out = {line for tie in rounds[-1] for line in tie[advancing(len(tie)) :]}
        lines = [line for line in lines if line not in out]
    return [*rounds, [lines]]
