"""`golf site`: the whole game as a folder of static files."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from golf_solitaire.cli.options import PublicUrlOption, chosen_public_url
from golf_solitaire.game.errors import GolfError
from golf_solitaire.site.folder import write_release
from golf_solitaire.site.release import build_release

FolderArgument = Annotated[
    Path,
    typer.Argument(metavar="FOLDER", help="A new or empty folder, or one written by golf site."),
]


def site(folder: FolderArgument, public_url: PublicUrlOption = None) -> None:
    """Write the whole game as static files, for any web host."""
    if folder.parts[:1] in [("http:",), ("https:",)]:
        raise GolfError("Name a folder to write to. The site's address goes after --public-url.")
    public_url = chosen_public_url(public_url)
    release = build_release(public_url)
    # A web server often runs as another user, so the umask may withhold only the right to write.
    os.umask(os.umask(0) & 0o022)
    write_release(release, folder)

    name = shlex.quote(typer.format_filename(folder))
    kilobytes = sum(map(len, release.files.values())) / 1000
    lines = [
        f"Wrote the game to {name}: {len(release.files)} files, {kilobytes:.0f} kB.",
        f"Shared links start with {public_url or 'the address that each player opens.'}",
        f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {name}",
        "and open http://localhost:8000",
        "To publish it, copy the folder to any static host, under any path.",
    ]
    typer.echo("\n".join(lines))
