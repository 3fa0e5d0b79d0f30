"""Reads a lesson's sentences as a player would, and checks each claim by playing out the cards.

It shares nothing with the coach but the rules.
"""

import re
from dataclasses import replace

from golf_solitaire import View, advise
from golf_solitaire.game.cards import RANKS, label

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
NAMES = {"Ace": "A", "10": "T", "Jack": "J", "Queen": "Q", "King": "K"}
CARD, RANK = r"(?:10|[2-9AJQK])[♣♦♥♠]", r"(?:Ace|Jack|Queen|King|10|[2-9])"
CARDS = rf"{CARD}(?:(?:,| and)? {CARD})*"
ROW = rf"{CARDS}(?: and \w+ more)?"
FEW = r"nothing|only \w+ cards?"
PERCENT = r"[<>]?\d+%"


def number(words):
    word = words.removeprefix("only ").split()[0]
    special = {"nothing": 0, "a": 1, "an": 1}
    return (
        special[word] if word in special else int(word) if word.isdigit() else NUMBERS.index(word)
    )


def rank(name):
    return NAMES.get(name, name)


def cards(position):
    return {label(card): card[0] for column in position.columns for card in column}


def tops(position):
    return {label(column[-1]) for column in position.columns if column}


def runs(position):
    """Every line of plays, as the cards that it takes."""
    yield []
    for move in position.legal_moves.replace("d", ""):
        after = position.play(move)
        yield from ([label(after.foundation), *rest] for rest in runs(after))


def in_reach(position):
    """For each card in the columns, those that it might go on after the next draw."""
    options, everywhere = {}, [c for pile in (*position.columns, position.stock) for c in pile]
    for column in position.columns:
        for depth, card in enumerate(column):
            options[label(card)] = {
                label(under)
                for under in everywhere
                if (under not in column or column.index(under) == depth + 1)
                and position.rules.allows(RANKS.index(under[0]), RANKS.index(card[0]))
            }
    return options


def can_all_go(options, used=frozenset()):
    """Whether in some order each card has one of its own to go on, which isn't still waiting."""
    return not options or any(
        can_all_go({c: options[c] for c in options if c != card}, used | {under})
        for card in options
        for under in options[card] - used - set(options)
    )


def drawing(position, next_rank):
    stock = sorted(position.stock, key=lambda card: card[0] != next_rank)
    return replace(position, stock=tuple(stock)).play("d")


def is_row(words, row):
    named, _, more = words.partition(" and ")
    first = named.split()
    return row[: len(first)] == first and len(row) == len(first) + number(more or "no")


def says(words, chance):
    if words in ("<1%", ">99%"):
        return 0 < chance < 0.01 if words == "<1%" else 0.99 < chance < 1
    return abs(int(words[:-1]) / 100 - chance) <= 0.00501


