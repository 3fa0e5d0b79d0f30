"""The written site in Chromium, on a host that sets no special headers."""

import os
import re
import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from golf_solitaire.site.folder import write_release
from golf_solitaire.site.release import PREVIEW, build_release
from tests.browser.player import INSTALLED, Player
from tests.serving import StaticHost

# Each installs or publishes the site.
pytestmark = pytest.mark.long

UNREACHABLE_FILES = """async (addresses) => {
  const found = await Promise.all(addresses.map((a) => fetch(a).then((r) => r.ok, () => false)));
  return addresses.filter((_, i) => !found[i]);
}"""
RELEASE = build_release()


@pytest.fixture
def host():
    with StaticHost() as host:
        # Without Cache-Control, a browser trusts its copy for a tenth of the file's age.
        os.utime(host.folder / "index.html", (1e9, 1e9))
        yield host


@pytest.fixture
def page(browser, host):
    """A tab that has visited the site once."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host.url}/")
        Player(page, host.url).until(INSTALLED)
        yield page


@contextmanager
def answering(port, status):
    class Failing(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(status)

    with ThreadingHTTPServer(("127.0.0.1", port), Failing) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield
        finally:
            server.shutdown()


def opens_whole(page, url, release):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("data-release", release.hash)
    static = [address for address in release.files if address.startswith("static/")]
    # A link's preview is for other sites, and the other languages are for other players.
    unused = [a for a in static if a.endswith(PREVIEW) or re.search(r"locales/.*(?<!/en)\.json", a)]
    assert page.evaluate(UNREACHABLE_FILES, static) == unused


def test_the_policy_holds_with_no_header(page):
    page.evaluate("""document.head.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }))""")
    assert page.evaluate("window.ran") is None


def test_both_addresses_of_the_page_open_with_the_host_stopped(page, host):
    host.stop()
    for address in ("/", "/?deal=W2", "/index.html?deal=W2"):
        opens_whole(page, host.url + address, RELEASE)


def test_the_page_opens_when_its_host_answers_with_errors(page, host):
    host.stop()
    for status in (403, 404, 503):
        with answering(host.port, status):
            opens_whole(page, f"{host.url}/?deal=W{status}", RELEASE)


def test_the_next_visit_runs_a_new_release_and_keeps_it(page, host):
    page.goto(f"{host.url}/")
    new = build_release("https://example.org/golf/")
    write_release(new, host.folder)
    page.goto("about:blank")
    page.goto(f"{host.url}/")
    expect(page.locator("html")).to_have_attribute("data-release", new.hash)

    page.evaluate("navigator.serviceWorker.ready.then((r) => r.update()).then(() => {})")
    only_new = f"caches.keys().then((names) => names.every((n) => n.endsWith('{new.hash}')))"
    Player(page, host.url).until(only_new)
    host.stop()
    opens_whole(page, f"{host.url}/", new)


def test_a_release_that_is_only_partly_uploaded_does_not_replace_the_kept_one(page, host):
    new = build_release("https://example.org/golf/")
    write_release(new, host.folder)
    shutil.rmtree(host.folder / "static" / new.hash / "css")
    outcome = page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener("statechange", done));
      return installing.state;
    }""")
    assert outcome == "redundant"
    host.stop()
    opens_whole(page, f"{host.url}/", RELEASE)


@pytest.mark.parametrize(
    "damage",
    [
        "caches.delete(name)",
        "caches.open(name).then(async (cache) => cache.delete((await cache.keys())[0]))",
    ],
)
def test_the_next_visit_restores_what_another_app_deleted(page, host, damage):
    count = "caches.keys().then(async ([n]) => n && (await (await caches.open(n)).keys()).length)"
    whole = page.evaluate(count)
    page.evaluate(f"caches.keys().then(([name]) => {damage})")
    page.reload()
    Player(page, host.url).until(f"{count}.then((count) => count === {whole})")
    host.stop()
    opens_whole(page, f"{host.url}/", RELEASE)
