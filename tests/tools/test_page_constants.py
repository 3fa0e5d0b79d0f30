import dataclasses
import json
import subprocess
from enum import IntEnum

import pytest

from golf_solitaire.engine import messages
from golf_solitaire.game import rule_sets
from tools.page_constants import CONSTANTS, generated

PRINT_EXPORTS = "console.log(JSON.stringify(await import(process.argv[1])))"


def generated_exports(tmp_path):
    """What Node finds in the text that would now be generated."""
    module = tmp_path / "module.mjs"
    module.write_text(generated(), "utf-8")
    command = ["node", "--input-type=module", "--eval", PRINT_EXPORTS, module.as_uri()]
    return json.loads(subprocess.check_output(command))


def test_the_generated_file_is_not_stale():
    assert CONSTANTS.read_text("utf-8") == generated(), "Run `make engine`."


def test_what_is_new_in_python_reaches_the_page_with_no_other_edit(monkeypatch, tmp_path):
    new_rules = dataclasses.replace(rule_sets.WRAP, name="lenient", letter="R", par=1)
    monkeypatch.setattr(rule_sets, "RULE_SETS", (*rule_sets.RULE_SETS, new_rules))
    monkeypatch.setattr(messages, "NEW_PLACE", 12, raising=False)
    monkeypatch.setattr(messages, "Mood", IntEnum("Mood", {"GLUM": 1, "CALM": 0}), raising=False)
    exports = generated_exports(tmp_path)
    wrap, *_, last = exports["RULE_SETS"]
    assert last == {**wrap, "name": "lenient", "letter": "R", "par": 1}
    assert exports["LAYOUT"]["NEW_PLACE"] == 12
    assert exports["MOODS"] == ["calm", "glum"]


def test_an_enum_with_a_gap_in_its_numbers_is_refused(monkeypatch):
    monkeypatch.setattr(messages, "Mood", IntEnum("Mood", {"CALM": 0, "GLUM": 2}), raising=False)
    with pytest.raises(ValueError, match="Mood"):
        generated()
