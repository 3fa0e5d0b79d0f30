"""Native advice and survey beside an earlier commit's: their speed, and their first compilation.

python -m benchmarks.last_release [COMMIT]
"""

import argparse
import io
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from benchmarks.solver import GOLF, run

ROOT = Path(__file__).parent.parent
RELEASE_1 = "bc898a3"
TURNS = 3

ADVISE = """
from golf_solitaire import View, advise, deal
for code in (f"{letter}{n}" for letter in "WCS" for n in range(1, 11)):
    for draws in (0, 4, 8):
        advise(View.of(deal(code).play("d" * draws)))
"""
# Each task's command, whether it starts with nothing compiled, and the most that it may take, as a
# multiple of the earlier commit's time.
TASKS = {
    "First golf advise W2": ([*GOLF, "advise", "W2"], True, 2),
    "First golf survey": ([*GOLF, "survey", "--deals", "1-1"], True, 2),
    "Advice on 90 positions": ([sys.executable, "-c", ADVISE], False, 1),
    "Survey of 100,000 deals": ([*GOLF, "survey", "--deals", "1-100000", "--jobs", "1"], False, 1),
}


def extract(commit: str, folder: str) -> Path:
    """Writes out a commit's source, and gives the path to import it from."""
    command = ["git", "archive", "--format=zip", commit, "src"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return Path(folder, "src")


def seconds(command: list[str], source: Path, compiling: bool) -> float:
    with tempfile.TemporaryDirectory() as empty:
        cache = {"NUMBA_CACHE_DIR": empty} if compiling else {}
        return run(command, PYTHONPATH=str(source), **cache).cpu


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the engine beside an earlier commit's.")
    parser.add_argument("commit", nargs="?", default=RELEASE_1)
    commit = parser.parse_args().commit
    missed = []
    with tempfile.TemporaryDirectory() as earlier:
        sources = [extract(commit, earlier), ROOT / "src"]
        print(f"{'Processor seconds':28}{'then':>8}{'now':>8}{'ratio':>8}")
        for name, (task, compiling, limit) in TASKS.items():
            # They take turns, so that a busy spell slows both. The median drops a first, cold run.
            turns = [[seconds(task, s, compiling) for s in sources] for _ in range(TURNS)]
            then, now = map(median, zip(*turns, strict=True))
            print(f"{name:28}{then:8.1f}{now:8.1f}{now / then:8.2f}", flush=True)
            if now > limit * then:
                missed.append(name)
    if missed:
        sys.exit(f"Too slow: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
