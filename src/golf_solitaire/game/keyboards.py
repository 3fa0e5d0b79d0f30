"""Codes and moves as any keyboard types them: "W۱۲" and "Ｗ１２" are both W12."""  # noqa: RUF002

import unicodedata

_FULL_WIDTH = {point: point - 0xFEE0 for point in range(0xFF01, 0xFF5F)}
_SIGNS = {
    0x060C: ",",  # Arabic comma
    0x066C: ",",  # Arabic thousands separator
    0x2212: "-",  # Minus sign
    0x3001: ",",  # Ideographic comma
    0x3002: ".",  # Ideographic full stop
    0x30FC: "-",  # What a Japanese keyboard's hyphen key types
}


def plain(text: str) -> str:
    """The text as an English keyboard would have typed it, without marks that can't be seen."""
    return "".join(map(_plain_character, text.translate({**_FULL_WIDTH, **_SIGNS})))


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(int(character))
    if category == "Cf" or category.startswith("M"):
        return ""
    return "-" if category == "Pd" else character
