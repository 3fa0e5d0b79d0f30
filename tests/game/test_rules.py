import pickle
import re

import pytest

from golf_solitaire import deal
from golf_solitaire.game.errors import GolfError
from golf_solitaire.game.rule_names import rules_named
from golf_solitaire.game.rule_sets import CLASSIC, FREE, JOKERS, RULE_SETS, STRICT, WRAP

EVERYWHERE = "A2 23 34 45 56 67 78 89 9T TJ JQ QK 2A 32 43 54 65 76 87 98 T9 JT QJ"
WILD = " ".join(f"X{rank} {rank}X" for rank in "A23456789TJQKX")


@pytest.mark.parametrize(
    ("rules", "extra"),
    [(WRAP, "KQ KA AK"), (CLASSIC, "KQ"), (STRICT, ""), (FREE, "KQ KA AK"), (JOKERS, f"KQ {WILD}")],
)
def test_which_rank_may_go_on_which(rules, extra):
    pairs = {under + over for under, overs in rules.follows().items() for over in overs}
    assert pairs == {*EVERYWHERE.split(), *extra.split()}


def test_the_order_letters_stocks_and_pars_never_change():
    assert [(r.name, r.letter, r.stock_size, r.par) for r in RULE_SETS[:5]] == [
        ("wrap", "W", 16, 2),
        ("classic", "C", 16, 5),
        ("strict", "S", 16, 7),
        ("free", "F", 17, 1),
        ("jokers", "J", 18, 2),
    ]


def test_every_rule_set_is_well_formed():
    names = [name.lower() for rules in RULE_SETS for name in (rules.name, rules.letter)]
    assert len(set(names)) == len(names)
    for rules in RULE_SETS:
        assert re.fullmatch("[a-z]{2,} [A-Z]", f"{rules.name} {rules.letter}")
        assert re.fullmatch(" ".join(["([2-9TJQKA]+|-)"] * 13), rules.table)
        assert 0 < rules.scale.hard_below < rules.scale.easy_from < 1


def test_an_empty_foundation_takes_any_rank():
    assert FREE.takes(None) == "A23456789TJQK"


def test_a_rule_set_survives_a_trip_to_another_process():
    assert pickle.loads(pickle.dumps(deal("J1"))) == deal("J1")


@pytest.mark.parametrize("name", ["strict", " Strict ", "S", "s"])
def test_a_rule_set_goes_by_its_name_or_letter(name):
    assert rules_named(name) is STRICT


@pytest.mark.parametrize("name", ["", "lenient", "ws"])
def test_an_unknown_name_gets_the_choices(name):
    with pytest.raises(GolfError, match="wrap, classic, strict, free"):
        rules_named(name)
