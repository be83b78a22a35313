"""How a deck's cards are spread over their fields, and the odds of drawing them."""

from collections import Counter
from collections.abc import Mapping, Sequence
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
_LONGEST_KIND = 30  # characters of each of those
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
    """Work out the exact chance of so many matching cards or more in a hand, which is no larger than the deck."""
    hand = min(hand, deck)
    fewer = sum(comb(matching, hits) * comb(deck - matching, hand - hits) for hits in range(min(at_least, hand + 1)))
    return 1 - Fraction(fewer, comb(deck, hand))


def statistics(
    game: Game, components: Sequence[Component] | None = None, by: Sequence[str] = (), where: str | None = None
) -> list[DeckStats]:
    """Count some decks' cards by their fields. By default, every deck of cards, by each field whose values recur.

    A deck that has none of the fields that `by` or `where` names is left out.
    """
    decks = [deck for deck in game.components if deck.kind.is_shuffled] if components is None else components
    known = [key for deck in decks for key in deck.fields]
    for name in by:
        if field_key(name) not in known:
            raise UsageError(f'no card has a field "{name}"', suggest(name, dict.fromkeys(known)))
    wanted = [field_key(name) for name in by]
    if wanted:
        decks = [deck for deck in decks if any(key in deck.fields for key in wanted)]
    if not where:
        return [_deck_stats(deck, wanted, None) for deck in decks]
    matches = _matches(game, decks, where)
    return [_deck_stats(deck, wanted, matches[deck.name]) for deck in decks if deck.name in matches]


def _deck_stats(deck: Component, wanted: Sequence[str], matching: int | None) -> DeckStats:
    if wanted:
        spreads = [_distribution(deck, key) for key in wanted if key in deck.fields]
    else:
        spreads = _telling_distributions(deck)
    for spread in spreads:
        for record in deck.records:
            for value in _values(record, spread.field):
                warn_if_doubtful(value)
    distinct = sum(record.copies > 0 for record in deck.records)
    return DeckStats(deck.name, deck.title, deck.records.total, distinct, tuple(spreads), matching)


def _telling_distributions(deck: Component) -> list[Distribution]:
    """Count the fields that are worth showing unasked."""
    keys = [key for key, field in deck.fields.items() if key != "name" and field.type not in _NOT_SHOWN_UNASKED]
    spreads = [_distribution(deck, key) for key in keys]
    return list(filter(_is_telling, spreads))


def _is_telling(spread: Distribution) -> bool:
    """Tell whether a field has few enough numbers, or a few short words of which some recur."""
    values = [tally.value for tally in spread.tallies if tally.value is not None]
    if spread.mean is not None:
        return len(values) <= _WIDEST_CURVE + 1
    is_short = all(len(value) <= _LONGEST_KIND for value in values)
    recurs = any(tally.count > 1 for tally in spread.tallies)
    return is_short and recurs and 0 < len(values) <= _MOST_KINDS


def _values(record: Record, key: str) -> list[object]:
    """List what a card counts under: its value, each item of a list, or each key of a map."""
    try:
        value = record.peek(key)
    except AlreadyReported:
        return [_INVALID]
    if value is None:
        return []
    if isinstance(value, dict):
        return [name for name, item in value.items() if item is not None]
    if isinstance(value, list | tuple):
        return list(value)
    return [value]


def _distribution(deck: Component, key: str) -> Distribution:
    # 1. Count the cards that have each value, and those that have none.
    counts: Counter[float | str] = Counter()
    spelling: dict[float | str, str] = {}
    without = 0
    is_percentage = False
    for record in deck.records:
        values = _values(record, key)
        if not values:
            without += record.copies
        if any(isinstance(value, Percentage) for value in values):
            is_percentage = True
        found = {_identity(value): str(as_words(value)) for value in values}
        for identity, words in found.items():
            counts[identity] += record.copies
            spelling.setdefault(identity, words)

    # 2. List the numbers in order, then the words from the commonest, and then the cards that have none.
    numbers = sorted(value for value in counts if isinstance(value, float))
    mean = _mean({number: counts[number] for number in numbers})
    if not is_percentage:
        numbers = _with_gaps_filled(numbers)
    commonest = [value for value, _ in counts.most_common() if isinstance(value, str)]
    order: list[float | str] = [*numbers, *commonest]
    tallies = [Tally(spelling.get(value) or as_words(value), counts[value]) for value in order]
    if without:
        tallies.append(Tally(None, without))
    return Distribution(key, tuple(tallies), mean, is_percentage)


def _mean(counts: Mapping[float, int]) -> float | None:
    total = sum(counts.values())
    if not total:
        return None
    return sum(number * count for number, count in counts.items()) / total


def _with_gaps_filled(numbers: list[float]) -> list[float]:
    """Add to a short run of whole numbers, which are in order, those between them that no card has."""
    if not numbers or not all(number.is_integer() for number in numbers):
        return numbers
    least = int(numbers[0])
    most = int(numbers[-1])
    if most - least > _WIDEST_CURVE:
        return numbers
    return [float(number) for number in range(least, most + 1)]


def _identity(value: object) -> float | str:
    """Give what is the same for values that are counted together, such as 2 and +2, or Y and yes."""
    if isinstance(value, bool | Flag):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return float(value)
    return name_key(as_words(value))


def _matches(game: Game, decks: Sequence[Component], where: str) -> dict[str, int]:
    """Count the cards that `where` picks, in each deck that has the fields that it names."""
    try:
        expression = parse_expression(where)
        able = [deck for deck in decks if all(field_key(name) in deck.fields for name in expression.card_fields)]
        counts = {}
        for deck in able or decks:  # with no deck able, the first says which field it lacks
            scope = scope_of(deck, game.scope)
            picked = [record for record in deck.records if expression.evaluate(record_scope(record, scope))]
            counts[deck.name] = sum(record.copies for record in picked)
        return counts
    except Fault as fault:
        hint = fault.hint or "write it as in a rule: \"card.cost <= 2 and card.type == 'Spell'\""
        raise UsageError(f"in --where, {fault.message}", hint) from None
