"""Starts the `golf` command, which is also `python -m golf_solitaire`."""

from golf_solitaire.cli.interrupt import end_on_ctrl_c


def start() -> None:
    end_on_ctrl_c()
    from golf_solitaire.cli.main import main  # Slow enough for Ctrl+C to land in.

    main()


if __name__ == "__main__":
    start()
