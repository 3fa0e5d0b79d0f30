"""Kernels and their cache, in a copy of the package that the tests may damage."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import golf_solitaire

PROBE = """
from golf_solitaire.kernels.compiler import entry_point
from golf_solitaire.kernels.probe_constant import ANSWER

@entry_point
def answer():
    return ANSWER
"""
RUN = """
from golf_solitaire.cli.compiling import compiling_notice
with compiling_notice():
    from golf_solitaire.kernels.probe import answer
    print(answer())
"""


@pytest.fixture
def kernels(tmp_path):
    package = tmp_path / "golf_solitaire"
    source = Path(golf_solitaire.__file__).parent
    shutil.copytree(source, package, ignore=shutil.ignore_patterns("__pycache__", "page"))
    kernels = package / "kernels"
    (kernels / "probe.py").write_text(PROBE)
    (kernels / "probe_constant.py").write_text("ANSWER = 1")
    return kernels


def python(kernels, *arguments, **environment):
    """What the copy prints, and whether it said that it was compiling."""
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    result = subprocess.run(
        [sys.executable, "-B", *arguments],
        cwd=kernels.parents[1],
        env={**inherited, **environment},
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.strip(), result.stderr.startswith("Compiling")


def test_a_kernel_is_compiled_once_until_code_that_it_uses_changes(kernels):
    assert python(kernels, "-c", RUN) == ("1", True)
    assert python(kernels, "-c", RUN) == ("1", False)
    (kernels / "probe_constant.py").write_text("ANSWER = 2")
    assert python(kernels, "-c", RUN) == ("2", True)


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_made_again(kernels, pattern):
    python(kernels, "-c", RUN)
    (cached,) = (kernels / "__pycache__").glob(pattern)
    cached.write_bytes(cached.read_bytes()[:20])
    assert python(kernels, "-c", RUN) == ("1", True)
    assert python(kernels, "-c", RUN) == ("1", False)


@pytest.mark.long
def test_the_solver_starts_where_no_cache_folder_can_be_written(kernels, tmp_path):
    # Permissions don't stop root, but a file in a folder's place stops everyone.
    blocker = kernels / "solver" / "__pycache__"
    blocker.touch()
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocker))
    output, compiled = python(kernels, "-m", "golf_solitaire", "solve", "W2", **homes)
    assert "The best score is -7" in output
    assert compiled
    assert not list(tmp_path.rglob("*.nbi"))


@pytest.mark.long
def test_the_survey_is_right_on_a_processor_with_no_wide_vectors(kernels):
    plain = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    output, _ = python(kernels, "-m", "golf_solitaire", "survey", "--rules", "classic", **plain)
    assert "463 of 1,000" in output
