import re
import struct

import pytest

from golf_solitaire.site.policy import CONTENT_POLICY
from golf_solitaire.site.release import (
    FIXED_ADDRESSES,
    PAGE_FOLDER,
    build_release,
)
from tests.site.small_page import FILES, STATIC, small_page


@pytest.fixture
def page(tmp_path):
    return small_page(tmp_path)


def test_static_files_go_under_the_hash(page):
    release = build_release(page=page)
    static = {name: body for name, body in release.files.items() if name not in FIXED_ADDRESSES}
    assert list(static) == [f"static/{release.hash}/{name}" for name in STATIC]
    for name in ("icon.png", "icon.svg", "worker/engine.wasm"):
        assert static[f"static/{release.hash}/{name}"] == FILES[name].encode()


def test_comments_and_spaces_are_left_out_but_not_those_in_a_string(page):
    code = '/** One. */\n  // Two.\n  const a = /** @type {T} */ (b);\nd("*/ //", `x  ${y} z`);\n'
    (page / "js/main.js").write_text(code)
    release = build_release(page=page)
    assert (
        release.files[f"static/{release.hash}/js/main.js"] == b'const a=(b);d("*/ //",`x  ${y} z`);'
    )


def test_no_script_has_a_template_literal_inside_another_which_the_minifier_would_spoil():
    nested = re.compile(r"\$\{(?:[^{}`]|\{[^{}`]*\})*`")
    assert nested.search("`a ${b({ c }, `d e`)}`")
    scripts = PAGE_FOLDER.rglob("*.js")
    assert [path.name for path in scripts if nested.search(path.read_text("utf-8"))] == []


def test_a_style_sheet_is_published_with_those_that_it_imports_inside_it(page):
    (page / "all.css").write_bytes(b'@import "b.css";\n@import "a.css";\n')
    (page / "b.css").write_text("b { top: 0 }")
    release = build_release(page=page)
    styles = {name: body for name, body in release.files.items() if name.endswith(".css")}
    joined = "b{top:0}" + "a{color:red}" * 100
    assert styles == {f"static/{release.hash}/all.css": joined.encode()}


def test_the_workers_files_are_kept_for_offline_use_but_not_preloaded(page):
    release = build_release('https://example.org/"&<', page)
    static = f"static/{release.hash}"
    assert release.files["index.html"].decode().splitlines() == [
        f'<meta content="https://example.org/&quot;&amp;&lt;">{release.hash} {static}/a.css',
        f'<link rel="modulepreload" href="{static}/js/main.js">',
        f'<link rel="modulepreload" href="{static}/js/views/table.js">',
    ]
    files = " ".join(f"{static}/{name}" for name in STATIC)
    assert release.files["service-worker.js"].decode() == f"{release.hash}|{files}"
    assert release.files["manifest.webmanifest"].decode() == f'{{"src": "{static}/icon.png"}}'


@pytest.mark.parametrize("name", ["index.html", "js/views/table.js", "worker/engine.wasm"])
def test_a_change_to_any_file_makes_a_new_release(page, name):
    before = build_release(page=page)
    assert build_release(page=page) == before
    (page / name).write_text("changed")
    assert build_release(page=page).hash != before.hash


def test_a_new_public_address_makes_a_new_release():
    assert build_release("https://example.org/").hash != build_release().hash


def test_every_file_of_the_real_page_is_published_and_filled():
    release = build_release()
    shipped = {path for path in PAGE_FOLDER.rglob("[!.]*") if path.is_file()}
    names = (address.removeprefix(f"static/{release.hash}/") for address in release.files)
    joined = {
        sheet.parent / name
        for sheet in PAGE_FOLDER.rglob("*.css")
        for name in re.findall('@import "(.*)"', sheet.read_text("utf-8"))
    }
    assert {
        PAGE_FOLDER / name for name in names if "locales/sheets/" not in name
    } == shipped - joined
    assert not any(re.search(rb"{{\w+}}", release.files[name]) for name in FIXED_ADDRESSES)


def test_the_real_page_states_its_policy_before_it_loads_anything():
    start = re.split("<link|<script", build_release().files["index.html"].decode())[0]
    assert f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">' in start
    assert "frame-ancestors" not in start  # A browser reports it as an error there.


def test_a_links_preview_has_a_full_address_and_is_not_kept_for_offline_use():
    release = build_release("https://example.org/golf/")
    picture = f"static/{release.hash}/preview.png"
    tag = f'<meta property="og:image" content="https://example.org/golf/{picture}">'
    assert tag in release.files["index.html"].decode()
    assert struct.unpack(">II", release.files[picture][16:24]) == (1200, 630)
    assert b"preview" not in release.files["service-worker.js"]
