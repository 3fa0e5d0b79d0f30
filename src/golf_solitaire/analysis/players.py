"""The built-in players. Each takes the view of an unfinished game, and gives what to play next."""

from collections.abc import Callable
from typing import TypeAlias

from golf_solitaire.analysis.caddie import advise
from golf_solitaire.analysis.packing import pack_position, unpack_moves
from golf_solitaire.engine.entry_points import call
from golf_solitaire.game.errors import GolfError, quoted
from golf_solitaire.game.view import View

Player: TypeAlias = Callable[[View], str]


def caddie(view: View) -> str:
    moves = view.legal_moves
    return moves if len(moves) == 1 else advise(view).ranking[0]


def chain(view: View) -> str:
    """A longest chain. Of those, the one that leaves the columns most even; then the leftmost."""
    return unpack_moves(call("longest_chain", pack_position(view)))


def leftmost(view: View) -> str:
    """The leftmost card that can be played, or else a draw."""
    return view.legal_moves[0]


PLAYERS: dict[str, Player] = {"caddie": caddie, "chain": chain, "leftmost": leftmost}


def player_named(name: str) -> Player:
    if player := PLAYERS.get(name.strip().lower()):
        return player
    raise GolfError(f"There is no player {quoted(name)}: choose caddie, chain or leftmost.")
