"""Reading rule options."""

import pytest

from cardhall.engine import BadInput, new_game


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"colors": "any"}, "Did you mean 'colours'"),
        ({"colours": "red"}, "one of any, same, alternate"),
        ({"top_count": 11}, "top_count must be one of .*, not 11"),
        ({"top_count": True}, "top_count must be one of .*, not True"),
        ({"preset": "boxed"}, "Unknown preset"),
    ],
)
def test_bad_rules_are_refused(rules, reason):
    with pytest.raises(BadInput, match=reason):
        new_game("primo", 2, 0, rules)


def test_an_option_overrides_its_preset():
    rules = new_game("pharao", 2, 0, {"trading": False, "preset": "full"}).rules
    assert (rules.trading, rules["thief_die"], rules.three_levels_from) == (False, True, 6)
