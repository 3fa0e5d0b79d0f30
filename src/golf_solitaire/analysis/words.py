"""The coach's sentences, from the page's English catalogue. docs/languages.md has its format."""

import json
import re
from functools import cache
from pathlib import Path

CATALOGUE = Path(__file__).parent.parent / "page/locales/en.json"


@cache
def _messages() -> dict[str, str]:
    messages: dict[str, str] = json.loads(CATALOGUE.read_text("utf-8"))
    return messages


def words(key: str, **values: object) -> str:
    messages, form = _messages(), "one" if values.get("count") == 1 else "other"
    message = messages.get(key) or messages[f"{key}_{form}"]
    return re.sub(r"{{(\w+)}}", lambda name: str(values[name[1]]), message)


def whole_percent(chance: float) -> str:
    """Only a certainty is rounded to 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{int(100 * chance + 0.5)}%"
