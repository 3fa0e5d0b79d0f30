"""The headline: one sentence on why the game ended as it did."""

from dataclasses import replace

import pytest

from golf_solitaire import deal, review, solve
from golf_solitaire.analysis.words import words
from golf_solitaire.engine.messages import Story
from tests.analysis import slow_stories
from tests.analysis.slow_stories import check_headline
from tests.analysis.small_views import position

GAMES = {
    "faultless_so_far": (("9C 4C", "5S", "KD 8D"), "1"),
    "faulted_so_far": (("9C 4C", "5S", "KD 8D"), "d"),
    "clean_win": (("3H/QH/2D", "JS", "KC 4D"), "2dd13"),
    "wasteful_win": (("JH/TD/TC", "AH", "9H 9D"), "dd312"),
    "risky_win": (("AH/2H 7S", "2S", "4H KD 6D 3H AD"), "1ddd2dd2"),
    "unwinnable": (("9C 4C", "KS", "KD"), "d"),
    "unwinnable_unseen": (("9C 4C 2H", "AS", "8D 5D"), "dd"),
    "slim_chance": (
        ("AS 3S 8S/4C 9C/3H KD/QH/7S 5C/TD 7H/9D KH", "JS", "AD 2C 2H TH 4H AC 8C JC"),
        "43d7d3dd216d125dd5d67",
    ),
    "slim_chance_cut": (
        ("3D 4S/QD/4D/JS 2S/6H KC 4C/JC AS/2C 5H QC", "6C", "6D AC JH 3C QS KS 5C"),
        "dddd4d42d6d113",
    ),
    "bad_luck": (("8H JC/8S/9C/4S 7C", "TC", "3H TH 7D JS 6S"), "1ddd1dd423"),
    "luck_and_mistakes": (("6S 7C/8C AD/KD/8D", "9D", "5C AS 7H 6H 2H"), "ddd4dd23"),
    "thrown_away": (("QS JD/TS", "8S", "9H 6H"), "dd"),
}
STORIES = [story.name.lower() for story in Story]


def reviewed(story):
    board, moves = GAMES[story]
    return position(*board), review(position(*board), moves)


@pytest.mark.parametrize("story", GAMES)
def test_each_story_is_told_of_its_game_and_is_true(story):
    assert check_headline(*reviewed(story)) == story


def test_the_slow_check_can_read_every_story():
    assert {f"reads_{story}" for story in STORIES} <= set(dir(slow_stories.Story))


@pytest.mark.parametrize("story", GAMES)
def test_the_slow_check_refuses_every_other_story(story):
    # The review's own headline says more, but these are true too.
    also_true = {
        "wasteful_win": "clean_win",
        "unwinnable_unseen": "unwinnable",
        "slim_chance": "bad_luck",
        "slim_chance_cut": "luck_and_mistakes",
    }
    start, game = reviewed(story)
    turn = game.key_turns[0] + 1 if game.key_turns else 1
    for other in set(STORIES) - {story, also_true.get(story)}:
        headline = words(f"story.{other}", turn=turn, peak="30%")
        with pytest.raises(AssertionError):
            check_headline(start, replace(game, headline=headline))


@pytest.mark.parametrize("headline", ["So far, turn 2 is the one to learn from.", "Bad luck!"])
def test_the_slow_check_catches_the_wrong_turn_and_unknown_words(headline):
    start, game = reviewed("faulted_so_far")
    with pytest.raises(AssertionError):
        check_headline(start, replace(game, headline=headline))


def test_a_blunder_is_not_blamed_on_a_later_draw():
    game = review(deal("W21"), "5dd5d15263254d325ddd4d22d143d3d3d617d1d4dd")
    assert check_headline(deal("W21"), game) == "thrown_away"
    assert game.turns[game.key_turns[0]].played == "325d"


def test_a_deal_that_nobody_could_clear_is_not_blamed_on_the_player():
    start, game = reviewed("unwinnable_unseen")
    assert not solve(start).winnable
    assert game.verdict == "mistakes"
    assert game.headline.startswith("Nobody could have won")


def test_choices_before_the_peak_are_not_blamed_for_the_fall_from_it():
    # They cost 47% in all. The chance then rises to 67%, and two draws take that.
    columns = "9D/AS 4S 2H 3S//KH KD 4C JD/AD/AC 4D/TS KS"
    start = position(columns, "TH", "QD 3H QC 3D 9C JC 2D")
    assert check_headline(start, review(start, "1d4d624d45264d2ddd27")) == "luck_and_mistakes"
