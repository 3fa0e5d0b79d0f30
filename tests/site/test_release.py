import json
import re
import struct

import pytest

from golf_solitaire.site.policy import CONTENT_POLICY
from golf_solitaire.site.release import (
    CATALOGUE,
    FIXED_ADDRESSES,
    LATE,
    LATE_CATALOGUE,
    LATE_WORDS,
    PAGE_FOLDER,
    build_release,
)
from tests.site.small_page import FILES, STATIC, small_page


@pytest.fixture
def page(tmp_path):
    return small_page(tmp_path)


def test_static_files_go_unchanged_under_the_hash(page):
    release = build_release(page=page)
    static = {name: body for name, body in release.files.items() if name not in FIXED_ADDRESSES}
    assert static == {f"static/{release.hash}/{name}": FILES[name].encode() for name in STATIC}


def test_comments_and_indents_are_left_out_and_every_line_keeps_its_number(page):
    code = 'const a = /** @type {T} */ (b);\n/* c */ d("*/", "//");\n'
    (page / "js/main.js").write_bytes(
        f"/** One. */\n  /**\n   * Two.\n   */\n  // Three.\n  {code}".encode()
    )
    release = build_release(page=page)
    assert release.files[f"static/{release.hash}/js/main.js"].decode() == "\n" * 5 + code.replace(
        "/** @type {T} */ ", ""
    )


def test_a_style_sheet_is_published_with_those_that_it_imports_inside_it(page):
    (page / "all.css").write_bytes(b'@import "b.css";\n@import "a.css";\n')
    (page / "b.css").write_text("b { top: 0 }")
    release = build_release(page=page)
    styles = {name: body for name, body in release.files.items() if name.endswith(".css")}
    joined = f"b {{ top: 0 }}\n{FILES['a.css']}\n"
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
    assert {PAGE_FOLDER / name for name in names if name != LATE_CATALOGUE} == shipped - joined
    assert not any(re.search(rb"{{\w+}}", release.files[name]) for name in FIXED_ADDRESSES)


def test_the_menus_words_are_published_apart_and_no_earlier_script_uses_them():
    release = build_release()
    early, late = (
        json.loads(release.files[f"static/{release.hash}/{name}"])
        for name in (CATALOGUE, LATE_CATALOGUE)
    )
    assert early | late == json.loads((PAGE_FOLDER / CATALOGUE).read_bytes())
    assert "tour.title" in late.keys() - early.keys()
    for script in PAGE_FOLDER.glob("js/**/*.js"):
        if not script.relative_to(PAGE_FOLDER).as_posix().startswith(LATE):
            keys = re.findall(r'["`](\w+\.[\w.]*)', script.read_text("utf-8"))
            assert [key for key in keys if key.startswith(LATE_WORDS)] == [], script.name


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
