"""Runs every slow check on one game, and notes what each found."""

import traceback
from collections import Counter

from golf_solitaire import review
from tests.analysis import slow_judges, slow_turns
from tests.analysis.slow_lessons import check_lesson, check_rule
from tests.analysis.slow_stories import check_headline


class Audit:
    """`counts` is keyed by pairs such as ("reason", "keeps"). `failures` should be empty."""

    def __init__(self, start, moves):
        self.counts, self.failures, self._lessons = Counter(), [], set()
        game = review(start, moves)
        self.counts["story", self._run(f'"{game.headline}"', check_headline, start, game)] += 1
        self._run("turns", slow_turns.check_turns, start, moves, game)
        self._run("the stock's order", slow_turns.check_no_peeking, start, moves, game)
        for name in ("accounts", "key_turns", "praise", "last_chance"):
            self._run(name, getattr(slow_turns, f"check_{name}"), game)
        for i, turn in enumerate(game.turns):
            praise = game.praise if game.praise and game.praise.turn == i else None
            rows = game.moves[turn.start :][: len(turn.played)]
            self._turn(start.play(moves[: turn.start]), turn, rows, praise)

    def _turn(self, position, turn, rows, praise):
        judges, place = slow_judges.Judges(position), f"after {turn.start} moves"
        self.counts["turn", turn.grade] += 1
        self._run(f"Try again {place}", slow_judges.check_try_again, judges, turn)
        self._lesson(place, position, turn.lesson, exact=rows[0].exact)
        self._rule(place, position, turn.lesson, turn.played)
        if praise:
            self._run(f"praise {place}", slow_judges.check_temptation, judges, praise)
            self._lesson(place, position, praise.lesson, exact=rows[0].exact, praise=True)
            self._rule(place, position, praise.lesson, praise.lesson.played)
        for i, row in enumerate(rows):
            begun, place = turn.played[:i], f"after {turn.start + i} moves"
            says = self._run(f"Hint {place}", slow_judges.check_hint, judges, begun)
            self.counts["hint", says] += 1
            if len(position.play(begun).legal_moves) > 1:
                self._run(f"advise {place}", slow_judges.check_advice, judges, begun)
            self._lesson(place, position.play(begun), row.lesson, exact=row.exact)
            self._rule(place, position, row.lesson, row.move, begun)

    def _rule(self, place, position, lesson, played, begun=""):
        """`played` is as much of the lesson's chain as the player made."""
        if lesson:
            finished = played == lesson.played
            if finished:
                self.counts["rule", lesson.rule or "none"] += 1
            self._run(
                f"the rule {place}", check_rule, position, lesson, finished=finished, begun=begun
            )

    def _lesson(self, place, position, lesson, **options):
        if lesson and (position, lesson.played, lesson.text) not in self._lessons:
            self._lessons.add((position, lesson.played, lesson.text))
            self.counts.update([("reason", lesson.reason), ("kind", lesson.kind)])
            what = f'{place}, {lesson.better} beside {lesson.played}, "{lesson.text}"'
            self._run(what, check_lesson, position, lesson, **options)

    def _run(self, what, check, *arguments, **options):
        """The check's result, or "failed"."""
        try:
            return check(*arguments, **options)
        except AssertionError as error:
            line = traceback.extract_tb(error.__traceback__)[-1].line
            self.failures.append(f"{what}: {str(error) or line}")
            return "failed"
