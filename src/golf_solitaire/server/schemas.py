"""The answers' shapes, for the OpenAPI description. The answers come from each `as_json`."""

import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from golf_solitaire.server.work import Reason

Card = Annotated[str, Field(pattern="^[A2-9TJQK][CDHS]$")]
Move = Annotated[str, Field(pattern="^[1-7d]$")]
Moves = Annotated[str, Field(pattern="^[1-7d]*$")]
Chance = Annotated[float, Field(ge=0, le=1)]
RulesName = Literal["wrap", "classic", "strict"]


class Deal(BaseModel):
    deal: str = Field(description="The deal's code.")
    rules: RulesName
    par: int
    columns: list[list[Card]] = Field(description="Each ends with its exposed card.")
    foundation: Card
    stock: list[Card] = Field(description="In drawing order.")
    follows: dict[str, list[str]] = Field(description="For each rank, those that may go on it.")


class Deals(BaseModel):
    deals: list[Deal]


class DailyDeal(Deal):
    date: datetime.date


class Round(BaseModel):
    round: str = Field(description="The round's code.")
    rules: RulesName
    deals: list[Deal] = Field(min_length=9, max_length=9)


class Solution(BaseModel):
    winnable: bool
    best_score: int = Field(ge=-16, le=35)
    moves: Moves = Field(description="A line from this position to the best score.")


class Advice(BaseModel):
    move: Move | None = Field(description="The best move; null in a finished game.")
    exact: bool
    odds: dict[str, Chance] = Field(description="The chance to clear after each legal move.")
    ranking: Moves = Field(description="Every legal move, best first.")
    margin: Chance = Field(description="Smaller differences are within the estimate's error.")


class Lesson(BaseModel):
    kind: Literal["played_on", "drew_early", "wrong_direction", "wrong_column"]
    reason: str = Field(description="Which sort of fact the text states.")
    played: Moves = Field(description="The move made, and the caddie's moves up to its next draw.")
    better: Moves = Field(description="The caddie's whole chain.")
    played_odds: Chance
    better_odds: Chance
    draws: dict[str, tuple[Chance, Chance]] = Field(
        description="For each rank in the stock, the chance if it comes next: after each chain."
    )
    text: str
    tip: str = Field(description="What to do differently next time.")


class ReviewedMove(BaseModel):
    move: Move
    best: Move
    odds: Chance = Field(description="The chance to clear before the move, with best play.")
    cost: Chance = Field(description="What the choice gave up.")
    luck: float = Field(description="What the card turned up then changed.")
    exact: bool
    mistake: bool
    grade: str = Field(description='For a mistake, "slip", "error" or "blunder".')
    strokes: float = Field(description="What the choice added to the score, in a settled game.")
    lesson: Lesson | None


class Review(BaseModel):
    moves: list[ReviewedMove]
    final_odds: Chance
    verdict: Literal["mistakes", "unfinished", "clean_win", "no_chance", "bad_luck", "small_losses"]
    costliest: list[int] = Field(description="Places in `moves` of the worst mistakes, in order.")
    accuracy: int | None = Field(ge=0, le=100, description="Null with no real choice.")
    lost_at: int | None = Field(description="The place of the move that lost the game.")


class Readiness(BaseModel):
    solver: bool
    caddie: bool


class Health(BaseModel):
    status: Literal["ok"]
    version: str
    release: str = Field(description="A hash of the page's files.")
    ready: Readiness = Field(description="Whose kernels are compiled.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, in words fit to show a player.")


class Unavailable(Refusal):
    reason: Reason
