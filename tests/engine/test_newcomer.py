"""What the check that runs on every system asks of the engine."""

from golf_solitaire import View, deal
from golf_solitaire.analysis.exact import FullSweep
from tests.install.newcomer import reference_odds


def test_it_checks_exact_odds_both_with_and_without_the_full_sweep():
    views = [View.of(deal(row["deal"]).play(row["moves"])) for row in reference_odds()]
    assert {FullSweep(view).worthwhile for view in views} == {True, False}
