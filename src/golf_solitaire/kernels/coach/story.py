"""Why a game ended as it did.

A lost game's chance went from its peak to nothing, and what the choices didn't take, the cards did.
"""

from golf_solitaire.engine.messages import Grade, Story, Verdict
from golf_solitaire.kernels.caddie.ranking import SETTLED
from golf_solitaire.kernels.coach.grades import FIRST_FAULT, FIRST_MISTAKE
from golf_solitaire.kernels.compiler import kernel

# A game whose chance never reached this was mostly decided by the deal.
SLIM = 0.25
# The cards take all the blame only if the choices cost less than this share of the peak.
WELL_PLAYED = 0.3


@kernel
def story_of_loss(winnable: bool, peak: float, cost: float, bad_luck: float, worst: int) -> int:
    """`cost` is that of all the choices, `bad_luck` what the draws took after the peak, and `worst`
    the grade of the worst turn."""
    mistaken = worst >= FIRST_MISTAKE
    if not winnable:
        return (Story.UNWINNABLE_UNSEEN if peak >= SETTLED else Story.UNWINNABLE).value
    if peak < SETTLED:
        return Story.NO_CHANCE.value
    if peak < SLIM:
        return (Story.SLIM_CHANCE_CUT if mistaken else Story.SLIM_CHANCE).value
    if mistaken:
        return (Story.THROWN_AWAY if cost > bad_luck else Story.LUCK_AND_MISTAKES).value
    unlucky = Story.LAST_CHANCE if worst == Grade.LAST_CHANCE.value else Story.BAD_LUCK
    return (unlucky if cost < WELL_PLAYED * peak else Story.SMALL_LOSSES).value


@kernel
def story_without_loss(won: bool, worst: int) -> int:
    if not won:
        return (Story.FAULTED_SO_FAR if worst >= FIRST_FAULT else Story.FAULTLESS_SO_FAR).value
    if worst >= FIRST_MISTAKE:
        return Story.RISKY_WIN.value
    return (Story.WASTEFUL_WIN if worst >= FIRST_FAULT else Story.CLEAN_WIN).value


@kernel
def verdict_of(won: bool, lost: bool, peak: float, cost: float, worst: int) -> int:
    if worst >= FIRST_MISTAKE:
        return Verdict.MISTAKES.value
    if not lost:
        return (Verdict.CLEAN_WIN if won else Verdict.UNFINISHED).value
    if peak < SETTLED:
        return Verdict.NO_CHANCE.value
    blameless = cost < WELL_PLAYED * peak and worst != Grade.LAST_CHANCE.value
    return (Verdict.BAD_LUCK if blameless else Verdict.SMALL_LOSSES).value
