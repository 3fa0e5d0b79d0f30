"""Lessons, puzzles and the record of skill, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal, review
from tests.browser.player import PUZZLE, leftmost_line

MOVES = leftmost_line("W2")
FITS = """(part) => part.getBoundingClientRect().bottom <=
  part.closest(".notes").getBoundingClientRect().bottom"""


def test_the_page_teaches_what_the_command_does_and_a_small_phone_shows_it_whole(profile):
    player, game = profile(size="small").open("?deal=W2"), review(deal("W2"), MOVES)
    worst = game.costliest[0]
    lesson = game.moves[worst].lesson
    player.keys(MOVES)
    player.press("Review")
    expect(player.page.locator(".accuracy")).to_have_text(f"Accuracy {game.accuracy}")
    expect(player.page.locator(".reason")).to_have_text(lesson.text)
    assert player.page.locator(".tip").evaluate(FITS)
    stock = [card[0] for card in deal("W2").play(MOVES[:worst]).stock]
    counts = [f"×{stock.count(rank)}" for rank in "A23456789TJQK"]
    expect(player.page.locator("#to-come span")).to_have_text(counts)

    player.page.evaluate("document.documentElement.style.setProperty('--pace', '10ms')")
    player.press("Better")
    player.sees("W2", MOVES[:worst] + lesson.better.removesuffix("d"))
    player.press("Try again")
    player.sees("W2", MOVES[:worst])
    expect(player.page.locator("[data-hint], .tag:not(:empty), .reason")).to_have_count(0)
    player.click(lesson.better)
    expect(player.status).to_contain_text("Right!")
    player.page.go_back()
    player.press("Next mistake")
    later = next(i for i, row in enumerate(game.moves) if row.mistake and i > worst)
    expect(player.page.locator(".reason")).to_have_text(game.moves[later].lesson.text)
    player.page.get_by_text("The chance after each next card").click()
    expect(player.page.locator(".draws tbody tr").nth(1)).to_be_in_viewport()


def test_a_puzzle_is_solved_by_keyboard_and_ear_over_a_game_that_stays(player):
    player.keys("3d")
    player.stored_once("game ", "3d")
    stored = player.stored()
    player.open(PUZZLE)
    expect(player.status).to_contain_text(re.compile("Play the chain.*Still in the stock: "))
    player.page.keyboard.type("5753d")
    expect(player.status).to_contain_text(re.compile("Right!.*The best chain: "))
    player.button("Next puzzle").press("Enter")
    expect(player.button("Show the answer")).to_be_visible()
    assert "?puzzle=S" in player.page.url
    assert not player.page.url.endswith(PUZZLE)
    player.page.keyboard.press("Escape")
    player.sees("W2", "3d")
    assert [row for row in player.stored() if not row["key"].startswith("try ")] == stored


@pytest.mark.long
def test_the_record_shows_the_trend_and_leads_from_the_habit_to_practice(player):
    player.work_ahead()
    for _ in range(2):
        player.keys(MOVES)
        expect(player.result).to_contain_text(re.compile(r"Watch the caddie.*Accuracy \d+"))
        player.open("?deal=W2").work_ahead()
        player.press("Play it again")
    expect(player.page.locator("#difficulty")).to_have_text(" · Easy")
    assert player.figures()["Won"] == "0%"
    player.menu("Record")
    expect(player.sheet.get_by_role("img", name="Accuracy, oldest game first")).to_be_visible()
    expect(player.sheet).to_contain_text("Going the wrong way")
    assert player.accessibility_faults() == []
    player.press("Practise it")
    expect(player.page.locator(".verdict")).to_contain_text("From one of your games")


@pytest.mark.long
def test_a_holes_score_for_the_caddie_leads_to_its_game(player):
    player.open("?round=W1").work_ahead()
    player.keys(leftmost_line(player.code))
    player.press("Next hole")
    player.menu("Round")
    expect(player.sheet.locator(".lead")).to_contain_text("the caddie")
    player.sheet.get_by_role("button", name="watch the caddie play hole 1").click()
    expect(player.page.get_by_role("region", name="Replay")).to_contain_text("The caddie scores")
