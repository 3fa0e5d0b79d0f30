"""Walks through every screen, in any language.

Each walk takes a new player at deal W2, and yields the name of each screen while it is on show.
A name starts with "coach" where a review or a puzzle takes the room of the main buttons.
"""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from golf_solitaire.analysis.daily import Daily
from tests.browser.by_key import button, menu, message, offered, press, switch, told
from tests.browser.player import (
    FREE_DEAL,
    JOKERS_DEAL,
    PUZZLE,
    SAMPLES,
    first_winnable,
    leftmost_line,
    losing_line,
    winning_line,
)
from tests.browser.test_habit import IPHONE
from tests.browser.test_handicap import february
from tests.browser.tour import BY_ID, COURSES, course_screens

# By the keys of their rows in the menu. The last three show the record.
SHEETS = [
    "help.title",
    "settings.title",
    "rivals.title",
    "deals.title",
    "backup.title",
    "puzzles.title",
    "calendar.title",
    "menu.round",
    "record.title",
]


def hint(player):
    button(player, "control.hint").click()
    expect(player.hinted).to_be_visible()


def _shows(player, selector):
    expect(player.page.locator(selector).first).to_be_visible()


def _aside(player, name):
    player.page.locator(f".aside[data-key={name}]").dispatch_event("click")


def _new_deal(player):
    before = player.code
    press(player, "control.new_deal")
    expect(player.page.locator("#table")).not_to_have_attribute("data-deal", before)


def _rival_has_played(player):
    player.work_ahead()
    offered(player, "ending.watch")


def _import(player, content, key, **values):
    menu(player, "backup.title")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": content}
    player.page.locator("#picker").set_input_files(file)
    told(player, key, **values)


@contextmanager
def _device(player, script):
    """Meanwhile each page starts with this script."""
    session = player.page.context.new_cdp_session(player.page)
    session.send("Page.enable")
    session.send("Page.addScriptToEvaluateOnNewDocument", {"source": script})
    yield
    session.detach()


def helps(player):
    yield "fresh"
    hint(player)
    yield "hint"
    player.keys("5d2")
    switch(player, "odds")
    switch(player, "leftHanded")
    _shows(player, ".tag.best")
    yield "odds"


def notices(player):
    player.keys("1")
    _shows(player, "#notice p")
    yield "a refusal"
    player.keys("3")
    yield "a chain begun"
    menu(player, "menu.prospects")
    offered(player, "solver.show")
    yield "the solver's yes"
    player.keys("d" * 15)
    menu(player, "menu.prospects")
    told(player, "solver.no")
    yield "the solver's no"
    menu(player, "menu.restart")
    yield "restarted"
    player.keys("d")
    _new_deal(player)
    yield "a game given up"
    press(player, "control.share")
    told(player, "share.copied.link")
    yield "a link copied"


def looking_back(player):
    player.keys(leftmost_line("W2"))
    _rival_has_played(player)
    yield "loss"
    player.page.evaluate("document.documentElement.style.setProperty('--pace', '999999ms')")
    press(player, "ending.watch")
    offered(player, "watch.pause")
    yield "solution"
    press(player, "coach.done")
    _aside(player, "review")
    _shows(player, ".reason")
    yield "coach: a lesson"
    while button(player, "review.next").count():
        press(player, "review.next")
    press(player, "review.to_best")
    yield "coach: the best choice"
    press(player, "review.all")
    _shows(player, ".graph")
    yield "coach: all turns"
    player.page.locator(".notes ol button").first.dispatch_event("click")
    yield "coach: a turn with no fault"
    press(player, "review.practise")
    yield "practice"


def first_minute(player):
    player.afresh()
    _shows(player, "[data-tip]")
    yield "a first visit"
    code = Daily.parse("S2026-01-01").deal().code
    player.afresh(f"?daily=S2026-01-01&beat={winning_line(code)}")
    yield "a challenge"
    player.keys(losing_line(code))
    told(player, "ending.friend.won", count=0)
    yield "a challenge lost, with the tip on par"
    _new_deal(player)
    player.untold()
    offered(player, "control.play_it")
    yield "the day's invitation"
    press(player, "control.not_now")
    player.keys(losing_line(player.code))
    _new_deal(player)
    offered(player, "tip.tour.accept")
    yield "the Tour's invitation"
    player.keys("dd")
    yield "the Tour's invitation, in play"


