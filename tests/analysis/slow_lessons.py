"""Reads a lesson's sentence as a player would, and checks each claim by playing out the cards.

It shares nothing with the coach but the rules: not the catalogue, and no threshold.
"""

import re
from contextlib import suppress
from itertools import product

from golf_solitaire import View
from tests.analysis import slow_method
from tests.analysis.slow_odds import drawing, odds_of, strokes_between

PARTS = {
    "CARD": r"(?:10|[2-9AJQK])[♣♦♥♠]|Joker",
    "RANK": r"an (?:Ace|8)|a (?:Jack|Queen|King|joker|10|[2-79])",
    "CARDS": r"1 card|(?:[2-9]|\d\d) cards",
    "FEWER": r"\d\d?",
}
# A turn's estimate may be this far outside the margin of a fresh one, made where its chain stops.
DRIFT = 0.03
ROUNDING = 1e-5
# A win is out of reach under this chance, and safe within it of a certainty.
SETTLED = 0.01
JOKERS = {"XB", "XR"}


def number(words):
    return int(words.split()[0])


def rank_named(words):
    name = words.split()[1]
    return {"10": "T", "joker": "X"}.get(name, name[0])


def card_named(words):
    if words in JOKERS:
        return words
    return words[:-1].replace("10", "T") + "CDHS"["♣♦♥♠".index(words[-1])]


def cards(position):
    return {card for column in position.columns for card in column}


def tops(position):
    return {column[-1] for column in position.columns if column}


def place_of(card, position):
    """Its column's number, and how many cards are under it."""
    (place,) = ((c, pile.index(card)) for c, pile in enumerate(position.columns) if card in pile)
    return place


def goes_on(card, under, rules):
    return card[0] in rules.takes(under)


def neighbouring_ranks(card, position):
    """Those in the columns. A joker is no rank's neighbour."""
    assert card not in JOKERS
    rules, others = position.rules, cards(position) - JOKERS
    return {c[0] for c in others if goes_on(card, c, rules) or goes_on(c, card, rules)}


def longest_chains(position):
    """Their length, and every card that one of them takes."""
    ends = View.of(position).chains().values() or [position]
    fewest = min(end.cards_left for end in ends)
    taken = (cards(position) - cards(end) for end in ends if end.cards_left == fewest)
    return position.cards_left - fewest, set().union(*taken)


