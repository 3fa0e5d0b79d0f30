"""Reads a review's headline as a player would, and checks it by the accounts and the solver."""

import re

from golf_solitaire import solve
from tests.analysis.slow_odds import PERCENT, says

# A chance under REAL is no real chance, and a game whose chance stays under HARD is a hard one.
REAL, HARD = 0.01, 1 / 3
ROUNDING = 1e-5


class Story:
    """Each `reads_…` method has the pattern of one headline as its docstring."""

    def __init__(self, start, game):
        self.start, self.game = start, game
        self.end = start.play("".join(row.move for row in game.moves))
        self.faults = [turn for turn in game.turns if turn.lesson]
        self.mistakes = [t for t in game.turns if t.grade in ("slip", "error", "blunder")]
        odds = [*(row.odds for row in game.moves), game.final_odds]
        self.peak, self.choices = max(odds), sum(row.cost for row in game.moves)
        # What the draws took, on balance, from the last time that the chance stood at its peak.
        last_peak = max(i for i, chance in enumerate(odds) if chance == self.peak)
        self.bad_luck = -sum(row.luck for row in game.moves[last_peak:])

    def reads_faultless_so_far(self):
        r"No mistakes so far\."
        assert not self.end.finished
        assert not self.mistakes

    def reads_faulted_so_far(self, turn):
        r"So far, turn (\d+) is the one to learn from\."
        assert not self.end.finished
        assert self.fault_named(turn).lesson

    def reads_clean_win(self):
        r"You won, and made no mistakes\."
        assert self.end.won
        assert not self.mistakes

    def reads_wasteful_win(self, turn):
        r"You won with no mistakes, though turn (\d+) could have scored better\."
        self.reads_clean_win()
        assert self.fault_named(turn).strokes > 0

    def reads_risky_win(self, turn):
        r"You won, though turn (\d+) made it less likely\."
        assert self.end.won
        assert self.fault_named(turn).cost > 0

    def reads_unwinnable(self):
        r"Nobody could have won this deal\."
        self.was_lost(winnable=False)

    def reads_unwinnable_unseen(self):
        r"Nobody could have won this deal, but you couldn’t know that in advance\."
        self.was_lost(winnable=False)
        assert self.game.moves[0].odds > 0 or not self.game.moves[0].exact

    def reads_no_chance(self):
        r"The cards never gave you a real chance\."
        self.was_lost()
        assert self.peak < REAL

    def reads_slim_chance(self, peak):
        r"A hard game: your chance to win was never above ({PERCENT})\."
        self.was_slim(peak)
        assert not self.mistakes, "it blames the cards alone"

    def reads_slim_chance_cut(self, peak, turn):
        r"Your chance to win was never above ({PERCENT}), and turn (\d+) made it smaller\."
        self.was_slim(peak)
        assert self.fault_named(turn).cost > 0

    def reads_bad_luck(self):
        r"You made no mistakes: the draws went against you\."
        self.was_lost_to_cards()
        assert not self.mistakes

    def reads_last_chance(self, turn):
        r"The draws left you almost no chance, and turn (\d+) gave up what was left\."
        self.was_lost_to_cards()
        named = self.fault_named(turn)
        assert 0 < named.cost == named.odds < REAL, f"it cost {named.cost} of {named.odds}"

    def reads_small_losses(self):
        r"No turn was a clear mistake, but small losses added up\."
        self.was_lost()
        assert not self.mistakes
        assert sum(turn.cost > 0 for turn in self.game.turns) > 1
        assert self.choices > self.peak / 4, "it blames the player for the cards"

    def reads_luck_and_mistakes(self, turn):
        r"Turn (\d+) lowered your chance, and some draws went against you\."
        self.was_lost_to_cards()
        assert self.fault_named(turn).cost > 0

    def reads_thrown_away(self, turn):
        r"Your choices cost more than bad luck did: see turn (\d+)\."
        self.was_lost()
        assert self.choices > self.bad_luck, self.shares()
        assert self.fault_named(turn).lesson

    def was_lost(self, winnable=True):
        """A deal that nobody could have won must be called so, and no other may be."""
        assert self.end.finished
        assert not self.end.won
        assert solve(self.start).winnable == winnable

    def was_slim(self, peak):
        self.was_lost()
        assert says(peak, self.peak)
        assert self.peak < HARD

    def was_lost_to_cards(self):
        self.was_lost()
        assert self.bad_luck + ROUNDING >= self.choices, self.shares()

    def shares(self):
        return f"the choices cost {self.choices:.1%}, and the draws {self.bad_luck:.1%}"

    def fault_named(self, number):
        """It is the turn that the review then teaches first."""
        assert self.game.key_turns[:1] == (int(number) - 1,)
        return self.game.turns[int(number) - 1]


def check_headline(start, game):
    """Returns the name of the story that it tells."""
    story = Story(start, game)
    for name in dir(story):
        if name.startswith("reads_"):
            reader = getattr(story, name)
            if claims := re.fullmatch(reader.__doc__.format(PERCENT=PERCENT), game.headline):
                reader(*claims.groups())
                return name.removeprefix("reads_")
    raise AssertionError("a player could not read it")
