import pytest

from golf_solitaire.game.errors import GolfError
from golf_solitaire.site.public_url import parse_public_url


@pytest.mark.parametrize(
    ("given", "plain"),
    [
        ("https://example.org", "https://example.org/"),
        (" https://example.org/games/golf/ ", "https://example.org/games/golf/"),
        ("http://192.168.1.7:4653", "http://192.168.1.7:4653/"),
        ("http://[fd00::7]:4653/golf", "http://[fd00::7]:4653/golf/"),
    ],
)
def test_a_public_address_ends_with_one_slash(given, plain):
    assert parse_public_url(given) == plain


@pytest.mark.parametrize(
    "given",
    [
        "",
        "example.org",
        "https://",
        "javascript:alert(1)",
        "ftp://example.org",
        "https://example.org/?deal=W2",
        "https://example.org/#top",
        "https://name:secret@example.org",
        "https://example.org:99999",
        "https://example.org:0",
        "http://[1.2]",
        'https://example.org/"><b>',
        "https://example.org/a b",
        "https://example.org/{{release}}",
        "https://example.org/" + "a" * 200,
    ],
)
def test_an_unusable_public_address_is_refused(given):
    with pytest.raises(GolfError, match="public address"):
        parse_public_url(given)