class Claims:
    """Each `reads_…` method has the pattern of one sort of sentence as its docstring."""

    def __init__(self, position, lesson, *, praise=False):
        self.name = "Your chain" if praise else "The better chain"
        self.position, self.lesson = position, lesson
        self.played, self.better = (
            position.play(chain.removesuffix("d")) for chain in (lesson.played, lesson.better)
        )

    def reads_clears(self):
        r"{BETTER} clears the table\."
        assert self.better.won
        assert not self.played.won

    def reads_longer(self, more, fewer):
        r"{BETTER} clears ({CARDS}) instead of ({FEWER})\."
        assert number(more) == self.position.cards_left - self.better.cards_left
        assert number(fewer) == self.position.cards_left - self.played.cards_left
        assert number(more) > number(fewer)

    def reads_saves_joker(self, card):
        r"{BETTER} saves the ({CARD}), which can go on any card later\."
        self.has_more_jokers(self.better, self.played, card_named(card))

    def reads_spends_joker(self, card, more, fewer):
        r"{BETTER} spends the ({CARD}), and clears ({CARDS}) instead of ({FEWER})\."
        self.has_more_jokers(self.played, self.better, card_named(card))
        self.reads_longer(more, fewer)

    def reads_readies_joker(self, card):
        r"{BETTER} leaves the ({CARD}) uncovered, ready to go on any card\."
        assert card_named(card) in JOKERS & (tops(self.better) - tops(self.played))

    def reads_wastes_joker(self, card):
        r"Any card can go on a joker, so drawing onto it is a waste\. {BETTER} saves the ({CARD}) for later\."  # noqa: E501
        self.draws_onto(JOKERS)
        self.reads_saves_joker(card)

    def reads_plays_on_joker(self):
        r"Any card can go on a joker, so drawing onto it is a waste\. {BETTER} plays a card on it\."
        self.draws_onto(JOKERS)
        plays = self.lesson.better.removesuffix("d")
        assert JOKERS & {self.position.play(plays[:n]).foundation for n in range(len(plays))}
        assert self.better.foundation not in JOKERS

    def reads_first_card(self):
        r"Any card can go on an empty foundation, so drawing onto it is a waste\. {BETTER} plays a card first\."  # noqa: E501
        self.draws_onto({None})
        assert self.better.foundation

    def draws_onto(self, foundations):
        assert self.played.foundation in foundations
        assert self.lesson.played.endswith("d")

    def has_more_jokers(self, table, other, joker):
        assert joker in JOKERS & (cards(table) - cards(other))
        assert len(JOKERS & cards(table)) > len(JOKERS & cards(other))

    def reads_strands(self, card, kept):
        r"Few cards are left to play the ({CARD}) on\. {BETTER} keeps the ({CARD}) for it\."
        card, kept = card_named(card), card_named(kept)
        self.is_running_out(card)
        assert card in cards(self.better)
        assert kept in cards(self.better) - cards(self.played)
        assert goes_on(card, kept, self.position.rules)
        (column, depth), place = place_of(card, self.better), place_of(kept, self.better)
        assert place[0] != column or place[1] == depth + 1, "the kept card is out of its reach"

    def reads_rescues(self, card):
        r"Few cards are left to play the ({CARD}) on\. {BETTER} plays it while it can\."
        self.is_running_out(card_named(card))
        assert card_named(card) not in cards(self.better)

    def is_running_out(self, card):
        """After the chain played, it and its equals have at most one card to spare."""
        left = cards(self.played)
        assert card in left - JOKERS
        unders = [c for c in (*left, *self.played.stock) if goes_on(card, c, self.position.rules)]
        assert len(unders) <= 1 + sum(other[0] == card[0] for other in left)

    def reads_keeps(self, card, *next_chain):
        r"{BETTER} keeps the ({CARD}) to go on ({RANK})\. If you draw one next, you can clear ({CARDS}) instead of ({FEWER})\."  # noqa: E501
        assert card_named(card) in cards(self.better) - cards(self.played)
        self.starts_longer_chain(card_named(card), *next_chain)

    def reads_uncovers(self, card, *next_chain):
        r"{BETTER} uncovers the ({CARD}), which goes on ({RANK})\. If you draw one next, you can clear ({CARDS}) instead of ({FEWER})\."  # noqa: E501
        assert card_named(card) in tops(self.better) - tops(self.position)
        assert card_named(card) in cards(self.played) - tops(self.played)
        self.starts_longer_chain(card_named(card), *next_chain)

    def reads_links(self, card, rank, first, more, fewer):
        r"{BETTER} leaves the ({CARD}) uncovered\. If you draw ({RANK}) next, the ({CARD}) leads to it: ({CARDS}) instead of ({FEWER})\."  # noqa: E501
        assert card_named(card) in tops(self.better) - tops(self.played)
        assert card_named(card) in self.starts_longer_chain(card_named(first), rank, more, fewer)

    def starts_longer_chain(self, card, rank, more, fewer):
        """Returns the cards that such a chain may take."""
        table = drawing(self.better, rank_named(rank))
        assert card in tops(table)
        self.waits_for(card, rank)
        rest, taken = longest_chains(table.play(str(place_of(card, table)[0] + 1)))
        assert number(more) == 1 + rest
        assert number(fewer) == longest_chains(drawing(self.played, rank_named(rank)))[0] <= rest
        return taken

    def reads_digs(self, card, count, covered):
        r"{BETTER} takes the ({CARD}), (?:the only blocker|one of ([2-4]) blockers) in its column: it covers the ({CARD}), which can.t follow it\."  # noqa: E501
        card, covered = card_named(card), card_named(covered)
        assert card in cards(self.played) - cards(self.better)
        column, depth = place_of(card, self.position)
        assert self.position.columns[column][:depth][-1:] == (covered,)
        assert not goes_on(covered, card, self.position.rules)
        assert len(slow_method.snags(View.of(self.position), column)) == int(count or 1)

    def reads_bridges(self, card):
        r"{BETTER} keeps the ({CARD})\. Without it, no chain can pass from the rank below it to the rank above\."  # noqa: E501
        assert card_named(card) in cards(self.better)
        assert all(other[0] != card_named(card)[0] for other in cards(self.played))
        assert len(neighbouring_ranks(card_named(card), self.better)) == 2
        assert not JOKERS & cards(self.played), "a joker links them"

    def reads_loner(self, card):
        r"{BETTER} plays the ({CARD}), which would have no neighbouring rank left in the columns\."
        assert card_named(card) in cards(self.played) - cards(self.better)
        assert not neighbouring_ranks(card_named(card), self.played)

    def reads_readies(self, card, rank):
        r"{BETTER} leaves the ({CARD}) ready to go on ({RANK})\. That pays off if you draw one next\."  # noqa: E501
        assert card_named(card) in tops(self.better) - tops(self.played)
        self.waits_for(card_named(card), rank)
        self.reads_next_card(rank)

    def waits_for(self, card, rank):
        assert goes_on(card, rank_named(rank), self.position.rules)
        assert card not in JOKERS, "it goes on any rank"
        assert rank != "a joker", "every card goes on one"

    def reads_next_card(self, rank):
        r"{BETTER} pays off if you draw ({RANK}) next\."
        (more, error), (less, other_error) = (
            odds_of(drawing(table, rank_named(rank))) for table in (self.better, self.played)
        )
        assert more + error > less - other_error, f"the chances are {more:.1%} and {less:.1%}"

    def reads_odds(self):
        r"{BETTER} leaves more ways to win\."
        (more, error), (less, other_error) = odds_of(self.better, "d"), odds_of(self.played, "d")
        assert more + error > less - other_error, f"the chances are {more:.1%} and {less:.1%}"

    def reads_fewer_left(self, saved):
        r"A win was almost out of reach, but {better} leaves about ({CARDS}) fewer at the end\."
        chance, error = odds_of(self.better, "d")
        assert chance < SETTLED + error
        self.saves(number(saved))

    def reads_more_to_spare(self, saved):
        r"The win was safe either way, but {better} saves about ({CARDS}) from the stock\."
        assert odds_of(self.played, "d")[0] > 1 - SETTLED
        self.saves(number(saved))

    def saves(self, cards):
        """Only a small table's expected score can be worked out. A large one must show a gain."""
        strokes, error = strokes_between(self.played, self.better)
        assert strokes + error > 0, f"it adds {-strokes:.1f} to the score"
        assert error or abs(strokes - cards) <= 0.51, f"it saves {strokes:.1f}"

    def check(self):
        reader = getattr(self, f"reads_{self.lesson.reason}")
        claims = re.fullmatch(
            reader.__doc__.format(BETTER=self.name, better=self.name.lower(), **PARTS),
            self.lesson.text,
        )
        assert claims, "a player could not read it"
        # "The Joker" may be either of the two, and the sentence must be true of one.
        jokers = sorted(JOKERS & cards(self.position)) or sorted(JOKERS)
        *others, last = product(
            *(jokers if each == "Joker" else [each] for each in claims.groups())
        )
        for reading in others:
            with suppress(AssertionError):
                return reader(*reading)
        return reader(*last)


