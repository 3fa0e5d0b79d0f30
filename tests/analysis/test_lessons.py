import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_solitaire import deal, review, simulate
from golf_solitaire.analysis.words import words
from golf_solitaire.engine.messages import Kind, Reason, Rule
from golf_solitaire.game.cards import DECK, RANKS, WILD, label
from golf_solitaire.game.rule_sets import JOKERS
from tests.analysis.sample_games import random_game, small_game
from tests.analysis.slow_lessons import PARTS, Claims, cards, check_lesson, check_rule, rank_named
from tests.analysis.slow_odds import drawing, odds_of, strokes_between
from tests.analysis.small_views import position, random_position, small_positions, wild_positions

REASONS = [reason.name.lower() for reason in Reason]


def lessons_in(start, moves, game, praise=False):
    """Those of turns and moves, or else of the praise; each after the position that it is about."""
    places = [(turn.start, turn.lesson) for turn in game.turns]
    places += [(i, row.lesson) for i, row in enumerate(game.moves)]
    if praise:
        places = [(game.turns[game.praise.turn].start, game.praise.lesson)] if game.praise else []
    return [(start.play(moves[:i]), lesson) for i, lesson in places if lesson]


def small_games():
    """The first few draw at once, since no random game has an empty foundation."""
    yield from ((start, "d", review(start, "d")) for start in wild_positions(3))
    yield from map(small_game, range(1500))


def first_lesson(reason, praise=False):
    for game in small_games():
        for before, lesson in lessons_in(*game, praise):
            if lesson.reason == reason:
                return before, lesson
    pytest.fail(f"No small game has the reason {reason}.")


@pytest.mark.sampled
@given(small_positions(cards=9, stock=5), st.integers())
def test_lessons_agree_with_an_expectimax_in_fractions(start, seed):
    moves = random_game(start, seed)
    for before, lesson in lessons_in(start, moves, review(start, moves)):
        check_lesson(before, lesson, exact=True)
        for rank, chances in lesson.draws.items():
            stops = (before.play(c.removesuffix("d")) for c in (lesson.played, lesson.better))
            truth = [1 if stop.won else odds_of(drawing(stop, rank))[0] for stop in stops]
            assert chances == pytest.approx(truth, abs=1e-5)


@pytest.mark.parametrize("reason", REASONS)
def test_each_reason_is_given_and_is_true(reason):
    check_lesson(*first_lesson(reason), exact=True)


def test_lessons_are_true_with_jokers_and_on_an_empty_foundation():
    reasons = set()
    for seed, start in enumerate(wild_positions(40, cards=9)):
        moves = random_game(start, seed)
        game = review(start, moves)
        for praise in (False, True):
            for before, lesson in lessons_in(start, moves, game, praise):
                check_lesson(before, lesson, exact=True, praise=praise)
                reasons.add(lesson.reason)
    assert {"saves_joker", "spends_joker", "wastes_joker", "first_card"} <= reasons


@pytest.mark.parametrize(
    ("code", "earlier", "chain", "reason"),
    [
        ("J2", "ddd35ddd5655773ddd4d2d", "444d", "wastes_joker"),
        ("J6", "", "3d", "wastes_joker"),
        ("J8", "", "3d", "plays_on_joker"),
    ],
)
def test_a_draw_straight_after_a_joker_is_called_a_waste(code, earlier, chain, reason):
    start = deal(code).play(earlier)
    lesson = review(start, chain).turns[0].lesson
    assert lesson.reason == reason
    Claims(start, lesson).check()


def test_a_draw_onto_a_joker_that_came_from_the_stock_is_a_waste_too():
    start = position("9C 5D/KH", "XB", "QD 8S", JOKERS)
    assert review(start, "d").turns[0].lesson.reason == "plays_on_joker"


def test_no_card_is_praised_for_being_ready_for_a_joker():
    start = deal("J6").play("3d12146d54d124d31d53d17773d")
    praise = review(start, "2d").praise.lesson
    assert "go on a joker" not in praise.text
    Claims(start, praise, praise=True).check()


def test_a_joker_is_never_the_card_at_a_gap_and_leaves_no_gap_unbridged():
    starts = (random_position(seed, 10, 4, 9, JOKERS) for seed in range(1500))
    games = ((start, random_game(start, seed)) for seed, start in enumerate(starts))
    at_gaps = (
        (before, lesson)
        for start, moves in games
        for before, lesson in lessons_in(start, moves, review(start, moves))
        if lesson.rule == "gaps" and any(card[0] == WILD for card in cards(before))
    )
    for _ in range(25):
        Claims(*next(at_gaps)).check()


def turn_lessons(seeds):
    """Each after the position that it is about, and before what the player made of its chain."""
    for start, moves, game in map(small_game, seeds):
        for turn in filter(lambda turn: turn.lesson, game.turns):
            yield start.play(moves[: turn.start]), turn.lesson, turn.played