def puzzles(player):
    player.open(PUZZLE)
    offered(player, "puzzle.reveal")
    yield "coach: a puzzle"
    player.keys("5d")
    offered(player, "control.try_again")
    yield "coach: a wrong try"
    press(player, "control.try_again")
    player.keys("5753d")
    offered(player, "puzzle.next")
    yield "coach: solved"


def house_rules(player):
    player.open(f"?deal={FREE_DEAL}")
    yield "an empty foundation"
    switch(player, "odds")
    _shows(player, ".tag.best")
    yield "odds on all seven columns"
    switch(player, "odds", on=False)
    player.open(f"?deal={JOKERS_DEAL}")
    yield "a joker exposed, and one covered"
    player.keys("7")
    hint(player)
    yield "a joker on the foundation"
    player.keys(leftmost_line(JOKERS_DEAL, "7")[1:])
    _aside(player, "review")
    _shows(player, ".reason")
    yield "coach: a lesson under jokers"


def _hole(player):
    player.open("?round=S1").keys("du" + losing_line(player.code))


def endings(player):
    player.open(f"?deal={first_winnable('S')}").keys(winning_line(player.code))
    told(player, "ending.headline.won")
    yield "win"
    _hole(player)
    _rival_has_played(player)
    yield "hole"
    press(player, "ending.next_hole")
    yield "a round in play"
    player.keys(losing_line(player.code))
    offered(player, "ending.watch")
    yield "a second hole"
    player.open("?daily=S2026-01-01").keys(losing_line(player.code))
    _shows(player, "[data-result]")
    yield "daily"
    player.open("?daily=S2026-01-02").keys("d")
    player.open("?daily=S2026-01-01")
    expect(player.notice.get_by_role("button")).to_have_count(2)
    yield "a link to a finished deal"
    player.afresh("?daily=S2026-01-03").keys(losing_line(player.code))
    _rival_has_played(player)
    yield "a first game that is a daily deal"
    press(player, "control.share")
    told(player, "share.copied.result")
    yield "a result copied"


def course_tables(player):
    """The caddie's course has the most to show: the whole method, and a head start."""
    return (
        screen for screen in course_screens(player, BY_ID["caddie"]) if not player.sheet.count()
    )


def friends_and_rounds(player):
    player.open(f"?deal=W2&beat={losing_line('W2')}").keys(winning_line("W2"))
    offered(player, "ending.reply")
    yield "a challenge won"
    press(player, "ending.reply")
    told(player, "share.copied.reply")
    yield "a reply copied"
    player.open("?deal=W3").keys(losing_line("W3"))
    _aside(player, "challenge")
    told(player, "share.copied.challenge")
    yield "a challenge copied"
    player.open("?round=S1-3")
    for onward in ("ending.next_hole", "ending.next_hole", "ending.scorecard"):
        player.keys(losing_line(player.code))
        _rival_has_played(player)
        if onward == "ending.scorecard":
            yield "a round complete"
        press(player, onward)
    press(player, "round.share_result")
    told(player, "share.copied.result")
    yield "a round's result copied"


def _each_sheet(player, keys):
    for key in keys:
        press(player, key)
        for fold in player.sheet.locator("summary").all():
            fold.dispatch_event("click")
        yield key
        press(player, "sheet.menu")


def empty_sheets(player):
    menu(player)
    yield "the menu"
    yield from _each_sheet(player, SHEETS)


def played_sheets(player):
    player.open(f"?deal={first_winnable('S')}").keys(winning_line(player.code))
    menu(player, "calendar.title", "calendar.play")
    expect(player.sheet).to_be_hidden()
    player.keys(losing_line(player.code))
    player.open("?round=S2")
    _hole(player)
    menu(player)
    yield "the menu, with games"
    yield from (f"{key}, with games" for key in _each_sheet(player, SHEETS[-3:]))


def whole_course(player):
    """A course that teaches a rule. Its tables and its sheets differ from the caddie's."""
    yield from course_screens(player, COURSES[3])
    player.page.locator("#sheet-back").press("Enter")
    yield "the map, with stars"
    press(player, "tour.method")
    yield "the method"


def course_sheets(player):
    return (screen for screen in whole_course(player) if player.sheet.count())


