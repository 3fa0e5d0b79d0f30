"""`golf simulate`."""

from typing import Annotated

import typer

from golf_solitaire.analysis import players
from golf_solitaire.analysis.batches import job_count
from golf_solitaire.analysis.simulation import simulated_batches
from golf_solitaire.cli.options import (
    CsvRowsOption,
    DealsOption,
    JobsOption,
    JsonRowsOption,
    RulesOption,
)
from golf_solitaire.cli.range_output import SimulationReport, chosen_form
from golf_solitaire.cli.range_run import run_range
from golf_solitaire.game.deal_ranges import chosen_deals

PlayerOption = Annotated[
    str,
    typer.Option(
        "--player",
        metavar="PLAYER",
        help="From the weakest: leftmost, longest, chain, method, pro or caddie.",
    ),
]


def simulate(
    player: PlayerOption = "caddie",
    deals: DealsOption = "1-100",
    rules: RulesOption = None,
    jobs: JobsOption = None,
    as_json: JsonRowsOption = False,
    as_csv: CsvRowsOption = False,
) -> None:
    """Play a range of deals by a strategy, without peeking."""
    form = chosen_form(as_json, as_csv)
    strategy = players.player_named(player)
    rule_set, numbers = chosen_deals(deals, rules)
    batches = simulated_batches(strategy, rule_set, numbers, job_count(jobs))
    run_range(SimulationReport(rule_set, strategy.name), form, numbers, batches)
