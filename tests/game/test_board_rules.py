import json

import pytest

from golf_solitaire.game.board_file import board_in, format_board, parse_board
from golf_solitaire.game.deals import Deal, deal
from golf_solitaire.game.errors import GolfError
from golf_solitaire.game.rule_names import ANY_NAME
from golf_solitaire.game.rule_sets import FREE, JOKERS, STRICT, WRAP
from tests.boards import CLEAN, LINES
from tests.positions import table

FIELDS = {key: Deal.parse("W2").as_json()[key] for key in ("columns", "foundation", "stock")}


def read(text, chosen=None):
    board = board_in(text, chosen)
    return board.position, board.notes


def as_json(**fields):
    return json.dumps(FIELDS | fields)


@pytest.mark.parametrize("place", [0, 1, 2, 5, 9])
@pytest.mark.parametrize(
    "line",
    [
        "Rules: classic",
        "RULES=Classic.",
        "rule set: C",
        "Ruleset\tclassic rules",
        "Variant: Classic Golf",
        '"Rules","classic",,',
        "**Rules:** classic",
        "# rules: classic",
        "Rules: classic  # no wrapping",
    ],
)
def test_a_rules_line_applies_wherever_it_stands(line, place):
    text = "".join([*LINES[:place], line + "\n", *LINES[place:]])
    assert read(text) == (deal("C2"), ())


def test_a_rules_line_is_no_column():
    text = "Talon:\nFoundations: AS\n2C\n\n\n\n\n\n3C\nRules: strict\n"
    assert read(text)[0] == table("2C//////3C", "AS", rules=STRICT)


@pytest.mark.parametrize(
    "text",
    [
        "Golf (Classic rules)\n" + CLEAN,
        "Golf, rules: classic, par 5\n" + CLEAN,
        "Deal C2\n" + CLEAN,
        "# golf deal c2\n" + CLEAN,
        "# golf solve board.txt --rules classic\n" + CLEAN,
        CLEAN.replace("2S", "2S // under classic rules"),
        CLEAN + "Rules classic\n",
        as_json(deal="C2"),
        as_json(title="Classic rules"),
        as_json(about={"rules": "classic"}),
        "// classic rules\n" + as_json(),
    ],
    ids=lambda _: "",
)
def test_rules_in_a_title_or_a_comment_apply_with_a_note(text):
    position, (note,) = read(text)
    assert position == deal("C2")
    assert note.startswith("The rules are taken to be classic, from ")


@pytest.mark.parametrize("key", ["rules", "Rules", "rule_set", "variant"])
def test_rules_in_json(key):
    assert read(as_json(**{key: "Strict"})) == (deal("S2"), ())


@pytest.mark.parametrize("title", ["Deal W2", "Under wrap rules", "Golf, rules: wrap", "Variant 2"])
def test_a_title_that_agrees_with_wrap_needs_no_note(title):
    assert read(f"{title}\n{CLEAN}") == (deal("W2"), ())


@pytest.mark.parametrize(
    "words",
    ["Jokers", "Joker", "No jokers", "Jokers: none", "Joker deck", "Free start", "free", "Wild"],
)
@pytest.mark.parametrize("text", ["{}\n" + CLEAN, "# {}\n" + CLEAN, CLEAN + "{}\n"], ids=range(3))
def test_a_name_that_is_an_everyday_word_chooses_no_rules(words, text):
    assert read(text.format(words)) == (deal("W2"), ())
    assert read("Deal C2\n" + text.format(words))[0] == deal("C2")


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Under jokers rules", JOKERS),
        ("Deal J2", JOKERS),
        ("Golf, rules: free", FREE),
        ("Rules: Free start", FREE),
        ("Free start rules", FREE),
        ("Relaxed rules", WRAP),
        ("Golf, rules: Relaxed", WRAP),
    ],
)
def test_a_title_can_still_name_those_rules(title, rules):
    board = format_board(deal(2, rules)).removesuffix(f"Rules: {rules.name}\n")
    assert read(f"{title}\n{board}")[0] == deal(2, rules)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("Rules: lenient", "Line 1: 'Rules: lenient' names no rule set"),
        ("Rules: classic with wrapping", "names no rule set"),
        ("Rules: wrap off", "names no rule set"),
        ("Rules: wrap\nRules: strict", "Line 2: these are not the rules that line 1 names"),
        ("A classic", "Line 1: 'A classic' leaves the rules in doubt"),
        ("Golf\n# C2", "Line 2: '.*C2' leaves"),
        *(
            (title, f"{title}. leaves")
            for title in [
                "No wrap rules",
                "Wraparound: off",
                "Kings don't wrap",
                "Aces and kings do not connect",
                "Nothing goes on a King",
                "No turning the corner",
                "Kings are blockers",
                "Kings stop play",
                "Aces low",
                "nowrap",
                "House rules",
                "Not classic rules",
                "No jokers rules",
                "Joker-free rules",
                "Golf rules, jokers removed",
                "Deal W2, strict rules",
            ]
        ),
    ],
)
def test_rules_in_doubt_are_refused_until_they_are_chosen(start, cause):
    text = f"{start}\n{CLEAN}"
    with pytest.raises(GolfError, match=f"{cause}.*{ANY_NAME}.*--rules"):
        read(text)
    assert read(text, STRICT)[0] == deal("S2")


@pytest.mark.parametrize("fields", [{"rules": "lenient"}, {"rules": {"a": 1}}, {"wrap": False}])
def test_rules_in_doubt_are_refused_in_json_too(fields):
    with pytest.raises(GolfError, match=f"^The field '.*{ANY_NAME}"):
        read(as_json(**fields))


@pytest.mark.parametrize(
    ("start", "chosen", "code", "notes"),
    [
        ("Rules: classic", WRAP, "W2", ("The rules are wrap, although line 1 names classic.",)),
        ("Deal W2\nRules: S", None, "S2", ("The rules are strict, although line 1 names wrap.",)),
        ("A classic\nRules: wrap", None, "W2", ()),
        ("Rules: strict", STRICT, "S2", ()),
    ],
)
def test_a_choice_outranks_a_rules_line_which_outranks_a_title(start, chosen, code, notes):
    assert read(f"{start}\n{CLEAN}", chosen) == (deal(code), notes)


@pytest.mark.parametrize(
    ("code", "end"), [("W2", ""), ("C2", "Rules: classic\n"), ("S2", "Rules: strict\n")]
)
def test_a_written_board_keeps_its_rules(code, end):
    assert format_board(deal(code)) == CLEAN + end
    assert parse_board(CLEAN + end) == deal(code)
