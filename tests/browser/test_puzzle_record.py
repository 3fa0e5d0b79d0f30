"""What puzzles leave in the record, and the level that follows the player."""

import json

from playwright.sync_api import expect

from tests.browser.player import PUZZLE, SAMPLES


def test_a_third_solve_in_a_row_raises_the_level_and_shows_in_the_record(player):
    tries = [
        {"deal": f"S{n}", "moves": "d", "level": "easy", "order": n, "right": True} for n in (1, 2)
    ]
    file = {"version": 5, "kind": "golf-solitaire", "settings": {}, "tries": tries}
    file |= {"games": [], "results": [], "aside": []}
    player.import_(json.dumps(file).encode(), "2 puzzles")
    player.press("Close")
    player.menu("Puzzles")
    expect(player.sheet).to_contain_text("Your level: Easy")

    player.open(PUZZLE)
    expect(player.button("Show the answer")).to_be_visible()
    player.keys("5753d")
    expect(player.button("Next puzzle")).to_be_visible()
    player.open("?deal=S1").menu("Record")
    expect(player.sheet.locator(".solved dt").first).to_have_text("Easy")
    assert sum(map(int, player.sheet.locator(".solved dd").all_inner_texts())) == 3
    player.press("Close")
    player.menu("Puzzles")
    expect(player.sheet).to_contain_text("Your level: Medium")
    assert player.accessibility_faults() == []
    player.press("Start puzzles")
    expect(player.page.get_by_role("region", name="Puzzle")).to_contain_text("Medium")


def test_with_grading_off_the_record_has_no_accuracy_and_no_handicap(player):
    player.import_((SAMPLES / "export-4.json").read_bytes(), "Imported")
    graded = ("Handicap", "accuracy")
    player.open("?deal=W2").menu("Record")
    for word in graded:
        expect(player.sheet).to_contain_text(word)
    player.leave()
    player.edit_rows([{"key": "note settings", "value": {"grading": False}, "revision": 9}])
    player.open("?deal=W2").menu("Record")
    expect(player.sheet).to_contain_text("Longest chain")
    assert [word for word in graded if word in player.sheet.inner_text()] == []
