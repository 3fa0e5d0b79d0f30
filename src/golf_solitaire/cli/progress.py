"""The progress bar of a long command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from golf_solitaire.cli.interrupt import before_ending


@contextmanager
def progress_bar(
    label: str, total: float, shown: bool, *, counted: bool = True
) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with each amount of work done. The bar is drawn on standard error,
    and wiped at the end. `counted` adds a count such as "250/1000" to its percentage."""
    if not shown:
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), *([MofNCompleteColumn()] if counted else [])
    console = Console(stderr=True)
    progress = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    with before_ending(progress.stop), progress:  # The bar hides the cursor until it stops.
        task = progress.add_task(label, total=total)
        yield lambda amount: progress.advance(task, amount)
