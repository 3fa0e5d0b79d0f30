"""The lesson in a fault: a better chain beside the one played, and why it is better."""

from dataclasses import dataclass

from golf_solitaire.analysis.packing import unpack_moves
from golf_solitaire.analysis.words import words
from golf_solitaire.engine import messages
from golf_solitaire.engine.messages import BETTER, CHAIN_SIZE, NONE, PLAYED, Kind, Reason, Rule
from golf_solitaire.game.cards import EVERY_RANK, label
from golf_solitaire.game.rules import COLUMN_HEIGHT, Rules
from golf_solitaire.game.view import View


@dataclass(frozen=True, slots=True)
class Lesson:
    kind: str
    """"played_on", "drew_early", "wrong_direction" or "wrong_column"."""
    reason: str
    """Which sort of fact the text states."""
    played: str
    """The moves made, and then the caddie's up to its next draw."""
    better: str
    """The caddie's whole chain."""
    played_odds: float
    better_odds: float
    draws: dict[str, list[float]]
    """For each rank in the stock, the chance if it comes next: after `played`, after `better`."""
    text: str
    rule: str | None
    """The method's rule that `played` broke, if any: "strand", "jokers", "dig", "gaps" or
    "ready"."""
    tip: str
    """That rule in words, or "" if no rule was broken."""
    kept_method: bool
    """Whether the turn that `played` ends follows the method, so that this is an exception."""


def chain_in(judgement: list[float], side: int) -> str:
    """`side` is PLAYED or BETTER."""
    return unpack_moves(judgement[side : side + CHAIN_SIZE])


def lesson_in(judgement: list[float], view: View, voice: str = "reason") -> Lesson:
    """Of a fault in the turn that began at this view. With "praise" for `voice`, the words call the
    better chain the player's."""
    reason = Reason(int(judgement[messages.REASON])).name.lower()
    broken = int(judgement[messages.BROKEN_RULE])
    rule = None if broken == NONE else Rule(broken).name.lower()
    draws = {
        rank: [judgement[side + CHAIN_SIZE + i] for side in (PLAYED, BETTER)]
        for i, rank in enumerate(EVERY_RANK)
        if rank in view.unseen
    }
    return Lesson(
        kind=Kind(int(judgement[messages.KIND])).name.lower(),
        reason=reason,
        played=chain_in(judgement, PLAYED),
        better=chain_in(judgement, BETTER),
        played_odds=judgement[messages.PLAYED_ODDS],
        better_odds=judgement[messages.BETTER_ODDS],
        draws=draws,
        text=words(f"{voice}.{reason}", **_values(judgement, view)),
        rule=rule,
        tip=_tip(rule, view.rules) if rule else "",
        kept_method=judgement[messages.KEPT_METHOD] == 1,
    )


def _tip(rule: str, rules: Rules) -> str:
    """The rule on stranding lists what a card can go on, which jokers add to."""
    return words("rule.strand.wild" if rule == "strand" and rules.jokers else f"rule.{rule}")


def _values(judgement: list[float], view: View) -> dict[str, object]:
    """All that a reason's message may name."""

    def card(field: int) -> str:
        column, depth = divmod(int(judgement[field]), COLUMN_HEIGHT)
        return "" if judgement[field] == NONE else label(view.columns[column][depth])

    rank = int(judgement[messages.KEY_RANK])
    return {
        "card": card(messages.KEY_CARD),
        "otherCard": card(messages.OTHER_CARD),
        "rank": "" if rank == NONE else words(f"rank.{EVERY_RANK[rank]}"),
        "count": int(judgement[messages.BETTER_COUNT]),
        "fewer": int(judgement[messages.PLAYED_COUNT]),
    }
