"""Reads a line of moves that may name cards, such as "AH d 4H", into columns and draws.

The low diamonds, 2D to 7D, need care: "4D" also spells column 4 and then a draw.

- A line with only digits, d and spaces in it means columns and draws whenever that is legal.
- In a line that names cards and no columns, "4D" is the card.
- Anywhere else it is whichever can be played. If both can, the line is refused.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from golf_solitaire.game.card_spelling import SUIT_SYMBOLS, card_named, tidied
from golf_solitaire.game.cards import Card, label
from golf_solitaire.game.errors import GolfError, IllegalMoveError, WrongTypeError, quoted
from golf_solitaire.game.keyboards import plain
from golf_solitaire.game.position import DRAW, PLAYS, Position, check_length, parse_moves

_ONLY_COLUMNS = re.compile(r"[1-7dD\s]*")
_CHAINS = re.compile(r"[1-7d]{3,}")
_WORD = re.compile(r"[^\s,;]+")
_MOVE = re.compile(rf"draw|(?:10|[2-9TJQKA])[CDHS{SUIT_SYMBOLS}]|[1-7d]", re.IGNORECASE | re.ASCII)
_LOW_DIAMOND = re.compile(r"[2-7][dD]")


class Reading(NamedTuple):
    moves: str
    """As columns and draws, such as "35d"."""
    end: Position
    notes: tuple[str, ...] = ()


def read_moves(start: Position, text: str, *, order_known: bool = True) -> Reading:
    """Play the moves in `text`. Unless `order_known`, a draw is written as the card it turns up."""
    if not isinstance(text, str):
        raise WrongTypeError.of("moves", 'a text, such as "35d" or "AH d 4H"', text)
    text = plain(text)
    if not _ONLY_COLUMNS.fullmatch(text):
        return _as_written(_Table(start, order_known), _split(text))
    parse_moves(text)  # Refuses a line that is too long.
    try:
        return _as_columns(_Table(start, order_known), _split(text))
    except GolfError as refusal:
        # Only a capital D is tried as a card: "4d" is how every chain is written.
        if not any(_LOW_DIAMOND.fullmatch(word) and word.isupper() for word in text.split()):
            raise
        try:
            return _as_written(_Table(start, order_known), _split(text))
        except GolfError:
            raise refusal from None


def _split(text: str) -> list[str]:
    """Each move as it was typed. A low diamond such as "4D" stays in one piece."""
    moves: list[str] = []
    for word in _WORD.findall(tidied(text)):
        if _CHAINS.fullmatch(word):
            moves += word
            continue
        at = 0
        while at < len(word):
            move = _MOVE.match(word, at)
            if not move:
                wrong = word[at] if word[at].isdigit() else word[at:]
                raise GolfError(
                    f"Move {len(moves) + 1} is {quoted(wrong)}: a move is 1 to 7 for a column, "
                    "a card such as QD or 10S, or d to draw."
                )
            moves.append(DRAW if move[0].lower() in (DRAW, "draw") else move[0])
            at = move.end()
    check_length(len(moves))
    return moves


class _Table:
    """A position, and the moves made on the way to it."""

    def __init__(self, position: Position, order_known: bool) -> None:
        self.position = position
        self.order_known = order_known
        self.moves = ""

    def move_for(self, card: Card) -> str | None:
        """The move that puts `card` on the foundation now, if there is one."""
        legal = self.position.legal_moves
        for move, column in zip(PLAYS, self.position.columns, strict=True):
            if move in legal and column[-1] == card:
                return move
        drawn = not self.order_known and card in self.position.stock and DRAW in legal
        return DRAW if drawn else None

    def allows_column_and_draw(self, column: str) -> bool:
        return (
            column in self.position.legal_moves
            and DRAW in self.position.play(column).legal_moves
            and not self._draws_blind()
        )

    def play_move(self, move: str, advice: str = "") -> None:
        if move not in self.position.legal_moves:
            raise self._illegal(move, _objection_to_move(self.position, move), advice)
        if move == DRAW and self._draws_blind():
            raise GolfError(
                f"Move {len(self.moves) + 1} draws, but the stock's order is unknown. "
                "Write the card that turned up in place of d."
            )
        self._make(move)

    def play_card(self, card: Card, advice: str = "") -> None:
        move = self.move_for(card)
        if move is None:
            raise self._illegal(card, _objection_to_card(self.position, card), advice)
        if move == DRAW:
            others = (other for other in self.position.stock if other != card)
            self.position = replace(self.position, stock=(card, *others))
        self._make(move)

    def _make(self, move: str) -> None:
        self.position = self.position.play(move)
        self.moves += move

    def _draws_blind(self) -> bool:
        return not self.order_known and len(self.position.stock) > 1

    def _illegal(self, move: str, objection: str, advice: str) -> IllegalMoveError:
        message = f"Move {len(self.moves) + 1} ({move}) is illegal: {objection}. {advice}"
        return IllegalMoveError(message.rstrip())


def _as_columns(table: _Table, moves: list[str]) -> Reading:
    notes = []
    for move in moves:
        advice = ""
        if _LOW_DIAMOND.fullmatch(move) and (other := table.move_for(move.upper())):
            advice = _how_to_write_card(move, other)
            if move.isupper():
                notes.append(f"{move} is taken as column {move[0]} and then a draw. {advice}")
        for part in move.lower():
            table.play_move(part, advice)
    return Reading(table.moves, table.position, tuple(notes))


def _as_written(table: _Table, moves: list[str]) -> Reading:
    names_columns = any(move in PLAYS for move in moves)
    sure_cards = [move for move in moves if card_named(move) and not _LOW_DIAMOND.fullmatch(move)]
    lower_case_suits = any(card[-1].islower() for card in sure_cards)
    for move in moves:
        card = card_named(move)
        if card is None:
            table.play_move(move)
        elif move in sure_cards:
            table.play_card(card)
        else:
            like_the_cards = move.isupper() or lower_case_suits
            _play_low_diamond(table, move, surely_card=like_the_cards and not names_columns)
    return Reading(table.moves, table.position)


def _play_low_diamond(table: _Table, typed: str, *, surely_card: bool) -> None:
    card, column = typed.upper(), typed[0]
    as_card, as_column = table.move_for(card), table.allows_column_and_draw(column)
    advice = f"For column {column} and then a draw, write '{column} d'."
    if surely_card or not as_column:
        table.play_card(card, advice if as_column else "")
    elif as_card:
        raise GolfError(
            f"Move {len(table.moves) + 1} ({typed}) could be a card, or a column and a draw: "
            f"both can be played. {_how_to_write_card(typed, as_card)} {advice}"
        )
    else:
        table.play_move(column)
        table.play_move(DRAW)


def _how_to_write_card(typed: str, move: str) -> str:
    if move == DRAW:
        return f"For the card, write {label(typed.upper())} with its symbol."
    return f"For the {label(typed.upper())}, write its column: {move}."


def _objection_to_move(position: Position, move: str) -> str:
    if position.won:
        return "the game is already won"
    if move == DRAW:
        return "the stock is empty"
    column = position.columns[PLAYS.index(move)]
    if not column:
        return f"column {move} is empty"
    return (
        f"the {label(column[-1])} can't go on the {label(position.foundation)} "
        f"under {position.rules.name} rules"
    )


def _objection_to_card(position: Position, card: Card) -> str:
    if position.won:
        return "the game is already won"
    for move, column in zip(PLAYS, position.columns, strict=True):
        if card in column[:-1]:
            return f"the {label(card)} is under the {label(column[-1])} in column {move}"
        if card in column:
            return _objection_to_move(position, move)
    if card in position.stock:
        return f"the {label(card)} is in the stock, and a draw is written d"
    return f"the {label(card)} is already on the foundation"
