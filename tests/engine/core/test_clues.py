from random import Random

from cardhall.engine.core.clues import Clues


def test_a_card_that_could_be_anywhere_makes_room_for_one_that_cannot():
    clues = Clues()
    clues.enter("roaming", 0)
    clues.move({0: [0, 1]})
    clues.enter("fixed", 0)
    for seed in range(20):
        dealer = clues.dealer(["fixed", "other", "roaming"], {0: 1, 1: 1})
        assert dealer.deal(Random(seed)) == (["fixed", "roaming"], ["other"])


def test_when_either_copy_may_have_left_the_other_may_be_in_the_places_of_both():
    clues = Clues()
    clues.enter("seven", 1)
    clues.enter("seven", 2)
    clues.move({1: [0, 1], 2: [0, 2]})
    clues.leave("seven", 0)
    dealer = clues.dealer(["seven", "x"], {1: 1, 2: 1})
    assert {dealer.deal(Random(seed))[0][0] for seed in range(20)} == {"seven", "x"}


def test_without_clues_it_deals_as_pythons_own_shuffle_does():
    for size in range(70):
        cards = list(range(size))
        dealer = Clues().dealer(cards, {})
        Random(size).shuffle(cards)
        assert dealer.deal(Random(size)) == ([], cards)
