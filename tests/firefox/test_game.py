"""A whole game in Firefox. Screenshots are left in pytest's temporary folder."""

from tests.firefox.bidi import firefox
from tests.whole_game import play_with_a_hint_a_reload_and_a_review


def test_a_game_with_a_hint_a_reload_and_a_review(tmp_path):
    with firefox() as browser:
        play_with_a_hint_a_reload_and_a_review(browser, tmp_path)
        assert browser.errors() == []
