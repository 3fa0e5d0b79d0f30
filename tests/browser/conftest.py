import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.player import SIZES, Player
from tests.serving import Server

PATIENCE_MS = 30_000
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
    return launch(playwright, "--host-resolver-rules=MAP golf.test 127.0.0.1")


@pytest.fixture
def profile(browser, server):
    """Makes a player with a fresh profile. A script error or a call to /api fails the test."""
    contexts, errors = [], []

    def make(size="desktop", url=server.url, script="", clock=None, **options):
        width, height = SIZES[size]
        options.setdefault("permissions", ["clipboard-read", "clipboard-write"])
        options.setdefault("service_workers", "block")  # Each would fetch the whole page again.
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        context.on("request", lambda r: "/api/" in r.url and errors.append(r.url))
        context.add_init_script(script)
        if clock:
            context.clock.set_fixed_time(clock)
        return Player(context.new_page(), url)

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(profile):
    return profile().open("?deal=W2")
