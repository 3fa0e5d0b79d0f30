"""How a command runs through a range of deals: its rows, its progress bar, and Ctrl+C."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import typer

from golf_solitaire.analysis.batches import Batches
from golf_solitaire.analysis.results import Tally
from golf_solitaire.cli.interrupt import INTERRUPTED
from golf_solitaire.cli.progress import progress_bar
from golf_solitaire.cli.range_output import Form, Report


def run_range(report: Report, form: Form, numbers: range, batches: Batches) -> None:
    """Print rows as the batches arrive, or a summary of them at the end."""
    rows = {Form.JSON: report.json_lines, Form.CSV: report.csv_rows}.get(form)
    tally = Tally()
    # Rows that scroll up the terminal show progress well enough, and would tear the bar.
    show_bar = sys.stderr.isatty() and not (rows and sys.stdout.isatty())
    with _catching_ctrl_c() as interrupted:
        if form is Form.CSV:
            print(report.csv_header)
        with progress_bar(report.activity, len(numbers), show_bar) as advance, closing(batches):
            for batch in batches:
                if rows:
                    print(rows(batch), end="", flush=True)
                tally.scores.update(batch.scores)
                advance(len(batch.numbers))
                if interrupted.is_set():
                    break
        if not rows:
            print(report.summary(numbers[: tally.deals], tally), flush=True)
    if interrupted.is_set() and tally.deals < len(numbers):
        print(f"Stopped after {tally.deals:,} of {len(numbers):,} deals.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)


@contextmanager
def _catching_ctrl_c() -> Iterator[threading.Event]:
    """Turn Ctrl+C into a flag, so that the output ends on a whole line. A second one kills."""
    interrupted = threading.Event()

    def note(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    before = signal.getsignal(signal.SIGINT)
    # A shell starts a background job with Ctrl+C ignored, and means it.
    if before != signal.SIG_IGN:
        signal.signal(signal.SIGINT, note)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)
