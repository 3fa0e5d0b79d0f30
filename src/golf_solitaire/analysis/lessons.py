"""The lesson in a mistake: the caddie's chain beside the one played, and why it is better."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from golf_solitaire.analysis.caddie import unpack_advice
from golf_solitaire.analysis.lesson_words import Facts, explanation, tip_for
from golf_solitaire.analysis.packing import pack_chain, pack_position, unpack_moves
from golf_solitaire.engine import messages
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import IF_DRAWN, NONE, Kind, Reason
from golf_solitaire.game.cards import RANKS
from golf_solitaire.game.position import COLUMN_HEIGHT, DRAW, Position
from golf_solitaire.game.view import View

Adviser: TypeAlias = Callable[[View], list[float]]
"""Gives the kernel's own advice. A review passes one that remembers its answers."""


@dataclass(frozen=True, slots=True)
class Lesson:
    kind: str
    """"played_on", "drew_early", "wrong_direction" or "wrong_column"."""
    reason: str
    """Which sort of fact the text states, or "next_card" or "too_close" if no simple one holds."""
    played: str
    """The move made, and then the caddie's moves up to its next draw."""
    better: str
    """The caddie's whole chain."""
    played_odds: float
    better_odds: float
    draws: dict[str, list[float]]
    """For each rank in the stock, the chance if it comes next: after `played`, after `better`."""
    text: str
    tip: str
    """What to do differently next time."""


def lesson_on(position: Position, move: str, adviser: Adviser) -> Lesson:
    """The lesson in a move that is a mistake. No card is drawn, so the stock's order is unused."""
    view = View.of(position)
    played, after_played = _chain_from(position, move, adviser)
    better, after_better = _chain_from(position, None, adviser)
    chains = [*pack_chain(played), *after_played, *pack_chain(better), *after_better]
    answer = call("lesson", [*pack_position(view), *chains])
    telling = answer[messages.TELLING_RANKS : messages.KEY_RANK]
    stuck = answer[messages.STUCK_CARDS : messages.NEXT_CHAIN]
    places = (divmod(int(place), COLUMN_HEIGHT) for place in stuck if place != NONE)
    facts = Facts(
        kind=Kind(int(answer[messages.LESSON_KIND])),
        reason=Reason(int(answer[messages.REASON])),
        position=position,
        played=played,
        better=better,
        draws={
            rank: [after_played[IF_DRAWN + i], after_better[IF_DRAWN + i]]
            for i, rank in enumerate(RANKS)
            if rank in view.unseen
        },
        telling="".join(RANKS[int(rank)] for rank in telling if rank != NONE),
        rank=RANKS[int(answer[messages.KEY_RANK])],
        column=int(answer[messages.KEY_COLUMN]),
        played_count=int(answer[messages.PLAYED_COUNT]),
        better_count=int(answer[messages.BETTER_COUNT]),
        stuck=[position.columns[column][depth] for column, depth in places],
        next_chain=unpack_moves(answer[messages.NEXT_CHAIN :]),
    )
    return Lesson(
        kind=facts.kind.name.lower(),
        reason=facts.reason.name.lower(),
        played=played,
        better=better,
        played_odds=answer[messages.PLAYED_ODDS],
        better_odds=answer[messages.BETTER_ODDS],
        draws=facts.draws,
        text=explanation(facts),
        tip=tip_for(facts),
    )


def _chain_from(position: Position, first: str | None, adviser: Adviser) -> tuple[str, list[float]]:
    """The caddie's chain, after any first move given; and the advice where it stops."""
    chain = ""
    while True:
        advice = adviser(View.of(position.play(chain)))
        move = first if first and not chain else unpack_advice(advice).ranking[:1]
        if move in (DRAW, ""):
            return chain + move, advice
        chain += move
