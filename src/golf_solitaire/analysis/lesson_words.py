"""A lesson's facts as sentences. page/js/words/lessons.js says the same, by tests/cases.json.

They name each chain by its cards, and never as the player's, so that they suit a puzzle too.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from golf_solitaire.game.cards import Card, label
from golf_solitaire.game.position import DRAW, PLAYS, Position
from golf_solitaire.kernels.messages import CARDS_NAMED, Kind, Reason

_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_RANKS_QUOTED = 2

_TIPS = {
    Reason.CLEARS: "With few cards left, trace every order before you play one.",
    Reason.STRANDS: "Before you spend a card, count what its neighbours have left to go on.",
    Reason.RESCUES: "When a rank is short of cards to go on, play it while you can.",
    Reason.LONGER: "Trace each chain to its end before you choose.",
    Reason.KEEPS: "Before you play a card, ask if a later draw could get more out of it.",
    Reason.UNCOVERS: "Look at what each play uncovers, and which draws could use it.",
    Reason.EMPTIES: "Count the columns that each chain would empty: fewer is usually better.",
}
_TIPS_BY_KIND = {
    Kind.PLAYED_ON: "You needn’t play every card you can: check what the stock could do with it.",
    Kind.DREW_EARLY: "Before you draw, check all seven columns for a card worth playing.",
    Kind.WRONG_DIRECTION: "Before you go up or down, ask which draws would then start a chain.",
    Kind.WRONG_COLUMN: "Between equal cards, choose by what lies under them.",
}


@dataclass(frozen=True, slots=True)
class Facts:
    """What the kernel found. `Reason` says which of the last five belong to each reason."""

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
    next_chain: str

    def after(self, chain: str) -> Position:
        return self.position.play(chain.removesuffix(DRAW))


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
                f"{played} empties it, so the next draw has fewer cards to match: {counts}",
            ]
        case Reason.NEXT_CARD:
            return _next_card(facts, better)
        case Reason.TOO_CLOSE:
            return [f"the caddie prefers {better}, but by their ends the chains are about level"]


def _stranding(facts: Facts, better: str, played: str) -> list[str]:
    rank, n = facts.rank, facts.played_count
    unders = [under for under, overs in facts.position.rules.follows().items() if rank in overs]
    left, kept = (
        [card for column in facts.after(chain).columns for card in column]
        for chain in (facts.played, facts.better)
    )
    stranded = [card for card in left if card[0] == rank]
    cleared = len(stranded) - sum(card[0] == rank for card in kept)
    if facts.reason == Reason.RESCUES:
        rescue = f"clears {_count(cleared, _rank_name(rank)) if cleared > 1 else _a(rank)} now"
    else:
        rescue = f"keeps the {_listed([c for c in kept if c[0] in unders and c not in left])}"
    carriers = " or ".join(_rank_name(under) + "s" * (n > 1) for under in unders)
    supply = f"only {_number(n)} {carriers}" if n else f"no {carriers}"
    lack = ": none to spare" if n == len(stranded) else ": too few" * (0 < n < len(stranded))
    plight = f"leaves the {_listed(stranded)} with {supply} to go on{lack}"
    return [f"{better} {rescue}", f"{played} {plight}"]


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
    return ["the difference lies in the next draw", f"{better} gives {chances}"]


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
