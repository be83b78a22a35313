"""printkit stats"""

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from printkit.base.counts import plural
from printkit.base.problems import UsageError
from printkit.cli.game_options import components_argument, content_options, game_argument
from printkit.cli.report import printable, show_problems, show_table

if TYPE_CHECKING:
    from printkit.pipeline.stats import DeckStats

_LONGEST_BAR = 24


@click.command("stats", short_help="Show how cards are spread over their fields, and the odds of drawing them.")
@game_argument()
@components_argument
@click.option("--by", metavar="FIELD", multiple=True, help="Count by this field. Repeatable.")
@click.option("--where", metavar="TEST", help='Give the odds for the cards that pass, such as "card.cost <= 2".')
@click.option("--hand", metavar="N", type=click.IntRange(1, 1000), default=5, help="Cards drawn; 5 by default.")
@click.option("--at-least", metavar="K", type=click.IntRange(1), default=1, help="Cards wanted; 1 by default.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@content_options
def command(
    game: str,
    components: tuple[str, ...],
    by: tuple[str, ...],
    where: str | None,
    hand: int,
    at_least: int,
    as_json: bool,
    **options: Any,
) -> None:
    """Count each deck's cards by their fields, with the exact odds of drawing at least K of them in a hand of N.

    Copies count in every figure.
    """
    from printkit.pipeline.request import Request
    from printkit.pipeline.stages import read
    from printkit.pipeline.stats import statistics

    reading = read(Request.of(game, components, **options))
    chosen = [one for one in reading.chosen if one.kind == "cards" or (components and one.kind in ("tokens", "rows"))]
    try:
        if not chosen and not reading.problems.has_errors:
            raise UsageError("there are no cards here to count")
        # A deck that breaks one of its rules is just the one whose figures a designer wants.
        decks = [_figures(deck, hand, at_least) for deck in statistics(reading.game, chosen, by, where)]
    finally:  # counting can add one, about a number that could be read in two ways
        show_problems(reading.problems.in_file_order())
    if as_json:
        click.echo(json.dumps({"decks": decks}, indent=2))
    else:
        for index, deck in enumerate(decks):
            click.echo("\n" * bool(index), nl=False)
            _show(deck, where, with_fields=bool(by or not where))
    if reading.problems.has_errors:
        raise SystemExit(1)


def _figures(deck: "DeckStats", hand: int, at_least: int) -> dict[str, Any]:
    from printkit.pipeline.stats import odds

    hand = min(hand, deck.count)

    def chance(matching: int, wanted: int = at_least) -> float:
        return float(odds(deck.count, matching, hand, wanted))

    fields = [
        {
            "field": spread.field,
            "mean": spread.mean,
            "is_percentage": spread.is_percentage,
            "values": [{"value": one.value, "count": one.count, "odds": chance(one.count)} for one in spread.tallies],
        }
        for spread in deck.fields
    ]
    where = None
    if (matching := deck.matching) is not None:
        wanted = sorted({*range(1, min(hand, matching, 10) + 1), at_least})
        where = {"count": matching, "odds": [{"at_least": k, "odds": chance(matching, k)} for k in wanted]}
    facts = {"component": deck.name, "title": deck.title, "count": deck.count, "distinct": deck.distinct}
    return facts | {"hand": hand, "at_least": at_least, "fields": fields, "where": where}


def _show(deck: dict[str, Any], where: str | None, with_fields: bool) -> None:
    click.secho(printable(f"{deck['title']}: {plural(deck['count'], 'card')}, {deck['distinct']} different"), bold=True)
    for spread in deck["fields"] if with_fields else ():
        most = max((one["count"] for one in spread["values"]), default=0)
        rows = [
            (one["value"] or "(none)", one["count"], _percent(one["odds"]), _bar(one["count"], most))
            for one in spread["values"]
        ]
        mean = "" if spread["mean"] is None else f"mean {spread['mean']:{'.1%' if spread['is_percentage'] else '.2f'}}"
        click.echo()
        show_table((spread["field"], "cards", f"{deck['at_least']}+ in {deck['hand']}", mean), rows)
    if deck["where"]:
        click.echo(printable(f"{plural(deck['where']['count'], 'card')} where {where}"))
        rows_of_odds = [(one["at_least"], _percent(one["odds"]), _bar(one["odds"], 1)) for one in deck["where"]["odds"]]
        show_table(("at least", f"in a hand of {deck['hand']}", ""), rows_of_odds)


def _percent(chance: float) -> str:
    """Rounding never makes a chance look certain or impossible."""
    words = ">99.9" if 0.999 < chance < 1 else "<0.1" if 0 < chance < 0.001 else f"{chance * 100:.1f}"
    return f"{words:>5}%"


def _bar(amount: float, most: float) -> str:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    return block * max(1, round(_LONGEST_BAR * amount / most)) if amount else ""
