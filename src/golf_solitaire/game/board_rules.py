"""Which rule set a board is played under: the chosen one, the one that its file names, or wrap."""

import re
from collections.abc import Sequence

from golf_solitaire.game.board import Remark
from golf_solitaire.game.errors import GolfError, quoted
from golf_solitaire.game.rule_names import ANY_NAME, NAMES, rules_named
from golf_solitaire.game.rule_sets import RULE_SETS, WRAP
from golf_solitaire.game.rules import Rules

RULES = "Rules"
# "Rules: classic", also as a spreadsheet's row or in Markdown's bold.
RULES_LINE = re.compile(r"\W*(?:rules?|rule.?set|variant)[ *\"']*[:=,;|\t](.*)", re.IGNORECASE)

# A title that is longer than its name goes first, so that all of it is read.
_NAMES = "|".join([*(re.escape(rules.title) for rules in RULE_SETS), *NAMES])
_WRAP = f"(?:{WRAP.name}|{WRAP.title})"
_LETTERS = "|".join(rules.letter for rules in RULE_SETS)
_NAME_ALONE = re.compile(rf"\W*({_NAMES}|{_LETTERS})(?: rules| golf)?\W*", re.IGNORECASE)
# "Under classic rules", "Golf, rules: classic" or "Deal C1". Some names are everyday words too, so
# "joker-free rules", "no jokers rules" and "Golf rules, jokers removed" name nothing.
_IN_A_TITLE = re.compile(
    rf"\b(?:(?<!not )(?<!no )(?<!without )(?<!\w-)({_NAMES}) rules"
    rf"|rules\W+({_NAMES})(?! (?:are )?(?:removed|taken|out|off?)\b)"
    rf"|deal\W+({_LETTERS})[0-9]+)\b",
    re.IGNORECASE,
)
_DENIAL = r"(?:non?|not|\w+n['’]t|never|nothing|without|off|false|dead|block\w*|stops?|low)"
_CORNER = r"(?:wrap\w*|corner|kings?|aces?)"
# Their deals look just like wrap's. Wrap refuses the deals of any other, by their cards.
_LOOKALIKES = [
    rules
    for rules in RULE_SETS
    if rules != WRAP and (rules.deck, rules.stock_size) == (WRAP.deck, WRAP.stock_size)
]
_MENTION = "|".join(f"{rules.name}|{rules.letter}[0-9]+" for rules in _LOOKALIKES)
# Words that may mean other rules than wrap, and may not: "A classic", "C1", "house rules", or a
# denial within a few words of what the rule sets differ in, such as "Kings don't wrap".
_HINT = re.compile(
    rf"\b(?:{_MENTION}|(?<!{WRAP.name} )(?<!{WRAP.title} )rules(?!\W+{_WRAP})"
    rf"|{_DENIAL}(?:\b.{{0,30}}?\b)?{_CORNER}|{_CORNER}\b.{{0,30}}?\b{_DENIAL})\b",
    re.IGNORECASE,
)
_ADVICE = f'Write {ANY_NAME} on one {RULES}: line ("rules" in JSON), or choose with --rules.'


def board_rules(remarks: Sequence[Remark], chosen: Rules | None) -> tuple[Rules, list[str]]:
    """The rule set, and notes on it. A choice outranks a Rules: line, which outranks a title."""
    lines = [remark for remark in remarks if RULES_LINE.fullmatch(remark.text)]
    stated = {rules: line for line in lines if (rules := _stated(line))}
    titled = {
        rules_named("".join(names)): remark
        for remark in remarks
        for names in _IN_A_TITLE.findall(remark.text)
    }
    if chosen:
        rules = chosen
    elif lines:
        rules = _from_lines(lines)
    elif len(titled) == 1 and WRAP not in titled:
        [(rules, title)] = titled.items()
        return rules, [f"The rules are taken to be {rules.name}, from {title.place}."]
    else:
        rules = WRAP
        _refuse_hints(remarks)
    return rules, [
        f"The rules are {rules.name}, although {remark.place} names {other.name}."
        for other, remark in (titled | stated).items()
        if other != rules
    ]


def _stated(line: Remark) -> Rules | None:
    """The rule set on a Rules: line, if it holds one and nothing else."""
    name = _NAME_ALONE.fullmatch(RULES_LINE.sub(r"\1", line.text))
    return rules_named(name[1]) if name else None


def _from_lines(lines: list[Remark]) -> Rules:
    first = _stated(lines[0])
    for line in lines:
        rules = _stated(line)
        if rules is None:
            raise _refusal(line, f"{quoted(line.text.strip(), 40)} names no rule set of Golf's.")
        if rules != first:
            raise _refusal(line, f"these are not the rules that {lines[0].place} names.")
    assert first
    return first


def _refuse_hints(remarks: Sequence[Remark]) -> None:
    for remark in remarks:
        if _HINT.search(remark.text):
            raise _refusal(remark, f"{quoted(remark.text.strip(), 40)} leaves the rules in doubt.")


def _refusal(remark: Remark, cause: str) -> GolfError:
    return GolfError(f"{remark.place[0].upper()}{remark.place[1:]}: {cause} {_ADVICE}")
