import re

import pytest

from golf_solitaire import View, advise, deal
from golf_solitaire.analysis.caddie import advice_in_numbers
from golf_solitaire.analysis.packing import call, pack_position
from golf_solitaire.kernels.coach.difficulty import SCALES, difficulty
from golf_solitaire.kernels.messages import Level
from golf_solitaire.site.release import PAGE_FOLDER


@pytest.mark.parametrize(
    ("code", "level", "scale"),
    [
        ("W2", Level.EASY, [0.7, 0.85]),
        ("C3", Level.MEDIUM, [0.12, 0.33]),
        ("S3", Level.HARD, [0.03, 0.13]),
    ],
)
def test_each_rule_set_has_its_own_scale(code, level, scale):
    view = View.of(deal(code))
    answer = call(difficulty, [*pack_position(view), *advice_in_numbers(view)])
    assert answer == [level, max(advise(view).odds.values()), *scale]


def test_the_help_states_the_scales():
    text = (PAGE_FOLDER / "index.html").read_text("utf-8")
    for title, bound in (("Hard: under", 0), ("Easy: from", 1)):
        row = re.search(f"{title}</th>(.*)", text)[1]
        assert re.findall(r"\d+%", row) == [f"{scale[bound]:.0%}" for scale in reversed(SCALES)]
