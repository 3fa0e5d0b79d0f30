"""What lies behind the menu loads after the table."""

from playwright.sync_api import expect

from tests.browser.player import leftmost_line


def test_play_begins_before_the_menu_has_come(profile):
    player, held = profile(), []
    player.page.context.route("**/sheets/sheets.js", lambda route: held.append(route))
    player.open("?deal=W2").keys("3d")
    player.sees("W2", "3d")
    player.press("Menu")
    expect(player.page.get_by_text("One moment")).to_be_visible()
    held[0].continue_()
    expect(player.sheet).to_be_visible()


def test_a_menu_that_never_comes_is_reported(profile):
    player = profile()
    player.page.context.route("**/sheets/sheets.js", lambda route: route.abort())
    player.open("?deal=W2").keys("3d")
    player.sees("W2", "3d")
    expect(player.page.get_by_text("The menu couldn’t be loaded")).to_be_visible()

    player.keys(leftmost_line("W2", "3d")[2:])
    player.press("Review")
    expect(player.page.locator("#viewer")).to_contain_text("The menu couldn’t be loaded")
    player.button("Close").press("Enter")
    expect(player.result).to_be_visible()
