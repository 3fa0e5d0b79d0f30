"""`golf survey`."""

from golf_solitaire.analysis.batches import job_count
from golf_solitaire.analysis.survey import surveyed_batches
from golf_solitaire.cli.options import (
    CsvRowsOption,
    DealsOption,
    JobsOption,
    JsonRowsOption,
    RulesOption,
)
from golf_solitaire.cli.range_output import SurveyReport, chosen_form
from golf_solitaire.cli.range_run import run_range
from golf_solitaire.game.deal_ranges import chosen_deals


def survey(
    deals: DealsOption = "1-1000",
    rules: RulesOption = None,
    jobs: JobsOption = None,
    as_json: JsonRowsOption = False,
    as_csv: CsvRowsOption = False,
) -> None:
    """Solve a range of deals, and sum up how many can be won."""
    form = chosen_form(as_json, as_csv)
    rule_set, numbers = chosen_deals(deals, rules)
    batches = surveyed_batches(rule_set, numbers, job_count(jobs))
    run_range(SurveyReport(rule_set), form, numbers, batches)
