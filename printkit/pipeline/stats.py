"""How a deck's cards are spread over their fields, and the odds of drawing them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from printkit.base.known_names import suggest
from printkit.base.problems import AlreadyReported, Fault, UsageError
from printkit.content.expressions.parse import parse_expression
from printkit.content.fields.doubts import warn_if_doubtful
from printkit.content.model import Component, Game, record_scope, scope_of
from printkit.content.records import Record, field_key, name_key
from printkit.content.richtext.wording import as_words
from printkit.content.values import Flag, Percentage

_NOT_SHOWN_UNASKED = ("rich", "image", "icon", "color")
_INVALID = "(invalid)"  # only the preview counts a deck that has errors
_MOST_KINDS = 16  # of words in a field that is worth counting unasked
_WIDEST_CURVE = 24  # steps over which the numbers that no card has are shown too


@dataclass(frozen=True)
class Tally:
    value: str | None  # None for the cards that leave the field out
    count: int


@dataclass(frozen=True)
class Distribution:
    field: str
    tallies: tuple[Tally, ...]  # numbers in order, and words from the commonest
    mean: float | None  # of a field of numbers
    is_percentage: bool = False


@dataclass(frozen=True)
class DeckStats:
    name: str
    title: str
    count: int  # copies included, as in every figure here
    distinct: int
    fields: tuple[Distribution, ...]
    matching: int | None = None  # how many cards `where` picks


def odds(deck: int, matching: int, hand: int, at_least: int) -> Fraction:
    """The exact chance of so many matching cards or more in a hand. A hand is never larger than the deck."""
    hand = min(hand, deck)
    fewer = sum(comb(matching, hits) * comb(deck - matching, hand - hits) for hits in range(min(at_least, hand + 1)))
    return 1 - Fraction(fewer, comb(deck, hand))


def statistics(
    game: Game, components: Sequence[Component] | None = None, by: Sequence[str] = (), where: str | None = None
) -> list[DeckStats]:
    """By default, of every deck of cards, by each field whose values recur.

    A deck that has none of the fields that `by` or `where` names is left out.
    """
    decks = [deck for deck in game.components if deck.kind.is_shuffled] if components is None else components
    known = [key for deck in decks for key in deck.fields]
    for name in by:
        if field_key(name) not in known:
            raise UsageError(f'no card has a field "{name}"', suggest(name, dict.fromkeys(known)))
    wanted = [field_key(name) for name in by]
    decks = [deck for deck in decks if not wanted or any(key in deck.fields for key in wanted)]
    matches = _matches(game, decks, where) if where else dict.fromkeys(deck.name for deck in decks)
    return [_deck_stats(deck, wanted, matches[deck.name]) for deck in decks if deck.name in matches]


def _deck_stats(deck: Component, wanted: Sequence[str], matching: int | None) -> DeckStats:
    keys = wanted or [key for key, field in deck.fields.items() if field.type not in _NOT_SHOWN_UNASKED]
    spreads = [_distribution(deck, key) for key in keys if key in deck.fields and (wanted or key != "name")]
    shown = tuple(one for one in spreads if wanted or _is_telling(one, deck))
    for value in (value for spread in shown for record in deck.records for value in _values(record, spread.field)):
        warn_if_doubtful(value)
    distinct = sum(record.copies > 0 for record in deck.records)
    return DeckStats(deck.name, deck.title, deck.records.total, distinct, shown, matching)


def _is_telling(spread: Distribution, deck: Component) -> bool:
    values = [tally.value for tally in spread.tallies if tally.value is not None]
    if spread.mean is not None:
        return len(values) <= _WIDEST_CURVE + 1
    is_short = all(len(value) <= 30 for value in values)
    return is_short and 0 < len(values) <= _MOST_KINDS and sum(tally.count > 1 for tally in spread.tallies) > 0


def _values(record: Record, key: str) -> list[object]:
    """A card counts once under each item of a list, and under each key of a map."""
    try:
        value = record.peek(key)
    except AlreadyReported:
        return [_INVALID]
    if isinstance(value, dict):
        return [name for name, item in value.items() if item is not None]
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def _distribution(deck: Component, key: str) -> Distribution:
    counts: Counter[float | str] = Counter()
    spelling: dict[float | str, str] = {}
    without = 0
    is_percentage = False
    for record in deck.records:
        values = _values(record, key)
        is_percentage = is_percentage or any(isinstance(value, Percentage) for value in values)
        found = {_identity(value): str(as_words(value)) for value in values}
        without += 0 if found else record.copies
        for identity, words in found.items():
            counts[identity] += record.copies
            spelling.setdefault(identity, words)
    numbers = sorted(value for value in counts if isinstance(value, float))
    total = sum(counts[number] for number in numbers)
    mean = sum(number * counts[number] for number in numbers) / total if total else None
    if (
        numbers
        and not is_percentage
        and all(number.is_integer() for number in numbers)
        and numbers[-1] - numbers[0] <= _WIDEST_CURVE
    ):
        numbers = [float(number) for number in range(int(numbers[0]), int(numbers[-1]) + 1)]
    order: list[float | str] = [*numbers, *(value for value, _ in counts.most_common() if isinstance(value, str))]
    tallies = [Tally(spelling.get(value) or as_words(value), counts[value]) for value in order]
    return Distribution(key, (*tallies, *([Tally(None, without)] if without else ())), mean, is_percentage)


def _identity(value: object) -> float | str:
    """The same for values that are counted together, such as 2 and +2, or Y and yes."""
    if isinstance(value, bool | Flag):
        return "yes" if value else "no"
    return float(value) if isinstance(value, int | float) else name_key(as_words(value))


def _matches(game: Game, decks: Sequence[Component], where: str) -> dict[str, int | None]:
    try:
        expression = parse_expression(where)
        able = [deck for deck in decks if all(field_key(name) in deck.fields for name in expression.card_fields)]
        return {
            deck.name: sum(
                record.copies
                for record in deck.records
                if expression.evaluate(record_scope(record, scope_of(deck, game.scope)))
            )
            for deck in able or decks  # with no deck able, the first says which field it lacks
        }
    except Fault as fault:
        hint = fault.hint or "write it as in a rule: \"card.cost <= 2 and card.type == 'Spell'\""
        raise UsageError(f"in --where, {fault.message}", hint) from None
