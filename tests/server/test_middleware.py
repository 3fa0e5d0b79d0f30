import base64
import hashlib
import re

import pytest


@pytest.mark.parametrize("path", ["/", "/service-worker.js", "/api/deals/W2", "/nowhere"])
def test_every_answer_has_the_strict_policy(api, path):
    headers = api.get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    (inline,) = re.findall("<script>(.*?)</script>", api.get("/").text)
    digest = base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()
    assert policy.pop("script-src") == f"'self' 'sha256-{digest}'"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in headers


@pytest.mark.parametrize("path", ["/", "/api/deals/W2", "/api/deals/W0", "/openapi.json"])
def test_head_is_get_without_the_body(api, path):
    head, get = api.head(path), api.get(path)
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert {**head.headers, "date": ""} == {**get.headers, "date": ""}


def test_long_links_and_large_cookies_pass_up_to_the_limit(api):
    assert api.get("/?" + "x" * 4095).status_code == 200
    assert api.get("/?" + "x" * 4096).status_code == 414
    assert api.get("/", headers={"Cookie": "x" * 32_000}).status_code == 200
    refused = api.get("/", headers={"Cookie": "x" * 33_000})
    assert refused.status_code == 431
    assert "32,768 bytes" in refused.json()["detail"]
