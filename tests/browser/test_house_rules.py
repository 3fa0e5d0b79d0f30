"""Whole games with an empty foundation and with jokers, and choosing among the rule sets."""

import re

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal, review
from golf_solitaire.analysis.words import words
from golf_solitaire.game.rule_sets import RULE_SETS
from tests.browser.engine import hint_in_python
from tests.browser.player import FREE_DEAL, JOKERS_DEAL, LAYOUT_FAULTS, winning_line

CODES = [FREE_DEAL, JOKERS_DEAL]
TOPS = "(parts) => parts.map((part) => part.getBoundingClientRect().top)"


@pytest.mark.parametrize("code", CODES)
def test_a_whole_game_with_a_hint_and_a_review(profile, code):
    player, moves = profile(size="small").open(f"?deal={code}"), winning_line(code)
    player.sees(code)
    player.expect_ranks(code)
    player.press("Hint")
    expect(player.hinted).to_have_attribute("data-place", hint_in_python(code, "")["column"])
    assert player.page.evaluate(LAYOUT_FAULTS) == []
    player.click(moves[:3])
    player.keys(moves[3:])
    player.sees(code, moves)
    expect(player.result).to_have_attribute("data-result", "won")

    game = review(deal(code), moves)
    player.press("Review")
    player.reviewed()
    expect(player.page.locator(".verdict p")).to_have_text(game.headline)
    lesson = (game.turns[game.key_turns[0]] if game.key_turns else game.praise).lesson
    expect(player.page.locator(".reason")).to_have_text(lesson.text)
    player.list_turns()
    rating = words("review.accuracy", accuracy=game.accuracy)
    expect(player.page.locator(".accuracy")).to_have_text(rating)
    player.page.locator(".notes ol button").first.click()
    player.sees(code)


@pytest.mark.long
@pytest.mark.parametrize("code", CODES)
def test_a_whole_game_with_no_engine(profile, code):
    player = profile(script="delete globalThis.WebAssembly; sessionStorage.clear();")
    moves = winning_line(code)
    player.open(f"?deal={code}").press("Hint")
    expect(player.notice).to_contain_text(re.compile("longest chain.*needs WebAssembly"))
    player.keys(moves[:20])
    player.stored_once("game ", moves[:20])
    player.reload().sees(code, moves[:20])
    player.keys(moves[20:])
    expect(player.result).to_have_attribute("data-result", "won")
    assert player.counts() == [1, 0, 1]


@pytest.mark.long
def test_the_empty_foundation_invites_any_card_and_comes_back_with_undo(profile):
    player = profile(motion=True).open(f"?deal={FREE_DEAL}")
    foundation = player.page.locator("#foundation")
    invitation = foundation.get_by_text(words("foundation.any"))
    for move, card in (("1", "6 of spades"), ("d", " of ")):
        expect(foundation).to_have_accessible_name(words("foundation.open"))
        expect(invitation).to_be_visible()
        player.click(move)
        player.sees(FREE_DEAL, move)
        expect(foundation).to_have_accessible_name(re.compile(card))
        expect(invitation).to_be_hidden()
        assert words("foundation.any") not in player.page.locator("main").aria_snapshot()
        player.press("Undo")
        player.sees(FREE_DEAL)
    player.open("?deal=W2")
    expect(foundation).not_to_contain_text(words("foundation.any"))


@pytest.mark.long
def test_a_screen_reader_hears_of_jokers_in_columns_and_in_the_stock(profile):
    player = profile().open(f"?deal={JOKERS_DEAL}")
    expect(player.button("Column 7")).to_have_accessible_name(re.compile(": Joker, playable"))
    expect(player.button("Column 3")).to_have_accessible_name(re.compile(r", Joker\.$"))
    player.open("?deal=J50").expect_ranks("J50")
    assert player.ranks.aria_snapshot().splitlines()[-1] == '  - listitem: "Joker: 1 card"'
    expect(player.page.locator("#foundation")).to_have_accessible_name("Foundation: Joker")


@pytest.mark.long
def test_the_rule_sets_share_a_row_on_a_small_phone_over_a_line_on_the_chosen_one(profile):
    player = profile(size="small").open("?deal=W2")
    player.menu("Round")
    chooser = player.sheet.get_by_role("radiogroup", name="Rules")
    for rules in RULE_SETS:
        chooser.get_by_label(rules.title).check()
        expect(player.sheet.get_by_text(rules.line)).to_be_in_viewport()
        assert len(set(chooser.locator("label").evaluate_all(TOPS))) == 1
    player.press("Start the round")
    expect(player.page.locator("#deal-rules")).to_have_text(RULE_SETS[-1].title)


@pytest.mark.long
def test_the_bar_opens_on_every_rule_set_in_view_on_a_small_phone(profile):
    player = profile(size="small").open("?deal=W2")
    player.press("Golf Solitaire")
    for rules in RULE_SETS:
        expect(player.button(rules.title)).to_be_in_viewport(ratio=0.99)


@pytest.mark.long
def test_the_rule_sets_stay_still_when_the_deals_difficulty_arrives(profile):
    player = profile(size="phone").open("?deal=W2")
    player.press("Golf Solitaire")
    scale, first = player.sheet.locator(".scale"), player.button(RULE_SETS[0].title)
    expect(scale).to_be_empty()
    box = first.bounding_box()
    player.work_ahead()
    expect(scale).to_contain_text("Under Relaxed rules, a deal is easy")
    assert first.bounding_box() == box


@pytest.mark.long
def test_the_help_opens_with_the_rule_set_on_the_table(profile):
    player = profile(size="small")
    for rules in RULE_SETS:
        player.open(f"?deal={rules.letter}2").menu("How to play")
        opening = player.sheet.locator("p", has_text=words("help.on_table", title=rules.title))
        expect(opening).to_be_in_viewport(ratio=0.99)
        text = opening.inner_text()
        assert rules.line in text
        assert (words("help.wild") in text) == rules.jokers
        assert (words("help.empty") in text) == rules.starts_empty
