import json
import re

import pytest

from golf_solitaire.game.errors import GolfError
from golf_solitaire.site.languages import read_languages
from golf_solitaire.site.release import LATE, PAGE_FOLDER, build_release

ENGLISH = {
    "language.name": "English",
    "language.note": "The original.",
    "hint.play": "Play the {{card}}.",
    "left_zero": "No cards",
    "left_one": "{{count}} card",
    "left_other": "{{count}} cards",
}
DUTCH = {"language.name": "Nederlands", "language.note": "Één proef."}


def read(content, name="nl.json"):
    text = content if isinstance(content, bytes) else json.dumps(content).encode()
    sources = {"locales/en.json": json.dumps(ENGLISH).encode(), f"locales/{name}": text}
    return read_languages(sources)


def test_english_stands_in_for_a_message_that_is_missing_or_empty():
    assert read(DUTCH | {"hint.play": "", "gone": "Weg"})["nl"] == ENGLISH | DUTCH


def test_no_english_plural_form_is_mixed_into_a_translated_message():
    dutch = read(DUTCH | {"left_other": "{{count}} kaarten"})["nl"]
    assert [key for key in dutch if key.startswith("left")] == ["left_other"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_editors_and_translators_tools_save_it(encoding):
    text = json.dumps(DUTCH, ensure_ascii=False, indent=4).replace("\n", "\r\n")
    assert read(text.encode(encoding), "nl_BE.json")["nl-BE"] == ENGLISH | DUTCH


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (DUTCH, "Dutch.json", "Name locales/Dutch.json after its language's tag"),
        (b'{"a": "b",}', "nl.json", "locales/nl.json is not JSON.*line 1"),
        (json.dumps(DUTCH, ensure_ascii=False).encode("cp1252"), "nl.json", "as UTF-8"),
        ({"language": {"name": "Nederlands"}}, "nl.json", "each key one text"),
        ({"language.note": "Een proef."}, "nl.json", 'needs a "language.name"'),
        (DUTCH | {"hint.play": "Speel {{kaart}}."}, "nl.json", '"hint.play" has no value.*kaart'),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(content, name, cause):
    with pytest.raises(GolfError, match=cause):
        read(content, name)


def test_each_language_is_published_whole_with_the_menus_words_apart():
    release = build_release()
    for source in (PAGE_FOLDER / "locales").iterdir():
        early, late = (
            json.loads(release.files[f"static/{release.hash}/locales/{folder}{source.name}"])
            for folder in ("", "sheets/")
        )
        assert [early.pop("size"), late.pop("size")] == [len(early), len(late)]
        assert early | late == json.loads(source.read_bytes())
        assert {"tour.title", "help.aim", "import.cut"} <= late.keys() - early.keys()
        assert {"control.menu", "reason.odds", "praise.odds", "fault.coach.wasm"} <= early.keys()


def test_no_script_that_play_begins_with_builds_the_start_of_a_key():
    """The start of a key is how a release knows that the message is needed before the menu."""
    built = re.compile(r"words\(\s*`\$\{")
    scripts = [
        path
        for path in PAGE_FOLDER.glob("js/**/*.js")
        if not path.relative_to(PAGE_FOLDER).as_posix().startswith(LATE)
    ]
    assert [path.name for path in scripts if built.search(path.read_text("utf-8"))] == []


def test_the_installed_app_is_named_in_each_language():
    manifest = json.loads(build_release().files["manifest.webmanifest"])
    german = json.loads((PAGE_FOLDER / "locales/de.json").read_bytes())
    assert manifest["name_localized"]["de"] == german["app.title"]
    assert manifest["description_localized"]["de"] == german["app.description"]
