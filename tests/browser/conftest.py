from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.engine import ON_DEMAND
from tests.browser.player import SIZES, Player
from tests.serving import Server

PATIENCE_MS = 30_000
SMALL_WINDOW = (900, 620)
# Spares a process, and an emulated graphics card that the page has no use for.
LEAN_DRAWING = ("--in-process-gpu", "--disable-software-rasterizer")
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def own_server():
    """A server that the test may stop."""
    with Server() as running:
        yield running


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    # golf.test is this machine too, but the browser trusts it no more than another device.
    return launch(playwright, "--host-resolver-rules=MAP golf.test 127.0.0.1", *LEAN_DRAWING)


def new_context(browser, errors, **options):
    """A script error, or a breach of the page's policy, is added to `errors`."""
    defaults = {
        "locale": "en-GB",
        "permissions": ["clipboard-read", "clipboard-write"],
        "service_workers": "block",  # Each would fetch the whole page again.
    }
    context = browser.new_context(**defaults | options)
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda event: errors.append(event.error.stack))
    context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
    return context


@pytest.fixture(scope="package")
def everyday(browser):
    """A profile whose tab the tests take turns in: the game opens three times as fast there."""
    errors = []
    return new_context(browser, errors), errors


@pytest.fixture
def profile(request, browser, server, everyday):
    """Makes a player with nothing stored.

    Drawing with no graphics card is slow, so unless a test asks, the window is small and still.
    """
    with ExitStack() as cleanup:
        (shared, errors), made = everyday, []

        def make(size=None, url=server.url, script="", clock=None, motion=False, **options):
            if made or clock or options or url != server.url:
                context = cleanup.enter_context(new_context(browser, errors, **options))
            else:
                context = shared
                cleanup.callback(tidy, shared, url)
            thrift = "" if request.node.get_closest_marker("reads_ahead") else ON_DEMAND
            cleanup.enter_context(context.add_init_script(thrift + script))
            if clock:
                context.clock.set_fixed_time(clock)
            page = (context.pages or [context.new_page()])[0]
            width, height = SIZES[size] if size else SMALL_WINDOW
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
            made.append(page)
            return Player(page, url)

        yield make
    found, errors[:] = errors[:], []
    assert found == []


def tidy(context, url):
    context.unroute_all()
    page, *others = context.pages
    for other in others:
        other.close()
    Player(page, url).forget()


@pytest.fixture
def player(profile):
    return profile().open("?deal=W2")
