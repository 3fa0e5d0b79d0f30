import doctest
import re
import subprocess
import sys
from pathlib import Path

import golf_solitaire
from tests.command import golf

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # One example writes a file.
    outcome = doctest.testfile(
        str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8"
    )
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_every_exported_name_is_documented():
    page = (ROOT / "docs/python.md").read_text("utf-8")
    assert [name for name in golf_solitaire.__all__ if not re.search(rf"\b{name}\b", page)] == []


def test_importing_the_package_does_not_load_the_engine():
    code = "from golf_solitaire import *; import sys; deal(2); print('llvmlite' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_simulations_shown_are_real():
    page = (ROOT / "docs/simulate.md").read_text("utf-8")
    examples = re.findall(r"^\$ golf (.*)\n([^`$]*)", page, re.MULTILINE)
    assert examples
    for command, shown in examples:
        assert golf(*command.split()).stdout.startswith(shown.removesuffix("...\n"))


def test_links_lead_somewhere():
    link = re.compile(r"\]\((?!http)([^)#]*)#?([^)]*)\)")
    links = [(page, *found) for page in PAGES for found in link.findall(page.read_text("utf-8"))]
    assert links
    for page, target, anchor in links:
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