def imports(player):
    _import(player, b"{}", "import.foreign")
    yield "a file refused"
    press(player, "control.close")
    _import(player, february(), "copy.results", count=28)
    yield "a file imported"
    press(player, "backup.send")
    told(player, "share.copied.record")
    link = player.clipboard().split()[-1]
    yield "a record's link copied"
    press(player, "sheet.menu", "record.title")
    _shows(player, ".trend")
    yield "a handicap"
    press(player, "record.reset")
    yield "the question before a reset"
    player.forget().page.goto(link)
    offered(player, "backup.add.yes")
    yield "the question before adding a record"
    sample = json.loads((SAMPLES / "export-5.json").read_bytes())
    sample["settings"] |= {"leftHanded": True, "table": "ocean", "rival": "pro"}
    _import(player.afresh("?deal=W2"), json.dumps(sample).encode(), "backup.settings")
    yield "the question on settings"


def mistakes(player):
    """What the player types has no letters, so that it can't be taken for English."""
    for sheet, kind in (("deals.title", "deal"), ("menu.round", "round")):
        menu(player, sheet)
        player.page.locator("#code").fill("??")
        player.page.locator("#code").press("Enter")
        told(player, f"error.code.{kind}")
        yield f"a bad {kind} code"
        press(player, "control.close")
    for name, query in {
        "deal": "?deal=Z9",
        "daily deal": "?daily=W2999-01-01",
        "challenge": "?deal=W2&beat=11",
        "puzzle": "?puzzle=W2&moves=11",
    }.items():
        player.open(query)
        _shows(player, "#notice p")
        yield f"a bad link to a {name}"


def faults(player):
    with _device(player, "delete globalThis.WebAssembly; sessionStorage.clear()"):
        hint(player.open("?deal=W3"))
        told(player, "fault.coach.wasm")
        yield "a hint with no engine"
        player.keys(losing_line("W3"))
        told(player, "fault.solver.wasm")
        yield "an ending with no engine"
        menu(player, "calendar.title", "calendar.play")
        _shows(player, "#sheet-note")
        yield "a daily deal with no engine"
    player.afresh("?deal=W2").keys("d")
    [game, *_] = player.stored_once("game", "d")
    player.leave()
    player.edit_rows([game | {"value": 0}])
    told(player.open(), "storage.damaged")
    yield "damaged data"
    with _device(player, "IDBObjectStore.prototype.put = () => { throw new DOMException(); }"):
        player.afresh("?deal=W2").keys("d")
        told(player, "storage.failed")
        yield "nothing saved"
    with _device(player, "delete Navigator.prototype.clipboard"):
        press(player.afresh("?deal=W2"), "control.share")
        _shows(player, "textarea")
        yield "sharing with no clipboard"
        press(player, "control.close")
        menu(player, "backup.title", "backup.paste")
        _shows(player, "textarea")
        yield "pasting with no clipboard"


def iphone(player):
    agent = f"Object.defineProperty(navigator, 'userAgent', {{ value: '{IPHONE}' }});"
    with _device(player, agent):
        player.open("?deal=W2").keys(losing_line("W2"))
        press(player, "ending.next_deal")
        offered(player, "tip.home_screen.accept")
        yield "the tip on the Home Screen"
        press(player, "tip.home_screen.accept", "home.copy")
        told(player, "copy.copied")
        yield "the steps to the Home Screen"
        offered(player.open("?deal=W3"), "tip.link.accept")
        yield "a link outside the app"
    with _device(player, f"{agent} navigator.standalone = true"):
        offered(player.afresh(), "tip.paste.accept")
        yield "the app's first visit"


def main_screens(player):
    """One of each kind."""
    yield "the table"
    player.keys(leftmost_line("W2"))
    _rival_has_played(player)
    yield "an ending"
    _aside(player, "review")
    _shows(player, ".reason")
    yield "coach: a lesson"
    press(player, "coach.done")
    menu(player)
    yield "the menu"
    press(player, "settings.title")
    expect(player.sheet.get_by_label(message(player, "settings.language")).first).to_be_visible()
    yield "settings"
    press(player, "control.close")
    for screen in course_screens(player, COURSES[0]):
        yield screen
        if screen == "coach: an example":
            break


# These stay at the table, with nothing gone wrong.
TABLES = [helps, first_minute, looking_back, puzzles, house_rules, endings, course_tables]
ALL = [
    *TABLES,
    *(notices, friends_and_rounds, empty_sheets, played_sheets, whole_course),
    *(imports, mistakes, faults, iphone),
]
