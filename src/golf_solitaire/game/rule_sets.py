"""The rule sets. rules.py explains their fields, and docs/architecture.md how to add one."""

from golf_solitaire.game.rules import Fit, Rules, Scale

WRAP = Rules(
    name="wrap",
    letter="W",
    title="Relaxed",
    line="An Ace can go on a King, and a King on an Ace.",
    table="2K A3 24 35 46 57 68 79 8T 9J TQ JK AQ",
    par=2,
    scale=Scale(hard_below=0.7, easy_from=0.85),
)
CLASSIC = Rules(
    name="classic",
    letter="C",
    title="Classic",
    line="Ace and King don’t connect.",
    table="2 A3 24 35 46 57 68 79 8T 9J TQ JK Q",
    par=5,
    scale=Scale(hard_below=0.12, easy_from=0.33),
)
STRICT = Rules(
    name="strict",
    letter="S",
    title="Strict",
    line="No King on an Ace, and nothing on a King.",
    table="2 A3 24 35 46 57 68 79 8T 9J TQ JK -",
    par=7,
    scale=Scale(hard_below=0.03, easy_from=0.13),
)
FREE = Rules(
    name="free",
    letter="F",
    title="Free start",
    line="Like Relaxed, but you pick the first card.",
    table=WRAP.table,
    starts_empty=True,
    par=1,
    scale=Scale(hard_below=0.88, easy_from=0.96),
    fit=Fit(lift=0.7, margin=1.1),
)
JOKERS = Rules(
    name="jokers",
    letter="J",
    title="Jokers",
    line="Like Classic, with two jokers that fit any card.",
    table=CLASSIC.table,
    jokers=True,
    par=2,
    scale=Scale(hard_below=0.73, easy_from=0.92),
    fit=Fit(lift=1.0, margin=1.5),
)

# A new one goes last. The engine knows a rule set by its place here, and a long record stores its
# tallies in this order.
RULE_SETS = (WRAP, CLASSIC, STRICT, FREE, JOKERS)
