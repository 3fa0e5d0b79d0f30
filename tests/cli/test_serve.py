import os
import signal
import socket
import subprocess
import threading
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from golf_solitaire.cli import serve
from golf_solitaire.cli.qr_code import print_qr_code
from golf_solitaire.server import version
from tests.command import GOLF, golf, golf_process
from tests.server.stand_ins import eventually
from tests.serving import Server, free_port


def get(url):
    return httpx.get(url, trust_env=False, verify=False, timeout=60)


@pytest.fixture(autouse=True)
def never_serve_here(monkeypatch):
    """A command in this process that went on to serve would never return."""
    monkeypatch.setattr("golf_solitaire.server.run.serving", None)


@pytest.fixture(scope="module")
def running():
    with Server("--public-url", "https://example.org/golf") as server:
        yield server


@pytest.fixture
def browser(tmp_path):
    """An environment whose browser only writes down the address that it is given."""
    script = tmp_path / "browser"
    script.write_text(f'#!/bin/sh\necho "$1" >> "{tmp_path}/opened"\n')
    script.chmod(0o755)
    opened = tmp_path / "opened"
    opened.touch()
    return {**os.environ, "BROWSER": str(script)}, lambda: opened.read_text().split()


def test_a_bare_golf_prints_its_address_and_opens_it(browser):
    env, opened = browser
    port = free_port()
    url = f"http://localhost:{port}"
    with subprocess.Popen([*GOLF, "--port", str(port)], env=env, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline().decode() == f"Golf Solitaire is at {url}\n"
            assert get(url).status_code == 200
            eventually(opened)
        finally:
            process.terminate()
    assert opened() == [url]


def test_no_browser_opens_none_and_the_same_port_can_be_used_again_at_once(browser):
    env, opened = browser
    server = Server(env=env)
    for _ in range(2):
        with server:
            assert get(f"{server.url}/api/deals/W2").status_code == 200
    assert opened() == []


def test_the_public_address_reaches_the_page(running):
    assert '"https://example.org/golf/"' in get(running.url).text
    eventually(lambda: "https://example.org/golf/" in running.output)


def test_opening_to_the_network_gives_a_phone_the_address_and_its_code(monkeypatch, capsys):
    urls = ["http://192.168.1.7:4653", "http://172.17.0.1:4653"]
    print_qr_code(urls[0])
    code = capsys.readouterr().out
    monkeypatch.setattr(serve, "network_urls", lambda _: urls)
    serve.announce("0.0.0.0", 4653, "")
    output = capsys.readouterr().out
    here, phone, *_ = output.splitlines()
    assert here.endswith("http://localhost:4653")
    assert phone.endswith(f"type {urls[0]} or {urls[1]}")
    assert output.endswith(code)
    serve.announce("localhost", 4653, "")
    assert urls[0] not in capsys.readouterr().out


def test_a_machine_on_no_network_says_so(monkeypatch, capsys):
    monkeypatch.setattr(serve, "network_urls", lambda _: [])
    serve.announce("0.0.0.0", 4653, "")
    output = capsys.readouterr().out
    assert "no network" in output
    assert "Scan" not in output


@pytest.fixture
def opened(monkeypatch):
    """The addresses that a command in this process gives to the browser."""
    urls = []
    monkeypatch.setattr("webbrowser.open", urls.append)
    return urls


def test_a_second_golf_opens_the_first(running, opened):
    second = golf("--port", running.port)
    assert (second.returncode, second.stderr) == (0, "")
    assert f"already running at {running.url}" in second.stdout
    assert opened == [running.url]


@pytest.mark.parametrize("wish", [["--no-browser"], ["--public-url", "https://example.org"]])
def test_a_second_golf_that_the_first_cannot_stand_in_for_says_so(running, opened, wish):
    second = golf("serve", "--port", running.port, *wish)
    assert (second.returncode, opened) == (2, [])
    assert f"already running at {running.url}" in second.stderr


def test_an_outdated_copy_is_named_and_not_opened(running, opened, monkeypatch):
    monkeypatch.setattr(serve, "version", lambda: "99.0.0")
    second = golf("--port", running.port)
    assert (second.returncode, opened) == (2, [])
    assert f"version {version()} of Golf Solitaire is running at {running.url}" in second.stderr
    assert "this is version 99.0.0" in second.stderr


@pytest.mark.parametrize("health", [b"<html>", b'{"status": "ok", "version": "1.0.0"}'])
def test_a_port_held_by_anything_else_is_reported(opened, health):
    class Other(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + health)

    with HTTPServer(("127.0.0.1", 0), Other) as other:
        threading.Thread(target=other.serve_forever, args=[0.01], daemon=True).start()
        result = golf("--port", other.server_port)
        other.shutdown()
    assert (result.returncode, result.stdout, opened) == (2, "", [])
    assert f"Port {other.server_port} is taken by another program" in result.stderr


def test_a_port_held_in_silence_is_reported():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        result = golf("--no-browser", "--port", silent.getsockname()[1])
    assert result.returncode == 2
    assert "taken by another program" in result.stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--port", "65536"], "from 1 to 65535"),
        (["--port", "0"], "from 1 to 65535"),
        (["--host", "a..b"], "'a..b' is not an address of this machine"),
        (["serve", "--public-url", "example.org"], "not a public address"),
        (["--port", "8000", "deal", "W2"], "Options go after the command"),
    ],
)
def test_bad_options_are_refused(args, cause):
    result = golf(*args)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_cleanly_whatever_its_clients_are_doing(stop):
    with (
        Server() as server,
        socket.create_connection(("127.0.0.1", server.port)),
        closing(HTTPConnection("127.0.0.1", server.port)) as client,
    ):
        client.request("GET", "/api/deals/W2")
        client.getresponse().read()
        server.process.send_signal(stop)
        assert server.process.wait(30) == 0
    assert server.output.endswith("Press Ctrl+C to stop.\n")


def test_the_page_and_dealing_load_no_engine_and_write_no_temporary_files(tmp_path):
    with Server(env={"PYTHONPROFILEIMPORTTIME": "1", "TMPDIR": str(tmp_path)}) as server:
        for path in ("", "api/deals?count=5", "api/deals/W2", "api/health?warm=false"):
            assert get(f"{server.url}/{path}").status_code == 200
        assert list(tmp_path.iterdir()) == []
        modules = imported(server.output)
    assert "fastapi" in modules
    assert "llvmlite" not in modules


def test_help_does_not_load_the_server():
    result = golf_process("--help", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert "typer" in imported(result.stderr)
    assert not imported(result.stderr) & {"fastapi", "starlette", "granian", "pydantic"}


def test_version():
    assert golf("--version").stdout == f"golf {version()}\n"


def imported(log):
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}
