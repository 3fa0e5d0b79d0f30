"""The workflow that publishes to GitHub Pages."""

import re
import shutil
import subprocess
import sys

from tools.engine_digest import ROOT

WORKFLOW = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
# The first major version of each action that runs on Node 24, as do any actions that it calls.
ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/configure-pages": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
}


def test_no_action_needs_a_retired_node():
    workflows = "".join(path.read_text("utf-8") for path in ROOT.glob(".github/workflows/*"))
    used = re.findall(r"uses: (\S+)@v?(\S+)", workflows)
    assert dict(used).keys() == ON_NODE_24.keys()
    assert [name for name, major in used if int(major) < ON_NODE_24[name]] == []


def test_a_stale_engine_stops_it_before_the_site_is_written(tmp_path):
    (arguments,) = re.findall(r"run: python (.*)", WORKFLOW.partition("run: golf site")[0])
    for folder in ("src", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__py*"))

    def check():
        # Without site-packages, since the step comes before anything is installed.
        command = [sys.executable, "-S", *arguments.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert check().returncode == 0
    (tmp_path / "src/golf_solitaire/kernels/vectors.py").write_text("changed = True")
    stale = check()
    assert stale.returncode == 1
    assert "make engine" in stale.stderr
