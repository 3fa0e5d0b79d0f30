"""Hosts that treat folders and missing files in ways of their own."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

import pytest
from playwright.sync_api import expect

from golf_solitaire.site.release import INDEX, MEDIA_TYPES, build_release
from tests.browser.player import INSTALLED
from tests.marks import long

RELEASE = build_release()
ENGINE = f"static/{RELEASE.hash}/worker/engine.wasm"
INSTALL = """navigator.serviceWorker.register("service-worker.js").then(async ({ installing }) => {
  while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
  return installing?.state ?? "redundant";
})"""
KEPT = "(address) => caches.match(address).then(Boolean)"


class Careless(BaseHTTPRequestHandler):
    """Serves the site at /golf, and the game's page, with status 200, for anything it lacks."""

    def do_GET(self):
        path, mark, query = self.path.partition("?")
        if path == "/golf/" and self.server.strips_slash:
            self.send_response(308)
            self.send_header("Location", f"/golf{mark}{query}")
            return self.end_headers()
        name = path.removeprefix("/golf/")
        name = name if name in self.server.files else INDEX
        self.send_response(200)
        self.send_header("Content-Type", MEDIA_TYPES[PurePosixPath(name).suffix])
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return self.wfile.write(self.server.files[name])

    def log_message(self, *_):
        pass


@pytest.fixture
def host():
    with ThreadingHTTPServer(("127.0.0.1", 0), Careless) as host:
        host.files, host.strips_slash = dict(RELEASE.files), False
        host.url = f"http://127.0.0.1:{host.server_port}/golf"
        threading.Thread(target=host.serve_forever, args=[0.05]).start()
        yield host
        host.shutdown()


@pytest.mark.parametrize("strips_slash", [False, long(True)])
def test_the_game_starts_at_an_address_with_no_slash(profile, host, strips_slash):
    host.strips_slash = strips_slash
    player = profile(url=host.url)
    player.page.goto(f"{host.url}?deal=W2")
    player.dealt().keys("3d")
    player.reload().sees("W2", "3d")
    player.menu("Can I still win?")
    expect(player.notice).to_contain_text("Yes")


@pytest.mark.long
def test_only_a_folders_address_gains_a_slash_and_the_rest_of_it_is_kept(profile, host):
    page = profile(url=host.url).page
    page.route("**/main.js", lambda route: route.abort())  # The game would tidy the address.
    for given, slash in [("", "/"), ("#a?b", "/"), ("?a=/#b", "/"), ("/index.html?a", "")]:
        page.goto("about:blank")
        page.goto(host.url + given)
        assert page.evaluate("location.href") == host.url + slash + given


@pytest.mark.long
@pytest.mark.parametrize("arrived", [0, 5000])
def test_an_engine_that_is_not_all_there_is_not_blamed_on_the_browser(profile, host, arrived):
    whole = host.files.pop(ENGINE)
    if arrived:
        host.files[ENGINE] = whole[:arrived]
    player = profile(url=host.url).open("?deal=W2")
    player.menu("Can I still win?")
    expect(player.notice).to_contain_text("The solver couldn’t be loaded")
    host.files[ENGINE] = whole
    player.menu("Can I still win?")
    expect(player.notice).to_contain_text("Yes")


@pytest.mark.long
def test_html_is_never_kept_in_the_place_of_a_missing_file(profile, host):
    whole = host.files.pop(ENGINE)
    player = profile(url=host.url, service_workers="allow").open("?deal=W2")
    assert player.page.evaluate(INSTALL) == "redundant"
    assert not player.page.evaluate(KEPT, ENGINE)
    host.files[ENGINE] = whole
    player.reload().until(INSTALLED)
    size = "(address) => caches.match(address).then((kept) => kept.blob()).then((b) => b.size)"
    assert player.page.evaluate(size, ENGINE) == len(whole)
