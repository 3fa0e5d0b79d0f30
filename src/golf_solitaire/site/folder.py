"""Writes a release to a folder, which a web server may be serving at that moment.

Each file appears whole, and only after the files that it needs. So wherever the writing stops, the
folder's index.html opens one complete release.
"""

from collections.abc import Iterable
from pathlib import Path

from golf_solitaire.game.errors import GolfError, quoted
from golf_solitaire.site.release import INDEX, Release

# Marks a folder as ours, and lists the files that we put there. No other file is ever deleted.
INVENTORY = ".golf-site"


def write_release(release: Release, folder: Path) -> None:
    """The folder must be new, empty, or one that this function has written before."""
    name = quoted(str(folder), 200)
    try:
        if folder.exists() and not folder.is_dir():
            raise GolfError(f"{name} is a file. Name a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        held = sorted(path.name for path in folder.iterdir())
        if held and not (folder / INVENTORY).is_file():
            raise GolfError(
                f"{name} holds files that golf site did not write, such as {quoted(held[0], 60)}, "
                "so it was left alone. Name a new or empty folder."
            )
        _update(folder, release)
    except OSError as error:
        raise GolfError(f"Can't write to {name}: {error.strerror}.") from None


def _update(folder: Path, release: Release) -> None:
    inventory, index = folder / INVENTORY, folder / INDEX
    inventory.touch()
    ours = {*_text(inventory).splitlines(), *release.files}
    outgoing_index = _text(index) if index.exists() else ""

    # The list comes first, so that the files of an interrupted write are on it.
    _put(inventory, _listing(ours))
    for address, content in release.files.items():
        _put(folder / address, content)

    # The release that this one replaces stays until the next. An open tab may still ask for its
    # files, and so may a browser that has cached its index.html.
    if release.hash not in outgoing_index:
        for static in sorted(folder.glob("static/*/")):
            if static.name != release.hash and static.name not in outgoing_index:
                _delete_ours(folder, static, ours)
        _put(inventory, _listing(address for address in ours if (folder / address).exists()))


def _delete_ours(folder: Path, within: Path, ours: set[str]) -> None:
    """Deletes our files under `within`, and the folders that this leaves empty."""
    for path in sorted(within.rglob("*")):
        if path.relative_to(folder).as_posix() in ours:
            path.unlink()
            for parent in path.parents:
                if any(parent.iterdir()):
                    break
                parent.rmdir()


def _put(path: Path, content: bytes) -> None:
    """Replaces a file in one step, so that nobody is served half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _text(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _listing(addresses: Iterable[str]) -> bytes:
    return "".join(f"{address}\n" for address in sorted(addresses)).encode()