def check_rule(position, lesson, *, finished, begun=""):
    """A lesson says what the slow method does, but only of a finished chain. `position` is where
    the turn started, and `begun` the moves from there to the lesson's chains."""
    view = View.of(position)
    played, better = (
        view.play(begun + chain.removesuffix("d")) for chain in (lesson.played, lesson.better)
    )
    rule = slow_method.broken_rule(played, better) if finished else None
    assert lesson.rule == (None if rule is None else rule.name.lower()), f"the rule is {rule!r}"
    assert bool(lesson.tip) == bool(lesson.rule)
    if lesson.rule == "strand":
        assert ("joker" in lesson.tip) == position.rules.jokers, "the tip forgets what a 7 goes on"
    kept = finished and slow_method.keeps_method(view, begun + lesson.played)
    assert lesson.kept_method == kept, f"that the method was kept is {kept}"


def check_lesson(position, lesson, *, exact, praise=False):
    """Of two chains from this position. `exact` is whether the coach says that its odds are.
    In praise, the better chain is the player's."""
    assert lesson.played != lesson.better
    assert set(lesson.draws) == {card[0] for card in position.stock}
    for chain, odds in ((lesson.played, lesson.played_odds), (lesson.better, lesson.better_odds)):
        stop = position.play(chain.removesuffix("d"))
        assert "d" not in chain[:-1]
        assert chain.endswith("d") != stop.finished
        truth, error = odds_of(stop, "d")
        error += ROUNDING if exact else DRIFT
        assert abs(odds - truth) <= error, f"{chain} has a chance of {truth:.1%}, not {odds:.1%}"
    assert lesson.better_odds >= lesson.played_odds
    Claims(position, lesson, praise=praise).check()
