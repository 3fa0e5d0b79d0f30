"""A lesson's facts as sentences. page/js/words/lessons.js says the same, by tests/cases.json.

They name each chain by its cards, and never as the player's, so that they suit a puzzle too.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from golf_solitaire.engine.messages import CARDS_NAMED, Kind, Reason
from golf_solitaire.game.cards import Card, label
from golf_solitaire.game.position import DRAW, PLAYS, Position

_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_RANKS_QUOTED = 2
_TOPS_COMPARED = 2

_TIPS = {
    Reason.CLEARS: "With few cards left, trace every order before you play one.",
    Reason.STRANDS: "Before you spend a card, check whether the ranks next to it will need it.",
    Reason.RESCUES: "When a rank is short of cards to go on, play it while you can.",
    Reason.DEAD_END: "Late in a game, check that every card left will have one to go on.",
    Reason.LONGER: "Trace each chain to its end before you choose.",
    Reason.KEEPS: "Before you play a card, ask if a later draw could get more out of it.",
    Reason.UNCOVERS: "Look at what each play uncovers, and which draws could use it.",
    Reason.EMPTIES: "Count the columns that each chain would empty: fewer is usually better.",
}
_TIPS_BY_KIND = {
    Kind.PLAYED_ON: "You needn’t play every card you can: ask which draws could use it.",
    Kind.DREW_EARLY: "Before you draw, check all seven columns for a card worth playing.",
    Kind.WRONG_DIRECTION: "Before you go up or down, ask which draws would then start a chain.",
    Kind.WRONG_COLUMN: "Between equal cards, choose by what lies under them.",
}


@dataclass(frozen=True, slots=True)
class Facts:
    """What the kernel found. `Reason` says which of the last six belong to each reason."""

    kind: Kind
    reason: Reason
    position: Position
    played: str
    better: str
    draws: dict[str, list[float]]
    telling: str
    rank: str
    column: int
    played_count: int
    better_count: int
    stuck: list[Card]
    next_chain: str

    def after(self, chain: str) -> Position:
        return self.position.play(chain.removesuffix(DRAW))

    def left_by(self, chain: str) -> list[Card]:
        return [card for column in self.after(chain).columns for card in column]

    def ranks_under(self, cards: Sequence[Card]) -> list[str]:
        """The ranks that any of these cards may go on."""
        follows = self.position.rules.follows()
        return [under for under in follows if any(card[0] in follows[under] for card in cards)]


def tip_for(facts: Facts) -> str:
    by_kind = _TIPS_BY_KIND[facts.kind]
    overlooked = facts.kind == Kind.DREW_EARLY and facts.reason == Reason.LONGER
    return by_kind if overlooked else _TIPS.get(facts.reason, by_kind)


def explanation(facts: Facts) -> str:
    sentences = _sentences(facts, *_names(facts))
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _names(facts: Facts) -> tuple[str, str]:
    """The better chain and the one played, each as the subject of a sentence."""
    if facts.kind == Kind.PLAYED_ON:
        return f"stopping at the {label(facts.position.foundation)}", "playing on"
    return _name(facts.position, facts.better), _name(facts.position, facts.played)


def _name(position: Position, chain: str) -> str:
    cards = _cards_played(position, chain)
    if not cards:
        return "drawing at once"
    return f"{'the chain from' if cards[1:] else 'playing'} the {label(cards[0])}"


def _sentences(facts: Facts, better: str, played: str) -> list[str]:
    cards = _cards_played(facts.position, facts.better)
    match facts.reason:
        case Reason.CLEARS:
            return [f"{better} clears the table: {_chain(cards)}"]
        case Reason.STRANDS | Reason.RESCUES:
            return _stranding(facts, better, played)
        case Reason.DEAD_END:
            return _dead_end(facts, better, played)
        case Reason.LONGER:
            other = _as_few_as(len(facts.played.removesuffix(DRAW)))
            gain = f"{_count(len(cards), 'card')} without spending a draw"
            return [f"{better} clears {gain}", f"{played} clears {other}"]
        case Reason.KEEPS | Reason.UNCOVERS:
            return _readying(facts, better, played)
        case Reason.EMPTIES:
            card = label(facts.after(facts.better).columns[facts.column][-1])
            counts = f"{_number(facts.played_count)}, not {_number(facts.better_count)}"
            return [
                f"{better} keeps the {card} in column {facts.column + 1}",
                f"{played} empties the column, so the next draw has fewer cards to match: {counts}",
            ]
        case Reason.NEXT_CARD:
            return _next_card(facts, better)
        case Reason.TOO_CLOSE:
            return [f"the caddie prefers {better}, but by their ends the chains are about level"]


def _stranding(facts: Facts, better: str, played: str) -> list[str]:
    rank, n = facts.rank, facts.played_count
    left, kept = facts.left_by(facts.played), facts.left_by(facts.better)
    stranded = [card for card in left if card[0] == rank]
    unders = facts.ranks_under(stranded)
    cleared = len(stranded) - sum(card[0] == rank for card in kept)
    if facts.reason == Reason.RESCUES:
        rescue = f"clears {_count(cleared, _rank_name(rank)) if cleared > 1 else _a(rank)} now"
    else:
        rescue = f"keeps the {_listed([c for c in kept if c[0] in unders and c not in left])}"
    lack = ": none to spare" if n == len(stranded) else ": too few" * (0 < n < len(stranded))
    plight = f"leaves the {_listed(stranded)} with {_supply(n, unders)} to go on{lack}"
    return [f"{better} {rescue}", f"{played} {plight}"]


def _dead_end(facts: Facts, better: str, played: str) -> list[str]:
    stuck, n, unders = facts.stuck, facts.played_count, facts.ranks_under(facts.stuck)
    left, kept = facts.left_by(facts.played), facts.left_by(facts.better)
    cleared = [card for card in stuck if card not in kept]
    spared = [card for card in kept if card[0] in unders and card not in left]
    saved = f"the {_listed(cleared or spared)}"
    rescue = (
        f"gets {'it' if better.endswith(saved) else saved} out" if cleared else f"keeps {saved}"
    )
    others = {card[0] for card in [*left, *facts.position.stock] if card not in stuck}
    if n:
        supply = _supply(n, [under for under in unders if under in others])
        besides = ", besides each other" * any(card[0] in unders for card in stuck)
        plight = f"{supply} that they could go on{besides}: too few"
    elif stuck[1:]:
        plight = "nothing to go on but each other"
    else:
        plight = f"{_supply(0, unders)} to go on, except out of reach in its own column"
    return [f"{better} {rescue}", f"{played} leaves the {_listed(stuck)} with {plight}"]


def _supply(n: int, ranks: Sequence[str]) -> str:
    names = " or ".join(_rank_name(rank) + "s" * (n > 1) for rank in ranks)
    return f"only {_number(n)} {names}" if n else f"no {names}"


def _readying(facts: Facts, better: str, played: str) -> list[str]:
    after, rank = facts.after(facts.better), facts.rank
    key, chain = after.columns[facts.column][-1], _cards_played(after, facts.next_chain)
    verb = "keeps" if facts.reason == Reason.KEEPS else "uncovers"
    copies = sum(card[0] == rank for card in after.stock)
    coming = _count(copies, _rank_name(rank)) if copies > 1 else _rank_name(rank)
    use = f"for the {coming} still to come" if key == chain[0] else "as a link"
    return [
        f"{better} {verb} the {label(key)} {use}",
        f"if {_a(rank)} is next, you clear {_chain(chain)}, "
        f"against {_as_few_as(facts.played_count)} after {played}",
    ]


def _next_card(facts: Facts, better: str) -> list[str]:
    chances = ", and ".join(
        f"{_percent(facts.draws[rank][1])} instead of {_percent(facts.draws[rank][0])} "
        f"if {_a(rank)} is next"
        for rank in facts.telling[:_RANKS_QUOTED]
    )
    tops = [
        [column[-1] for column in facts.after(chain).columns if column]
        for chain in (facts.better, facts.played)
    ]
    shown, other = ([card for card in tops[i] if card not in tops[1 - i]] for i in (0, 1))
    if not shown:
        return [f"{better} clears the {_listed(other)}", f"that gives {chances}"]
    instead = f", not the {_listed(other)}" if 0 < len(other) <= _TOPS_COMPARED else ""
    return [f"{better} leaves the {_listed(shown)} on top{instead}", f"that gives {chances}"]


def _as_few_as(cards: int) -> str:
    return f"only {_count(cards, 'card')}" if cards else "nothing"


def _cards_played(position: Position, chain: str) -> list[Card]:
    columns = [list(column) for column in position.columns]
    return [columns[PLAYS.index(move)].pop() for move in chain.removesuffix(DRAW)]


def _chain(cards: Sequence[Card]) -> str:
    more = len(cards) - CARDS_NAMED
    if more > 1:
        return f"{_chain(cards[:CARDS_NAMED])} and {_number(more)} more"
    return " ".join(map(label, cards))


def _listed(cards: Sequence[Card]) -> str:
    *first, last = map(label, cards)
    return f"{', '.join(first)} and {last}" if first else last


def _rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def _a(rank: str) -> str:
    return f"{'an' if rank in 'A8' else 'a'} {_rank_name(rank)}"


def _number(n: int) -> str:
    return _NUMBERS[n] if n < len(_NUMBERS) else str(n)


def _count(n: int, noun: str) -> str:
    return f"{_number(n)} {noun}{'s' * (n != 1)}"


def _percent(chance: float) -> str:
    """Only a certainty is rounded to 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{int(100 * chance + 0.5)}%"
