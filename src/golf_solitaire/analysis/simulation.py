"""Plays deals by a strategy that sees only what a player would."""

import reprlib
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from functools import partial

from golf_solitaire.analysis.batches import Batch, Batches, Done, Item, in_batches, job_count
from golf_solitaire.analysis.players import BuiltIn, Player, player_named
from golf_solitaire.analysis.results import Results, collect
from golf_solitaire.engine.entry_points import load
from golf_solitaire.game.deal_ranges import chosen_deals, listed_deals, position_of
from golf_solitaire.game.deals import Deal
from golf_solitaire.game.errors import GolfError, WrongTypeError
from golf_solitaire.game.position import DRAW, PLAYS, Position
from golf_solitaire.game.rules import Rules
from golf_solitaire.game.view import View

# Enough of a quick player's games to hide the cost of passing them between processes.
_QUICK_BATCH = 100


def simulate(
    player: str | Player,
    deals: str | range | Iterable[str | int | Position],
    rules: str | Rules | None = None,
    *,
    jobs: int | None = None,
) -> Results:
    """Play a range of deals, such as "1-100" or "C1-100", or a list of deals or positions, each
    to its end.

    `player` is "leftmost", "longest", "chain", "method", "pro" or "caddie", or a function that
    takes a `View` and returns a move or a chain. The pro and the caddie use every core. Unless
    `jobs` asks for more, any other player runs in the calling thread, one deal after another."""
    if isinstance(player, str):
        player = player_named(player)
    if not callable(player):
        wanted = 'a function from a View to a move, or a name such as "caddie"'
        raise WrongTypeError.of("player", wanted, player)
    uses_every_core = isinstance(player, BuiltIn) and not player.is_quick
    jobs = job_count(1 if jobs is None and not uses_every_core else jobs)
    if isinstance(deals, str | range):
        rule_set, numbers = chosen_deals(deals, rules)
        return collect(rule_set, simulated_batches(player, rule_set, numbers, jobs))
    starts = listed_deals(deals, rules)
    work = partial(_play_listed, player)
    with closing(_shared_out(player, work, list(enumerate(starts)), jobs)) as batches:
        scores, moves = zip(*(game for batch in batches for game in batch), strict=True)
    return Results(starts, scores, moves)


def simulated_batches(player: Player, rules: Rules, numbers: range, jobs: int) -> Batches:
    """The games on these deals, in order. Close it to stop early."""
    return _shared_out(player, partial(_play_batch, player, rules), numbers, jobs)


def _shared_out(
    player: Player, work: Callable[[Sequence[Item]], Done], games: Sequence[Item], jobs: int
) -> Generator[Done, None, None]:
    """Does the work in the kind of batches that suit this player."""
    if isinstance(player, BuiltIn) and player.is_quick:
        # Its games are mostly plain Python, which threads would not speed up.
        return in_batches(work, games, _QUICK_BATCH, jobs, processes=True)
    if isinstance(player, BuiltIn):
        load("rival")
        load("forecast")
        load("hint")
    # The caddie's kernels run side by side in threads. A user's function gets threads too, since
    # a lambda or a notebook's function can't be sent to another process.
    return in_batches(work, games, 1, jobs)


def play_deal(player: Player, deal: Deal) -> tuple[int, str]:
    """The score and the moves of a whole game."""
    return _play_out(player, deal.position(), deal.code)


def _play_out(player: Player, position: Position, name: str) -> tuple[int, str]:
    """`name` tells the caller which game an error came from."""
    moves = ""
    while not position.finished:
        view = View.of(position)
        try:
            choice = player(view)
        except Exception as error:
            raise GolfError(f"{_place(name, moves)}, the player raised {error!r}.") from error
        try:
            position = position.play(_checked(choice))
        except GolfError as error:
            chose = f"the player returned {reprlib.repr(choice)}"
            raise type(error)(f"{_place(name, moves)}, {chose}. {error}") from None
        moves += choice
    return position.score, moves


def _play_batch(player: Player, rules: Rules, numbers: Sequence[int]) -> Batch:
    scores, moves = zip(*(play_deal(player, Deal(rules, n)) for n in numbers), strict=True)
    return Batch(numbers, scores, moves)


def _play_listed(
    player: Player, starts: Sequence[tuple[int, str | Position]]
) -> list[tuple[int, str]]:
    """Each start comes with its place in the caller's list, since a position has no other name."""
    return [
        _play_out(player, position_of(start), start if isinstance(start, str) else f"deals[{i}]")
        for i, start in starts
    ]


def _checked(choice: object) -> str:
    if isinstance(choice, str) and choice and set(choice.removesuffix(DRAW)) <= set(PLAYS):
        return choice
    raise GolfError('It must return a move such as "3" or "d", or a chain such as "35d".')


def _place(name: str, moves: str) -> str:
    return f"In {name} " + (f"after the moves {moves}" if moves else "at the first move")
