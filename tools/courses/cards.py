"""The cards that a drill points at."""

from collections.abc import Iterable

from golf_solitaire.engine.messages import Rule
from golf_solitaire.game.cards import Card
from golf_solitaire.game.view import View


def allowed(view: View, rules: Iterable[Rule]) -> list[str]:
    ends = view.chains()
    for rule in sorted(rules):
        demerits = {each: _demerits(end, rule) for each, end in ends.items()}
        ends = {each: ends[each] for each in ends if demerits[each] == min(demerits.values())}
    return list(ends)


def _demerits(end: View, rule: Rule) -> int:
    if rule == Rule.LONGEST:
        return end.cards_left
    if rule == Rule.TALL:
        return sum(7 ** len(column) for column in end.columns)
    return len(_short(end, rule))


def _short(end: View, rule: Rule) -> set[str]:
    ranks, follows = [card[0] for column in end.columns for card in column], end.rules.follows()
    return {
        rank
        for rank in ranks
        if sum(rank in follows[under] for under in [*ranks, *end.unseen]) - ranks.count(rank)
        < (rule == Rule.SPARE)
    }


def cards_to_point_at(view: View, rule: Rule, answer: str, tempting: str) -> list[Card]:
    better, worse = (view.play(each.removesuffix("d")) for each in (answer, tempting))
    left = [card for column in worse.columns for card in column]
    if rule in (Rule.LONGEST, Rule.TALL):
        return [card for card in left if not any(card in column for column in better.columns)]
    return [card for card in left if card[0] in _short(worse, rule) - _short(better, rule)]
