"""A seeded random player, checked after every action against a model built on the engine."""

import os
import random
from dataclasses import dataclass
from itertools import cycle

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal
from golf_solitaire.game.rule_sets import RULE_SETS

ACTIONS = 2000
WEIGHTS = {
    "move": 60,
    "any_pile": 6,
    "undo": 10,
    "redo": 7,
    "hint": 4,
    "new_deal": 1,
    "change_rules": 1,
    "restart": 0.5,
    "switch_mode": 3,
    "reload": 1.5,
    "other_tab": 2,
}
# The page picks deals and rounds by Math.random. This one is seeded, and goes on over reloads.
SEEDED = """Math.random = () => {
  localStorage.seed = ((localStorage.seed ?? SEED) * 48271) % 2147483647;
  return localStorage.seed / 2147483647;
}"""


@dataclass
class Game:
    code: str
    moves: str = ""
    cursor: int = 0

    @property
    def position(self):
        return deal(self.code).play(self.moves[: self.cursor])


class RandomPlayer:
    def __init__(self, player, chance):
        self.player, self.chance, self.spare = player, chance, None
        self.mode, self.games = "free", {"free": Game(player.code)}
        self.rule_sets = cycle(reversed(RULE_SETS))

    @property
    def game(self):
        return self.games[self.mode]

    def move(self):
        if legal := self.game.position.legal_moves:
            self.attempt(self.chance.choice(legal + legal.replace("d", "") * 3))
        elif self.mode == "round" and self.player.button("Next game").count():
            self.player.press("Next game")
            self.games["round"] = Game(self.player.code)
        else:
            self.new_deal()

    def any_pile(self):
        self.attempt(self.chance.choice("1234567d"))

    def attempt(self, move):
        game = self.game
        if self.chance.random() < 0.3 and self.player.target(move).count():
            self.player.click(move)
        else:
            self.player.page.keyboard.press(move)
        if move in game.position.legal_moves:
            if game.moves[game.cursor : game.cursor + 1] != move:
                game.moves = game.moves[: game.cursor] + move
            game.cursor += 1

    def undo(self):
        if self.game.moves:
            self.player.page.keyboard.press("Control+z")
            self.game.cursor = max(0, self.game.cursor - 1)

    def redo(self):
        self.player.page.keyboard.press("Control+y")
        self.game.cursor = min(len(self.game.moves), self.game.cursor + 1)

    def hint(self):
        self.player.press("Hint")
        if legal := self.game.position.legal_moves:
            expect(self.player.hinted).to_have_count(1)
            move = self.player.hinted.get_attribute("data-place") or "d"
            assert move in (legal.replace("d", "") or "d")

    def new_deal(self):
        code = self.player.new_deal()
        if self.chance.random() < 0.3:
            self.player.sees(code)
            self.player.press("Undo")
        else:
            self.mode, self.games["free"] = "free", Game(code)

    def change_rules(self):
        """Takes the rule sets in turn, so that a run meets them all."""
        rules, before = next(self.rule_sets), self.player.code
        self.player.menu("Rules and deal codes", rules.title)
        expect(self.player.page.locator("#table")).not_to_have_attribute("data-deal", before)
        assert self.player.code[0] == rules.letter
        self.mode, self.games["free"] = "free", Game(self.player.code)

    def restart(self):
        if self.game.cursor and self.mode != "daily":
            self.player.menu("Restart")
            self.player.sees(self.game.code)
            if self.chance.random() < 0.5:
                self.player.press("Undo")
            else:
                self.games[self.mode] = Game(self.game.code)

    def switch_mode(self, mode=None):
        self.mode = mode or self.chance.choice(["free", "daily", "round"])
        known = self.games.get(self.mode)
        if self.mode == "free":
            self.player.choose("Free play")
        elif self.mode == "daily":
            self.player.choose("Daily deal", "15 January")
        elif known and known.position.finished:
            self.player.menu("Round")
            self.player.open(f"?round={self.player.sheet.locator('h2').inner_text().split()[1]}")
        else:
            self.player.choose("Round", "Play game" if known else "Start the round")
        self.games.setdefault(self.mode, Game(self.player.code))

    def reload(self):
        self.player.reload()

    def other_tab(self):
        """Carries on in a second tab, and leaves the first open behind it."""
        if self.spare:
            self.player, self.spare = self.spare, self.player
            self.player.page.bring_to_front()
            self.switch_mode(self.mode)
        else:
            self.player, self.spare = self.player.new_tab(), self.player


@pytest.mark.long
@pytest.mark.reads_ahead
def test_the_table_always_shows_the_engines_position(profile):
    seed = int(os.environ.get("GOLF_SEED", "1"))
    player = profile(
        script=SEEDED.replace("SEED", str(seed)),
        motion=True,
        clock="2027-01-15T12:00:00Z",
        timezone_id="UTC",
        service_workers="allow",
    )
    player.open("?deal=W2")
    chance = random.Random(seed)
    random_player = RandomPlayer(player, chance)
    for action in chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=ACTIONS):
        print(action, random_player.mode, random_player.game)  # Shown on a failure.
        getattr(random_player, action)()
        game, player = random_player.game, random_player.player
        player.sees(game.code, game.moves[: game.cursor])
        assert player.result.count() == game.position.finished