class Claims:
    """Each `reads_…` method has the pattern of one sort of lesson as its docstring."""

    def __init__(self, position, lesson):
        self.lesson, self.position = lesson, position
        self.plays = [chain.removesuffix("d") for chain in (lesson.played, lesson.better)]
        self.played, self.better = map(position.play, self.plays)

    def reads_clears(self, row):
        r"{B} clears the table: ({ROW})\."
        line = self.plays[1]
        taken = [label(self.position.play(line[: i + 1]).foundation) for i in range(len(line))]
        assert self.better.won
        assert is_row(row, taken)

    def reads_longer(self, more, fewer):
        r"{B} clears (\w+) cards? without spending a draw\. {P} clears ({FEW})\."
        assert [number(fewer), number(more)] == list(map(len, self.plays))
        assert number(more) > number(fewer)

    def reads_strands(self, cleared, kept, stranded, supply, names, lack):
        r"{B} (?:clears (\w+ {RANK})s? now|keeps the ({CARDS}))\. {P} leaves the ({CARDS}) with (no|only \w+) (.+?) to go on(: too few|: none to spare)?\."  # noqa: E501
        left, stranded = cards(self.played), set(re.findall(CARD, stranded))
        (needy,) = {left[card] for card in stranded}
        assert stranded == {card for card in left if left[card] == needy}
        allows, over = self.position.rules.allows, RANKS.index(needy)
        unders = {under for i, under in enumerate(RANKS) if allows(i, over)}
        assert unders == set(map(rank, re.findall(RANK, names)))

        def carriers(table):
            return sum(r in unders for r in [*cards(table).values(), *(c[0] for c in table.stock)])

        assert carriers(self.played) == number(supply)
        assert (lack == ": too few") == (0 < number(supply) < len(stranded))
        assert (lack == ": none to spare") == (number(supply) == len(stranded))
        assert bool(cleared) == (self.lesson.reason == "rescues")
        remaining = list(cards(self.better).values()).count(needy)
        if cleared:
            assert (number(cleared), rank(cleared.split()[1])) == (len(stranded) - remaining, needy)
        for card in re.findall(CARD, kept or ""):
            assert cards(self.better)[card] in unders
            assert card not in left
        assert not remaining or carriers(self.better) - remaining > number(supply) - len(stranded)

    reads_rescues = reads_strands

    def reads_keeps(self, verb, key, copies, coming, name, row, fewer):
        r"{B} (keeps|uncovers) the ({CARD}) (?:as a link|for the (\w+ )?({RANK})s? still to come)\. If an? ({RANK}) is next, you clear ({ROW}), against ({FEW}) after {P}\."  # noqa: E501
        in_stock = [card[0] for card in self.position.stock].count(rank(name))
        assert in_stock
        assert key in tops(self.better) - tops(self.played)
        assert (key in cards(self.played)) == (verb == "uncovers")
        lines = [line for line in runs(drawing(self.better, rank(name))) if is_row(row, line)]
        if coming:
            assert (coming, number(copies or "one")) == (name, in_stock)
            lines = [line for line in lines if line[0] == key]
        assert lines
        assert key in row.split()
        assert max(map(len, runs(drawing(self.played, rank(name))))) == number(fewer)
        assert len(lines[0]) > number(fewer)
        worse, best = self.lesson.draws[rank(name)]
        assert best - worse >= self.lesson.better_odds - self.lesson.played_odds > 0

    reads_uncovers = reads_keeps

    def reads_empties(self, card, column, fewer, more):
        r"{B} keeps the ({CARD}) in column (\d)\. {P} empties the column, so the next draw has fewer cards to match: (\w+), not (\w+)\."  # noqa: E501
        assert label(self.better.columns[int(column) - 1][-1]) == card
        assert not self.played.columns[int(column) - 1]
        assert len(tops(self.played)) == number(fewer) < number(more) == len(tops(self.better))

    def reads_dead_end(self, cleared, kept, stuck, supply, names, plight):
        r"{B} (?:gets (it|the {CARDS}) out|keeps the ({CARDS}))\. {P} leaves the ({CARDS}) with (?:(no|only \w+) (.+?) )?(that they could go on(?:, besides each other)?: too few|nothing to go on but each other|to go on, except out of reach in its own column)\."  # noqa: E501
        stuck, table = set(re.findall(CARD, stuck)), self.played
        options = {card: unders for card, unders in in_reach(table).items() if card in stuck}
        assert set(options) == stuck
        assert not can_all_go(options)
        carriers = set().union(*options.values())
        assert len(carriers - stuck) == number(supply or "no")
        assert bool(carriers & stuck) <= ("each other" in plight)
        named = {rank(name).replace("T", "10") for name in re.findall(RANK, names or "")}
        assert {card[:-1] for card in carriers - stuck} <= named
        if "own column" in plight:
            (home,) = (column for column in table.columns if stuck & set(map(label, column)))
            assert named & {label(card)[:-1] for card in home}
        if cleared == "it":
            cleared = label(self.position.play(self.plays[1][0]).foundation)
        assert set(re.findall(CARD, cleared or "")) == stuck - set(cards(self.better))
        assert set(re.findall(CARD, kept or "")) <= set(cards(self.better)) - set(cards(table))
        assert self.lesson.played_odds < 0.001 < self.lesson.better_odds

    def reads_next_card(self, shown, other, cleared, chances):
        r"{B} (?:leaves the ({CARDS}) on top(?:, not the ({CARDS}))?|clears the ({CARDS}))\. That gives (.+)\."  # noqa: E501
        shown, other, cleared = (set(re.findall(CARD, w or "")) for w in (shown, other, cleared))
        assert shown == tops(self.better) - tops(self.played)
        assert other <= tops(self.played) - tops(self.better)
        assert cleared <= set(cards(self.played)) - set(cards(self.better))
        for part in chances.split(", and "):
            pattern = rf"({PERCENT}) instead of ({PERCENT}) if an? ({RANK}) is next"
            more, less, name = re.fullmatch(pattern, part).groups()
            worse, best = self.lesson.draws[rank(name)]
            assert best > worse
            assert says(more, best)
            assert says(less, worse)

    def reads_too_close(self):
        r"The caddie prefers {B}, but by their ends the chains are about level\."
        assert self.lesson.better_odds - self.lesson.played_odds < 0.02

    def check(self):
        played, better = (label(self.position.play(plays[:1]).foundation) for plays in self.plays)
        names = [
            f"{'the chain from' if plays[1:] else 'playing'} the {card}"
            for plays, card in zip(self.plays[::-1], (better, played), strict=True)
        ]
        if not self.plays[1]:
            kind, names = "played_on", [f"stopping at the {better}", "playing on"]
        elif not self.plays[0]:
            kind, names[1] = "drew_early", "drawing at once"
        else:
            kind = "wrong_column" if played[:-1] == better[:-1] else "wrong_direction"
        assert self.lesson.kind == kind
        reader = getattr(self, f"reads_{self.lesson.reason}")
        parts = {"CARD": CARD, "CARDS": CARDS, "RANK": RANK, "ROW": ROW, "FEW": FEW}
        pattern = reader.__doc__.format(B=f"(?i:{names[0]})", P=f"(?i:{names[1]})", **parts)
        claims = re.fullmatch(pattern, self.lesson.text)
        assert claims, self.lesson.text
        reader(*claims.groups())


def caddies_odds(position):
    return max(advise(View.of(position)).odds.values(), default=int(position.won))


def check_lesson(position, row, odds_of=caddies_odds):
    """`row` is a reviewed mistake. `odds_of` gives the true chance in an exact position."""
    lesson = row.lesson
    assert (lesson.played[0], lesson.better[0]) == (row.move, row.best)
    assert set(lesson.draws) == {card[0] for card in position.stock}
    for side, chain in enumerate((lesson.played, lesson.better)):
        for i in range(1, len(chain)):
            assert chain[i] == advise(View.of(position.play(chain[:i]))).move
        stop = position.play(chain.removesuffix("d"))
        assert "d" not in chain[:-1]
        assert chain.endswith("d") != stop.finished
        for next_rank, chances in lesson.draws.items() if row.exact else ():
            truth = 1 if stop.won else odds_of(drawing(stop, next_rank))
            assert abs(chances[side] - truth) < 1e-5
    if row.exact and position.stock:
        gaps = [lesson.draws[card[0]][1] - lesson.draws[card[0]][0] for card in position.stock]
        assert abs(sum(gaps) / len(gaps) - row.cost) < 0.001
    assert lesson.tip
    Claims(position, lesson).check()
