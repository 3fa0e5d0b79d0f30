"""Asks Hint, Try again and `advise` what the page would, and holds each answer to the review's."""

from typing import NamedTuple

from golf_solitaire import View, advise
from golf_solitaire.analysis.caddie import unpack_advice
from golf_solitaire.analysis.packing import EVERY_MOVE, unpack_moves
from golf_solitaire.analysis.turns import forecast_of, pack_turn, revised
from golf_solitaire.engine import messages
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import NONE, Grade, Hint
from tests.analysis.slow_turns import FAULTS, MISTAKES

# Try again is asked about so many chains of each exact turn, besides the player's and the caddie's.
# In an estimated turn, each would need forecasts of its own.
OTHER_CHAINS = 6


class Hinted(NamedTuple):
    says: str
    """The name of a `Hint`."""
    chain: str
    """The rest of the caddie's chain."""
    card: str | None
    """The best card's column."""
    odds: dict[str, float]
    strokes: float


class Reviewed(NamedTuple):
    grade: str
    move_grades: list[str]
    move_strokes: list[float]


def _grade(number):
    return Grade(int(number)).name.lower()


class Judges:
    """All that can be asked about the turn that starts at a position."""

    def __init__(self, position):
        self.position, self.forecast = position, forecast_of(View.of(position))
        self._revised = {}

    def ask(self, entry_point, chain, looked_at=""):
        """After any second look that the chain needs, and then one more move."""
        if chain + looked_at not in self._revised:
            self._revised[chain + looked_at] = revised(self.forecast, chain + looked_at)
        return call(entry_point, pack_turn(self._revised[chain + looked_at], chain))

    def hint(self, begun):
        """As page/js/engine/turns.js asks for it."""
        answer = self.ask("hint", begun)
        if answer[messages.BEST_COLUMN] != NONE:
            answer = self.ask("hint", begun, EVERY_MOVE[int(answer[messages.BEST_COLUMN])])
        column = int(answer[messages.BEST_COLUMN])
        return Hinted(
            says=Hint(int(answer[messages.HINT])).name.lower(),
            chain=unpack_moves(answer[messages.CADDIES_CHAIN :]),
            card=None if column == NONE else EVERY_MOVE[column],
            odds=unpack_advice(answer).odds,
            strokes=answer[messages.COLUMN_STROKES],
        )

    def advised(self, begun):
        return advise(View.of(self.position.play(begun))).move

    def accepts(self, chain):
        """As Try again, or a puzzle."""
        return not self.ask("judge", chain)[messages.IS_FAULT]

    def review(self, chain):
        """Of a game of this one turn. `review()` would go on to forecast the next."""
        answer = self.ask("review", chain)
        rows = [messages.ROWS + i * messages.ROW_SIZE for i in range(len(chain))]
        return Reviewed(
            _grade(answer[messages.JUDGEMENTS + messages.GRADE]),
            [_grade(answer[row + messages.MOVE_GRADE]) for row in rows],
            [answer[row + messages.MOVE_STROKES] for row in rows],
        )

    def finished(self, begun):
        return begun if begun.endswith("d") else begun + self.hint(begun).chain


def check_hint(judges, begun):
    """After these plays of a turn. Returns what Hint says there."""
    hint = judges.hint(begun)
    followed = judges.review(begun + hint.chain)
    assert not set(followed.move_grades[len(begun) :]) & set(FAULTS), f"{hint.chain} is faulted"
    assert begun or followed.grade in ("best", "forced"), f"{hint.chain} is {followed.grade}"
    assert hint.odds[hint.chain[0]] == max(hint.odds.values())
    if hint.says == "play":
        assert hint.card == (None if set(hint.odds) == {"d"} else hint.chain[0])
        return hint.says
    assert hint.chain == "d"
    assert hint.odds[hint.card] == max(odds for move, odds in hint.odds.items() if move != "d")
    chain = judges.finished(begun + hint.card)
    defied = judges.review(chain)
    move, strokes = defied.move_grades[len(begun)], defied.move_strokes[len(begun)]
    clash = f"Hint says {hint.says}, and {chain} is {defied.grade}, with {hint.card} {move}"
    assert (defied.grade in FAULTS) == (hint.says != "nearly_as_good"), clash
    if hint.says == "costs_chance":
        assert move in ("last_chance", *MISTAKES), clash
        assert hint.odds[hint.card] < hint.odds["d"]
    elif hint.says == "costs_strokes":
        assert (move, strokes) == ("strokes", hint.strokes), clash
    return hint.says


def check_advice(judges, begun):
    """In mid-chain, `advise` makes a forecast of its own."""
    move = judges.advised(begun)
    grade = judges.review(judges.finished(begun + move)).move_grades[len(begun)]
    assert grade not in MISTAKES, f"advise gives {move}, which the review calls a {grade}"


def check_try_again(judges, turn):
    """`turn` is from the review of the whole game."""
    assert judges.review(turn.played).grade == turn.grade
    assert judges.accepts(turn.played) == (turn.lesson is None)
    assert turn.better is None or judges.accepts(turn.better)
    exact = not judges.forecast[messages.FORECAST_MARGIN]
    chains = list(View.of(judges.position).chains()) if exact else []
    for chain in chains[:: len(chains) // OTHER_CHAINS + 1]:
        assert judges.accepts(chain) == (judges.review(chain).grade not in FAULTS), chain


def check_temptation(judges, praise):
    """The chain that the player is praised for turning down would have been faulted."""
    assert not judges.accepts(praise.lesson.played)
    assert judges.accepts(praise.lesson.better)
