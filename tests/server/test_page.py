import pytest

from golf_solitaire.site.release import build_release
from tests.site.small_page import FILES, STATIC, small_page


@pytest.fixture
def page(tmp_path):
    return small_page(tmp_path)


@pytest.fixture
def release(page):
    return build_release(page=page)


def test_static_files_are_kept_for_ever_with_our_own_media_types(client, release):
    responses = [client.get(f"/static/{release.hash}/{name}") for name in STATIC]
    assert [response.text for response in responses] == [FILES[name] for name in STATIC]
    assert all("immutable" in response.headers["Cache-Control"] for response in responses)
    assert [response.headers["Content-Type"].split(";")[0] for response in responses] == [
        "text/css",
        "image/png",
        "image/svg+xml",
        "text/javascript",
        "text/javascript",
        "application/wasm",
        "text/javascript",
    ]


def test_the_engines_worker_gets_no_policy_that_would_forbid_webassembly(client, release):
    response = client.get(f"/static/{release.hash}/worker/worker.js")
    assert response.status_code == 200
    assert "Content-Security-Policy" not in response.headers


@pytest.mark.parametrize(
    "path", ["/", "/index.html", "/service-worker.js", "/manifest.webmanifest"]
)
def test_fixed_addresses_are_revalidated(client, path):
    headers = client.get(path).headers
    unchanged = client.get(path, headers={"If-None-Match": headers["ETag"]})
    assert unchanged.status_code == 304
    assert headers["Cache-Control"] == unchanged.headers["Cache-Control"] == "no-cache"
    assert client.get(path, headers={"If-None-Match": 'W/"another"'}).status_code == 200


def test_an_upgrade_changes_every_address_and_retires_the_old_ones(serving, page, release):
    with serving(release) as client:
        (page / "js/views/table.js").write_text("export const changed = true;")
        assert client.get(f"/static/{release.hash}/js/views/table.js").text == "export{};"
        old_tag = client.get("/").headers["ETag"]
    upgraded = build_release(page=page)
    with serving(upgraded) as client:
        assert upgraded.hash in client.get("/", headers={"If-None-Match": old_tag}).text
        retired = client.get(f"/static/{release.hash}/a.css")
        assert retired.status_code == 404
        assert retired.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    "name",
    ["index.html", "js", "js/.%23main.js", "%2e%2e/%2e%2e/page.py", "%2e%2e/%2e%2e/.golf-site"],
)
def test_nothing_else_is_served(client, release, name):
    assert client.get(f"/static/{release.hash}/{name}").status_code == 404


@pytest.mark.parametrize("name", ["a.css", "worker/engine.wasm"])
@pytest.mark.parametrize(("accepted", "encoding"), [("br, gzip", "gzip"), ("identity", None)])
def test_compression_follows_what_the_client_accepts(client, release, name, accepted, encoding):
    response = client.get(f"/static/{release.hash}/{name}", headers={"Accept-Encoding": accepted})
    assert response.headers.get("Content-Encoding") == encoding
    assert response.headers["Vary"] == "Accept-Encoding"
    assert response.text == FILES[name]


def test_the_command_serves_the_same_files_as_a_static_host(api):
    files = build_release().files
    assert {address: api.get(f"/{address}").content for address in files} == files
    assert api.get("/?deal=W2").content == files["index.html"]
