"""Keeps finished machine code in the user's cache folder. Any trouble there costs only time."""

import hashlib
from collections.abc import Callable
from contextlib import suppress

import platformdirs

_DIGEST_BYTES = hashlib.sha256().digest_size


def remembered(name: str, recipe: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gave for this recipe, which must hold all that its result depends on.

    A file is a digest of the recipe and the code, and then the code. So a file that is damaged,
    half written or another recipe's is never run."""
    folder = platformdirs.user_cache_path("golf-solitaire", appauthor=False)
    if not folder.is_absolute():  # The user has no home. The current folder is not to be trusted.
        return make()
    key = hashlib.sha256(recipe).digest()
    path = folder / f"{name}-{key.hex()[:16]}.bin"
    with suppress(OSError):
        kept = path.read_bytes()
        if kept == _sealed(key, kept[_DIGEST_BYTES:]):
            return kept[_DIGEST_BYTES:]
    code = make()
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_bytes(_sealed(key, code))
    return code


def _sealed(key: bytes, code: bytes) -> bytes:
    return hashlib.sha256(key + code).digest() + code
