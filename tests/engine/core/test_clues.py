from random import Random

from cardhall.engine.core.clues import Clues


def test_a_card_that_could_be_anywhere_makes_room_for_one_that_cannot():
    clues = Clues()
    clues.enter("roaming", 0)
    clues.move({0: [0, 1]})
    clues.enter("fixed", 0)
    for seed in range(20):
        dealt, rest = clues.deal(["fixed", "other", "roaming"], {0: 1, 1: 1}, Random(seed))
        assert (dealt, rest) == ({0: ["fixed"], 1: ["roaming"]}, ["other"])


def test_when_either_copy_may_have_left_the_other_may_be_in_the_places_of_both():
    clues = Clues()
    clues.enter("seven", 1)
    clues.enter("seven", 2)
    clues.move({1: [0, 1], 2: [0, 2]})
    clues.leave("seven", 0)
    deals = [clues.deal(["seven", "x"], {1: 1, 2: 1}, Random(seed))[0] for seed in range(20)]
    assert {deal[1][0] for deal in deals} == {"seven", "x"}
