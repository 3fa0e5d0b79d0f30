"""Runs the real `golf` command: in this process, or in one of its own."""

import io
import os
import subprocess
import sys
from contextlib import chdir
from unittest import mock

from golf_solitaire.cli.main import main

GOLF = [sys.executable, "-m", "golf_solitaire"]


def golf(*args, input="", cwd="."):
    """Calls the command's `main` here, which saves starting Python again for each command."""
    argv = ["golf", *map(str, args)]
    stdin, stdout, stderr = _stream(input), _stream(), _stream()
    status = 0
    umask = os.umask(0o022)  # `golf site` changes it.
    try:
        with (
            chdir(cwd),
            mock.patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr),
        ):
            main()
    except SystemExit as ending:
        status = ending.code or 0
    finally:
        os.umask(umask)
    return subprocess.CompletedProcess(argv, status, _written(stdout), _written(stderr))


def golf_process(*args, **options):
    """For tests of the environment or of real pipes, and for any command that might serve."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 300, **options}
    return subprocess.run([*GOLF, *map(str, args)], check=False, **options)


def _stream(text=""):
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")


def _written(stream):
    stream.seek(0)
    return stream.read()