def test_a_lesson_names_the_rule_that_the_slow_method_finds_broken():
    for before, lesson, played in turn_lessons(range(300)):
        check_rule(before, lesson, finished=played == lesson.played)


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("strand", "strands"),
        ("strand", "rescues"),
        ("jokers", "saves_joker"),
        ("dig", "digs"),
        ("gaps", "bridges"),
        ("gaps", "loner"),
        ("ready", "readies"),
    ],
)
def test_a_broken_rule_comes_with_its_words_and_the_fact_behind_it(rule, reason):
    before, lesson, _ = next(
        found
        for found in turn_lessons(range(1500))
        if (found[1].rule, found[1].reason) == (rule, reason)
    )
    is_wild = rule == "strand" and before.rules.jokers
    assert lesson.tip == words("rule.strand.wild" if is_wild else f"rule.{rule}")
    check_rule(before, lesson, finished=True)
    for false in {None, *(each.name.lower() for each in Rule)} - {rule}:
        with pytest.raises(AssertionError, match="the rule is"):
            check_rule(before, replace(lesson, rule=false), finished=True)


def test_whoever_follows_the_method_has_faults_but_breaks_no_rule():
    starts = [random_position(seed, cards=12, stock=6, ranks=9) for seed in range(80)]
    games = list(map(review, starts, simulate("method", starts).moves))
    of_turns = [turn.lesson for game in games for turn in game.turns if turn.lesson]
    lessons = of_turns + [move.lesson for game in games for move in game.moves if move.lesson]
    assert len(of_turns) >= 5
    assert {(lesson.rule, lesson.tip) for lesson in lessons} == {(None, "")}
    assert all(lesson.kept_method for lesson in of_turns)


def test_praise_calls_the_better_chain_the_players():
    before, lesson = first_lesson("keeps", praise=True)
    check_lesson(before, lesson, exact=True, praise=True)
    with pytest.raises(AssertionError, match="could not read"):
        check_lesson(before, lesson, exact=True)


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("reason", REASONS)
def test_praise_makes_the_same_claims_as_a_lesson(reason, count):
    values = {name: name for name in ("card", "otherCard", "rank", "fewer")}
    lesson, praise = (words(f"{v}.{reason}", count=count, **values) for v in ("reason", "praise"))
    assert praise == lesson.replace("The better", "Your").replace("the better", "your")


@pytest.mark.parametrize("kind", [kind.name.lower() for kind in Kind])
def test_each_kind_is_how_a_move_differs_from_the_caddies(kind):
    for start, moves, game in map(small_game, range(1500)):
        if found := [
            i for i, row in enumerate(game.moves) if row.lesson and row.lesson.kind == kind
        ]:
            row, before = game.moves[found[0]], start.play(moves[: found[0]])
            break
    played, best = (before.play(move).foundation[0] for move in (row.move, row.best))
    by_rank = "wrong_column" if played == best else "wrong_direction"
    assert kind == (
        "played_on" if row.best == "d" else "drew_early" if row.move == "d" else by_rank
    )


def falsehoods(before, text):
    """The sentence with each of its cards, ranks and figures changed in turn."""
    absent = next(r for r in RANKS if r not in "A8TJQK" and all(c[0] != r for c in before.stock))
    gone = next(card for card in DECK if card not in cards(before))
    pattern = rf"(?P<card>{PARTS['CARD']})|(?P<rank>{PARTS['RANK']})|(?P<figure>\d+)"
    for found in re.finditer(pattern, text):
        if found["figure"]:
            false = str(int(found[0]) + 2)
        else:
            false = label(gone) if found["card"] else f"a {absent}"
            assert found["card"] or rank_named(found[0]) != absent
        yield text[: found.start()] + false + text[found.end() :]


@pytest.mark.parametrize("reason", REASONS)
def test_the_slow_check_catches_a_false_sentence(reason):
    before, lesson = first_lesson(reason)
    planted = [replace(lesson, text=text) for text in falsehoods(before, lesson.text)]
    planted.append(replace(lesson, text="The better chain is better."))
    planted.append(replace(lesson, played=lesson.better, better=lesson.played))
    for false in planted:
        with pytest.raises(AssertionError):
            Claims(before, false).check()


def test_the_slow_check_catches_false_odds():
    before, lesson = first_lesson("keeps")
    with pytest.raises(AssertionError, match="has a chance of"):
        check_lesson(before, replace(lesson, played_odds=lesson.played_odds + 0.001), exact=True)


def test_the_slow_check_weighs_the_scores_of_large_tables_too():
    worse = position("KC 2C 3C 4C 5C/KD 7D 8D 9D TD/KH 3H", "6S", "9H 9S 7S 7C JS JH")
    strokes, error = strokes_between(worse, worse.play("1111"))
    assert strokes > error > 0


def test_with_no_stock_the_chains_end_the_game_and_there_are_no_draws():
    lesson = review(position("6C/5D 4D", "5S", ""), "1").turns[0].lesson
    assert (lesson.played, lesson.better, lesson.draws) == ("1", "221", {})
    assert lesson.text == "The better chain clears the table."


def test_no_fact_is_told_of_where_an_unfinished_chain_would_have_stopped():
    (turn,) = review(position("6C/5D 4D", "5S", "KD"), "1").turns
    assert (turn.played, turn.lesson.played, turn.lesson.reason) == ("1", "1d", "odds")
    assert (turn.lesson.rule, turn.lesson.kept_method) == (None, False)
