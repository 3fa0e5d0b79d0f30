"""How the caddie's commands put moves and odds into words."""

from golf_solitaire.analysis.words import words
from golf_solitaire.game.cards import label
from golf_solitaire.game.position import DRAW, PLAYS, Position

ESTIMATE = "~"


def card_played(position: Position, move: str) -> str:
    return label(position.columns[PLAYS.index(move)][-1])


def chain_in_cards(position: Position, chain: str) -> str:
    """Such as "8♠ 7♦ draw"."""
    plays = chain.removesuffix(DRAW)
    cards = " ".join(card_played(position.play(plays[:i]), move) for i, move in enumerate(plays))
    return words("chain.cards" if cards else "chain.draw", cards=cards) if plays != chain else cards


def action(position: Position, move: str) -> str:
    """A move as an order: "play the 9♠" or "draw"."""
    return "draw" if move == DRAW else f"play the {card_played(position, move)}"


def percent(odds: float, exact: bool) -> str:
    """Odds that never round to a certainty: "61.3%", "<0.1%" or, for an estimate, "~61%"."""
    if not exact:
        return f"{ESTIMATE}{min(odds, 0.99):.0%}"
    if 0 < odds < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < odds < 1 else f"{odds:.1%}"


def ending(position: Position) -> str:
    """How a finished game ended."""
    return f"The game is {'won' if position.won else 'over'}, with a score of {position.score}."
