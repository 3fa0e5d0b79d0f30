"""Starts the `golf` command, which is also `python -m golf_solitaire`."""

import atexit
import gc

from golf_solitaire.cli.interrupt import end_on_ctrl_c


def start() -> None:
    end_on_ctrl_c()
    atexit.register(gc.freeze)  # A last search for garbage would be a fifth of a short command.
    from golf_solitaire.cli.main import main  # Slow enough for Ctrl+C to land in.

    main()


if __name__ == "__main__":
    start()
