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
_MOST_ROWS_OF_ODDS = 10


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
    chosen = [component for component in reading.chosen if component.kind.is_deck or component.kind.is_table]
    if not components:
        chosen = [component for component in chosen if component.kind.is_shuffled]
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
            if index:
                click.echo()
            _show(deck, where, with_fields=bool(by or not where))
    if reading.problems.has_errors:
        raise SystemExit(1)


def _figures(deck: "DeckStats", hand: int, at_least: int) -> dict[str, Any]:
    """Give a deck's figures with their odds, as --json prints them."""
    from printkit.pipeline.stats import odds

    hand = min(hand, deck.count)

    def chance(matching: int, wanted: int = at_least) -> float:
        return float(odds(deck.count, matching, hand, wanted))

    fields = []
    for spread in deck.fields:
        values = [{"value": tally.value, "count": tally.count, "odds": chance(tally.count)} for tally in spread.tallies]
        fields.append(
            {"field": spread.field, "mean": spread.mean, "is_percentage": spread.is_percentage, "values": values}
        )
    where = None
    if deck.matching is not None:
        most = min(hand, deck.matching, _MOST_ROWS_OF_ODDS)
        numbers = sorted({*range(1, most + 1), at_least})
        chances = [{"at_least": number, "odds": chance(deck.matching, number)} for number in numbers]
        where = {"count": deck.matching, "odds": chances}
    return {
        "component": deck.name,
        "title": deck.title,
        "count": deck.count,
        "distinct": deck.distinct,
        "hand": hand,
        "at_least": at_least,
        "fields": fields,
        "where": where,
    }


def _show(deck: dict[str, Any], where: str | None, with_fields: bool) -> None:
    click.secho(printable(f"{deck['title']}: {plural(deck['count'], 'card')}, {deck['distinct']} different"), bold=True)
    if with_fields:
        for spread in deck["fields"]:
            click.echo()
            _show_field(spread, odds_heading=f"{deck['at_least']}+ in {deck['hand']}")
    if deck["where"]:
        click.echo(printable(f"{plural(deck['where']['count'], 'card')} where {where}"))
        rows = [(row["at_least"], _percent(row["odds"]), _bar(row["odds"], 1)) for row in deck["where"]["odds"]]
        show_table(("at least", f"in a hand of {deck['hand']}", ""), rows)


def _show_field(spread: dict[str, Any], odds_heading: str) -> None:
    most = max((tally["count"] for tally in spread["values"]), default=0)
    rows = []
    for tally in spread["values"]:
        value = tally["value"] or "(none)"
        rows.append((value, tally["count"], _percent(tally["odds"]), _bar(tally["count"], most)))
    show_table((spread["field"], "cards", odds_heading, _mean_in_words(spread)), rows)


def _mean_in_words(spread: dict[str, Any]) -> str:
    if spread["mean"] is None:
        return ""
    if spread["is_percentage"]:
        return f"mean {spread['mean']:.1%}"
    return f"mean {spread['mean']:.2f}"


def _percent(chance: float) -> str:
    """Give a chance in per cent. Rounding never makes it look certain or impossible."""
    if 0.999 < chance < 1:
        words = ">99.9"
    elif 0 < chance < 0.001:
        words = "<0.1"
    else:
        words = f"{chance * 100:.1f}"
    return f"{words:>5}%"


def _bar(amount: float, most: float) -> str:
    if not amount:
        return ""
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    block = "█" if is_unicode else "#"
    return block * max(1, round(_LONGEST_BAR * amount / most))
