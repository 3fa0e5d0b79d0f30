import numpy as np
from hypothesis import example, given

from golf_solitaire.game.cards import rank_of
from golf_solitaire.game.deals import shuffled
from golf_solitaire.kernels.compiler import compiled
from golf_solitaire.kernels.solver.shuffle import shuffled_ranks
from tests.positions import deal_numbers

compiled_shuffle = compiled(shuffled_ranks)


@given(deal_numbers)
@example(31_999)
def test_agrees_with_the_games_shuffle(first):
    numbers = range(first, first + 11)
    expected = [[rank_of(card) for card in shuffled(number)] for number in numbers]
    assert compiled_shuffle(np.array(numbers)).tolist() == expected
