"""The application as a whole: behind a proxy, and against its own OpenAPI description."""

import re
import subprocess
import sys
from urllib.parse import urljoin

import pytest

from tests.server.proxy import proxy_to


def test_every_address_stays_under_a_proxys_prefix(api):
    with proxy_to(api.base_url.port) as home:
        links = re.findall(r'(?:href|src)="([^"#]+)"', api.get(home).text)
        icons = [icon["src"] for icon in api.get(f"{home}manifest.webmanifest").json()["icons"]]
        assert links
        assert icons
        for link in [*links, *icons, "service-worker.js", "api/deals/W2/solution"]:
            assert urljoin(home, link).startswith(home)
            assert api.get(urljoin(home, link)).status_code == 200, link
        [server] = api.get(f"{home}openapi.json").json()["servers"]
        assert urljoin(f"{home}openapi.json", server["url"]) == home


@pytest.mark.long
def test_schemathesis_finds_nothing(api, tmp_path):
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{api.base_url}/openapi.json"),
            *("--checks=all", "--seed=1", "--max-examples=10", "--request-timeout=300"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 8" in run.stdout
