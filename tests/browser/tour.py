"""A course of the Tour, played screen by screen."""

import json

from playwright.sync_api import expect

from golf_solitaire import deal, solve
from golf_solitaire.site.release import PAGE_FOLDER
from tests.browser.by_key import button, menu, message, offered

COURSES = json.loads((PAGE_FOLDER / "tour/courses.json").read_bytes())["courses"]
BY_ID = {course["id"]: course for course in COURSES}
FIRST = COURSES[0]


def best_line(hole):
    return solve(deal(hole["deal"])).moves


def go_on(player, key):
    """By Enter: the page takes a quick click in the place of the last for a double tap."""
    button(player, key).press("Enter")


def course_screens(player, course):
    """Misses the first drill, and wins the match."""
    drills, holes = (course["sets"][0][part] for part in ("drills", "holes"))
    menu(player, "tour.title")
    expect(player.sheet.locator(".map")).to_be_visible()
    yield "the map"
    player.sheet.get_by_role("listitem").get_by_role("button").nth(COURSES.index(course)).click()
    yield "a course"
    go_on(player, "tour.start")
    yield "coach: an example"
    go_on(player, "tour.to_drills")
    yield "coach: a drill"
    player.keys(drills[0]["tempting"])
    offered(player, "control.try_again")
    yield "coach: a wrong try"
    go_on(player, "puzzle.reveal")
    for drill in drills[1:]:
        go_on(player, "tour.next_drill")
        player.keys(drill["answer"])
        right = player.page.get_by_role("heading", name=message(player, "tour.right"))
        expect(right).to_be_visible()
    yield "coach: a right answer"
    go_on(player, "tour.to_match")
    yield "a first hole"
    go_on(player, "tour.method")
    yield "the rules"
    go_on(player, "tour.carry_on")
    for hole in holes[:-1]:
        player.keys(best_line(hole))
        if hole is holes[0]:
            yield "a hole's ending"
        go_on(player, "ending.next_hole")
    yield "a last hole"
    player.keys(best_line(holes[-1]))
    yield "a match's ending"
    go_on(player, "tour.to_stars")
    yield "a result"
