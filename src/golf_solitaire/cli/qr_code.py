"""An address as a QR code in the terminal, for a phone's camera."""

from io import StringIO

import segno
from rich.console import Console

# segno draws the code's light squares and leaves the dark ones blank. With both colours named, it
# looks the same whatever the terminal's own are.
WHITE_ON_BLACK = "grey100 on grey0"


def print_qr_code(url: str) -> None:
    """Prints nothing where the output has no block characters."""
    console = Console(highlight=False, soft_wrap=True)
    if console.options.ascii_only:
        return
    drawing = StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    console.print(f"\nScan to open {url}")
    console.print(drawing.getvalue(), style=WHITE_ON_BLACK, end="")
