from itertools import permutations

from cardhall.tui.drawing.portraits import animals_by_arrival, animals_for


def test_a_player_keeps_a_portrait_whoever_starts_the_deal():
    orders = list(permutations(["Ada", "Ben", "Cy", "greedy"]))
    found = [dict(zip(order, animals_for(order), strict=True)) for order in orders]
    assert all(each == found[0] for each in found)
    assert len(set(found[0].values())) == 4


def test_a_later_guest_takes_nobodys_portrait():
    guests = ["Zoe", "Max", "Eva", "Cy", "Ben"]
    everyone = animals_by_arrival("Ada", guests)
    for count in range(len(guests)):
        assert animals_by_arrival("Ada", guests[:count]).items() < everyone.items()
