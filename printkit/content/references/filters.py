"""What each filter makes of a meaning. Which of its arguments name fields is read from its own parameters."""

from functools import cache
from inspect import Parameter, signature
from typing import NamedTuple

from printkit.content.expressions.library import FILTERS, JINJA
from printkit.content.references.index import NameStyle
from printkit.content.references.lookups import Lookups, made_up
from printkit.content.references.meanings import (
    ABSENT,
    OTHER,
    CardOf,
    ListOf,
    MapOf,
    NameOf,
    TypedWords,
    ValueMeaning,
    WholeDeck,
    any_of,
    flattened,
    meaning,
    pairs_in,
    spots_in,
)

# These give some of what they are given, and any other that has no case below gives a number or new words.
KEEPING_FILTERS = frozenset(
    ("batch", "first", "flatten", "last", "list", "max", "min", "reverse", "sort", "string", "trim", "unique")
)


class FilterArgument(NamedTuple):
    keyword: str
    keyword_meaning: ValueMeaning  # for `where`, whose keywords are fields
    value: ValueMeaning


class FilterCall(NamedTuple):
    name: str
    subject: ValueMeaning
    arguments: list[ValueMeaning]
    keywords: list[FilterArgument]
    file: str

    def given(self, parameter: str) -> ValueMeaning:
        by_name = dict(zip(_parameters(self.name), self.arguments, strict=False))
        by_name.update((argument.keyword, argument.value) for argument in self.keywords)
        return by_name.get(parameter, ABSENT)


@cache
def _parameters(name: str) -> list[str]:
    """List the parameters that follow a filter's input."""
    if name not in FILTERS:
        return []
    parameters = signature(FILTERS[name]).parameters
    is_jinjas = name in JINJA.filters and any(known.kind is Parameter.VAR_KEYWORD for known in parameters.values())
    if is_jinjas:
        parameters = signature(JINJA.filters[name]).parameters
    names = [known.name for known in parameters.values() if known.kind is Parameter.POSITIONAL_OR_KEYWORD]
    position = names.index("value") if "value" in names else 0
    return names[position + 1 :]


def filtered(call: FilterCall, lookups: Lookups) -> ValueMeaning:
    """Note the names among a filter's arguments, and give its result."""
    decks = {sense for sense in call.subject if isinstance(sense, WholeDeck)}
    subject = (call.subject - decks) | {CardOf(deck.deck) for deck in decks}
    if call.name in ("select", "reject", "selectattr", "rejectattr", "where"):
        _note_tests(call, subject, lookups)
        return subject
    attribute = lookups.path(subject, _paths(call))
    match call.name:
        case "default" | "d":
            return any_of([call.subject, *call.arguments[:1]]) or OTHER
        case "map" if call.given("attribute"):
            return attribute
        case "map":
            return _mapped(call, lookups)
        case "groupby":
            return _list_of_pairs([(attribute, subject)])
        case "tally":
            counted = frozenset(flattened(attribute or subject))
            return meaning(MapOf(((counted, OTHER),)))
        case "items":
            return _list_of_pairs(pairs_in(subject)) or OTHER
        case "keys":
            return any_of(key for key, _ in pairs_in(subject)) or OTHER
        case "values":
            return any_of(value for _, value in pairs_in(subject)) or OTHER
        case "fields" | "stats":
            return _fields(call, lookups)
        case "lower":
            return _in_one_case(call.subject, "lower")
        case "upper":
            return _in_one_case(call.subject, "upper")
    return subject if call.name in KEEPING_FILTERS else OTHER


def _paths(call: FilterCall) -> ValueMeaning:
    attribute = call.given("attribute")
    if call.name != "sort":
        return attribute
    return frozenset(TypedWords(part) for spot in spots_in(attribute) for part in spot.split(","))


def _note_tests(call: FilterCall, subject: ValueMeaning, lookups: Lookups) -> None:
    if call.name == "where":
        for argument in call.keywords:
            lookups.compare(lookups.member(subject, argument.keyword_meaning), argument.value)
        return
    arguments = call.arguments
    if call.name.endswith("attr") and arguments:
        subject = lookups.path(subject, arguments[0])
        arguments = arguments[1:]
    lookups.compare(subject, any_of(arguments[1:]))  # the first is the test's name


def _mapped(call: FilterCall, lookups: Lookups) -> ValueMeaning:
    names = [spot.words for spot in spots_in(call.given("name")) if spot.words != "map"]
    inner = call._replace(arguments=call.arguments[1:])
    return any_of([filtered(inner._replace(name=name), lookups) for name in names]) or OTHER


def _list_of_pairs(pairs: list[tuple[ValueMeaning, ValueMeaning]]) -> ValueMeaning:
    if not pairs:
        return ABSENT
    return meaning(ListOf(tuple(meaning(ListOf(pair)) for pair in pairs)))


def _fields(call: FilterCall, lookups: Lookups) -> ValueMeaning:
    """Follow `fields` or `stats`, which give a map for each field."""
    decks = {sense.deck for sense in flattened(call.subject) if isinstance(sense, CardOf)}
    for deck in decks:
        lookups.note_all("field", call.given("but") | call.given("only"), deck, "key")
        if not call.given("only"):
            lookups.index.listed_fields.add((call.file, deck))
    names: ValueMeaning = frozenset(NameOf("field", deck, "key") for deck in decks)
    pairs = (made_up("name"), names | OTHER), (OTHER, OTHER)
    return meaning(MapOf(pairs))


def _in_one_case(subject: ValueMeaning, style: NameStyle) -> ValueMeaning:
    found = set(OTHER)
    for sense in subject:
        if isinstance(sense, CardOf) or (isinstance(sense, NameOf) and sense.kind == "card"):
            found.add(NameOf("card", sense.deck, style))
    return frozenset(found)
