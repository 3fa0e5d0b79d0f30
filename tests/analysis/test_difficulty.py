import re

import pytest

from golf_solitaire import View, advise, deal
from golf_solitaire.analysis.turns import forecast_of, pack_turn
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import HARD_BELOW, Level
from golf_solitaire.site.release import PAGE_FOLDER


def difficulty(code):
    return call("difficulty", pack_turn(forecast_of(View.of(deal(code)))))


@pytest.mark.parametrize(
    ("code", "level", "scale"),
    [
        ("W2", Level.EASY, [0.7, 0.85]),
        ("C3", Level.MEDIUM, [0.12, 0.33]),
        ("S3", Level.HARD, [0.03, 0.13]),
    ],
)
def test_each_rule_set_has_its_own_scale(code, level, scale):
    assert difficulty(code) == [level, max(advise(View.of(deal(code))).odds.values()), *scale]


def test_the_help_states_the_scales():
    text = (PAGE_FOLDER / "index.html").read_text("utf-8")
    scales = [difficulty(f"{letter}1")[HARD_BELOW:] for letter in "WCS"]
    for title, bound in (("Hard: under", 0), ("Easy: from", 1)):
        row = re.search(f"{title}</th>(.*)", text)[1]
        assert re.findall(r"\d+%", row) == [f"{scale[bound]:.0%}" for scale in scales]
