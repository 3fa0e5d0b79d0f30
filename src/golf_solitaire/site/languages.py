"""The language files, checked and made ready to publish. docs/languages.md has their format."""

import json
import re
from pathlib import PurePosixPath

from golf_solitaire.game.errors import GolfError, quoted

Messages = dict[str, str]

FOLDER = "locales/"
ENGLISH = "en"
NAME = "language.name"
# English can't stand in for these.
OWN_KEYS = (NAME, "language.note")

_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z]{4})?(-[A-Za-z]{2}|-[0-9]{3})?")
_PLURAL_FORM = re.compile(r"_(zero|one|two|few|many|other)$")
_VALUE = re.compile(r"{{(.*?)}}")
# The start of a key in a script or in index.html, such as `"hint.`
_GROUP = re.compile(rb"[\"`](\w+)\.")


def read_languages(sources: dict[str, bytes]) -> dict[str, Messages]:
    """Each language by its tag. English stands in for any message that one lacks."""
    files = {name: text for name, text in sources.items() if name.startswith(FOLDER)}
    english = json.loads(files.get(f"{FOLDER}{ENGLISH}.json", "{}"))
    known = _values_by_stem(english)
    return {
        _tag_of(name): _completed(name, _parsed(name, text), english, known)
        for name, text in files.items()
    }


def language_files(languages: dict[str, Messages], first_files: list[bytes]) -> dict[str, bytes]:
    """Two files for each language, so that play can begin before the menu's words have come.

    The first has each group of messages that `first_files` name. Each has its number of
    messages as `size`.
    """
    groups = {group.decode() for text in first_files for group in _GROUP.findall(text)}
    files = {}
    for tag, messages in languages.items():
        first = {key: text for key, text in messages.items() if key.split(".")[0] in groups}
        rest = {key: text for key, text in messages.items() if key not in first}
        for folder, part in {FOLDER: first, f"{FOLDER}sheets/": rest}.items():
            counted = {"size": len(part), **part}
            files[f"{folder}{tag}.json"] = json.dumps(counted, ensure_ascii=False).encode()
    return files


def _tag_of(name: str) -> str:
    """Translators' tools write pt_BR for pt-BR."""
    tag = PurePosixPath(name).stem.replace("_", "-")
    if not _TAG.fullmatch(tag):
        raise GolfError(f"Name {name} after its language's tag, such as nl.json or pt-PT.json.")
    return tag


def _parsed(name: str, text: bytes) -> Messages:
    """Translators' tools leave a message empty until it is translated."""
    try:
        messages = json.loads(text)
    except UnicodeDecodeError:
        raise GolfError(f"Save {name} as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise GolfError(f"{name} is not JSON: {error}.") from None
    if not isinstance(messages, dict) or not all(isinstance(m, str) for m in messages.values()):
        raise GolfError(f"{name} must give each key one text, as {ENGLISH}.json does.")
    return {key: message for key, message in messages.items() if message}


def _values_by_stem(messages: Messages) -> dict[str, set[str]]:
    """The names of the values that each message takes, in any of its plural forms."""
    values: dict[str, set[str]] = {}
    for key, message in messages.items():
        values.setdefault(_stem(key), set()).update(_VALUE.findall(message))
    return values


def _completed(
    name: str, messages: Messages, english: Messages, known: dict[str, set[str]]
) -> Messages:
    for key in OWN_KEYS:
        if key not in messages:
            raise GolfError(f'{name} needs a "{key}".')
    own = {key: message for key, message in messages.items() if _stem(key) in known}
    for key, message in own.items():
        for value in set(_VALUE.findall(message)) - known[_stem(key)]:
            raise GolfError(f'In {name}, "{key}" has no value called {quoted(value)}.')
    # Every plural form falls back on `_other`, so a message without that isn't yet translated.
    done = {_stem(key) for key in own if key in (_stem(key), f"{_stem(key)}_other")}
    return {key: text for key, text in english.items() if _stem(key) not in done} | own


def _stem(key: str) -> str:
    """A key without its plural form."""
    return _PLURAL_FORM.sub("", key)
