"""The Tour, with the real engine."""

import re

import pytest
from playwright.sync_api import expect

from golf_solitaire import View, deal
from golf_solitaire.analysis.words import words
from tests.analysis.slow_method import snags
from tests.browser.tour import BY_ID, COURSES, FIRST, best_line, course_screens, go_on

DRILLS, HOLES = (FIRST["sets"][0][part] for part in ("drills", "holes"))
KEY_CARDS = "[...document.querySelectorAll('[data-key-card]')].map((card) => card.dataset.card)"


def test_a_course_is_played_through_a_reload_and_leaves_the_game_as_it_was(player):
    player.keys("3d")
    for screen in course_screens(player, FIRST):
        if screen == "coach: an example":
            example = FIRST["picture"]
            player.sees(example["deal"], example["moves"])
            assert sorted(player.page.evaluate(KEY_CARDS)) == sorted(example["cards"])
        elif screen == "coach: a drill":
            assert player.page.evaluate(KEY_CARDS) == []
        elif screen == "a first hole":
            table = deal(HOLES[0]["deal"])
            marked = [
                player.page.locator(f'[data-place="{n}"][data-snag]').count() for n in "1234567"
            ]
            assert marked == [len(snags(View.of(table), column)) for column in range(7)]
        elif screen == "a last hole":
            player.stored_once("play", best_line(HOLES[1]))
            player.reload().sees(HOLES[2]["deal"])
            rivals = str(HOLES[0]["rival"] + HOLES[1]["rival"]).replace("-", "\N{MINUS SIGN}")
            expect(player.page.locator("#targets dd").last).to_have_text(rivals)
    expect(player.sheet).to_contain_text("You won the match")
    expect(player.sheet).to_contain_text("2 of 3 right at the first try")
    expect(player.sheet.get_by_role("img", name="1 of 3 stars")).to_be_visible()
    player.press(words("tour.leave"))
    player.sees("W2", "3d")
    player.menu(words("tour.title"))
    stops = player.sheet.get_by_role("listitem").get_by_role("button")
    expect(stops).to_have_count(len(COURSES))
    expect(stops.first).to_have_accessible_name(re.compile("1 of 3 stars Done"))
    expect(stops.nth(1)).to_have_attribute("aria-current", "step")


@pytest.mark.parametrize("name", ["free", "jokers"])
def test_a_house_rules_course_teaches_its_idea_and_its_match_is_won(player, name):
    course = BY_ID[name]
    idea = {"free": "choose a first card", "jokers": "blocks no card, and"}[name]
    for screen in course_screens(player, course):
        if screen == "coach: an example":
            player.sees(course["picture"]["deal"], course["picture"]["moves"])
            expect(player.page.locator(".drill")).to_contain_text(idea)
            assert sorted(player.page.evaluate(KEY_CARDS)) == sorted(course["picture"]["cards"])
        elif screen == "the rules":
            expect(player.sheet.get_by_role("listitem")).to_have_count(len(course["uses"]))
            assert ("6, 8 or joker" in player.sheet.inner_text()) == (name == "jokers")
    expect(player.sheet).to_contain_text("You won the match")
    expect(player.sheet).to_contain_text("2 of 3 right at the first try")


def test_a_bad_link_says_why_and_the_help_leads_to_a_rules_course(player):
    player.keys("3d")
    player.open("?course=putting").sees("W2", "3d")
    expect(player.notice).to_contain_text("no course called “putting”")
    player.menu("How to play", words("tour.practise", number=2))
    expect(player.sheet).to_contain_text(words("course.dig.line"))


def test_snags_are_marked_in_ordinary_play_only_by_the_setting(player):
    marked = player.page.locator("[data-snag]")
    player.menu()
    player.press("Close")
    expect(marked).to_have_count(0)
    player.switch(words("settings.markSnags"))
    player.keys("3")
    view = View.of(deal("W2").play("3"))
    expect(marked).to_have_count(sum(len(snags(view, column)) for column in range(7)))


@pytest.mark.long
def test_a_course_is_played_by_keyboard_alone(player):
    keyboard = player.page.keyboard

    def tab_to(key):
        button = player.button(words(key))
        expect(button).to_be_visible()
        for _ in range(30):
            if button.evaluate("(button) => button === document.activeElement"):
                return keyboard.press("Enter")
            keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {key}")

    player.open(f"?course={FIRST['id']}")
    tab_to("tour.start")
    expect(player.status).to_contain_text(words(f"rule.{FIRST['teaches']}"))
    for onward, drill in zip(["to_drills", "next_drill", "next_drill"], DRILLS, strict=True):
        tab_to(f"tour.{onward}")
        expect(player.page.locator(".drill")).to_be_focused()
        keyboard.type(drill["answer"])
        expect(player.status).to_contain_text(words("tour.right"))
    for onward, hole in zip(["tour.to_match", *["ending.next_hole"] * 2], HOLES, strict=True):
        tab_to(onward)
        keyboard.type(best_line(hole))
    expect(player.status).to_contain_text("You won the match")
    tab_to("tour.to_stars")
    player.work_ahead()
    expect(player.sheet).not_to_contain_text(words("tour.star.rules.waiting"), timeout=120_000)
    tab_to("tour.next_course")
    expect(player.sheet).to_contain_text("Course 2 of")


@pytest.mark.long
@pytest.mark.reads_ahead
def test_with_no_webassembly_a_course_says_what_is_missing_and_reaches_its_holes(profile):
    player = profile(script="delete globalThis.WebAssembly").open(f"?course={FIRST['id']}")
    expect(player.sheet).to_contain_text("needs WebAssembly")
    expect(player.sheet).to_contain_text(words("tour.no_engine"))
    for key in ["tour.start", "tour.to_drills", *["tour.skip"] * len(DRILLS)]:
        go_on(player, key)
    player.sees(HOLES[0]["deal"])
    player.keys(best_line(HOLES[0]))
    expect(player.result).to_contain_text("You lead by")
