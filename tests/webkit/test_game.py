"""A whole game in WebKit. Screenshots are left in pytest's temporary folder."""

from tests.webkit.driver import webkit
from tests.whole_game import play_with_a_hint_a_reload_and_a_review


def test_a_game_with_a_hint_a_reload_and_a_review(tmp_path):
    with webkit() as browser:
        play_with_a_hint_a_reload_and_a_review(browser, tmp_path)
        assert browser.errors() == []
