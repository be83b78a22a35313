"""`players`, and the settings that --set can change."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from printkit.base.known_names import suggest
from printkit.base.limits import MOST_PLAYERS
from printkit.base.places import Place
from printkit.base.problems import Problems, UsageError
from printkit.content.columns.numbers import with_numbers_read
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import ANY, Field, parse_field
from printkit.content.fields.numbers import out_of_bounds
from printkit.content.keys import Keys
from printkit.content.records import field_key
from printkit.content.values import Decimal, Flag, Whole
from printkit.source.amounts import parse_amount
from printkit.source.nodes import Node, Scalar, Table
from printkit.source.notation import notation_of

PLAYERS_KEYS = {
    "min": "The fewest players.",
    "default": "How many to print for, unless --players says otherwise.",
    "max": "The most players.",
}
_TAKEN_NAMES = (
    "players",
    "game",
    "components",
    "component",
    "card",
    "cards",
    "number",
    "size",
    "page",
    "loop",
    "group",
)
_TYPES_OF_DEFAULTS = {Flag: "bool", Whole: "int", Decimal: "number", list: "list"}


class Players(NamedTuple):
    least: int
    most: int
    chosen: int


def read_players(game: Keys, title: str, wanted: int | None) -> Players | None:
    """Read how many can play, and how many to print for. `wanted` is from --players."""
    node = game.node("players")
    if node is None:
        if wanted is None:
            return None
        return _for_so_many(wanted, Players(1, MOST_PLAYERS, 1), title)
    keys = Keys(_players_in_full(node), PLAYERS_KEYS, "players", game.problems, node.place)
    least = keys.number("min", whole=True)
    default = keys.number("default", whole=True)
    most = keys.number("max", whole=True)
    usual = Players(int(least or 1), int(most or MOST_PLAYERS), chosen=int(default or least or most or 1))
    if 0 in (least, default, most) or not 1 <= usual.least <= usual.chosen <= usual.most <= MOST_PLAYERS:
        message = f"players should have min, default and max in that order, from 1 to {MOST_PLAYERS}"
        game.problems.error(node.place, message)
        return Players(1, MOST_PLAYERS, 1)
    if wanted is None:
        return usual
    return _for_so_many(wanted, usual, title)


def _players_in_full(node: Node) -> Node:
    """Spell out a short form, which is one number or a range such as 2-4."""
    if not isinstance(node, Scalar):
        return node
    texts = {"default": node.text}
    if span := re.fullmatch(r"([0-9]+) *(?:-|–|to) *([0-9]+)", node.text):
        texts = {"min": span[1], "max": span[2]}
    return Table({key: Scalar(text, node.place) for key, text in texts.items()}, {}, node.place)


def _for_so_many(wanted: int, players: Players, title: str) -> Players:
    if expected := out_of_bounds(wanted, players.least, players.most):
        raise UsageError(f"{title} is for {expected.removeprefix('from ')} players, not {wanted}")
    return players._replace(chosen=wanted)


def read_settings(
    game: Keys, converter: Converter, language: str, changes: Mapping[str, str], title: str
) -> dict[str, object]:
    """Read the value of each of a game's settings. `changes` are from --set."""
    declared = game.entries("settings")
    (declared,) = with_numbers_read([declared], dict.fromkeys(declared.values, ANY), language)
    wanted = {field_key(name): value for name, value in changes.items()}
    _refuse_unknown_settings(wanted, declared, title)
    settings: dict[str, object] = {}
    for name, node in declared.values.items():
        key = field_key(name)
        if key in _TAKEN_NAMES:
            hint = "give the setting another name"
            game.problems.error(declared.key_places[name], f'"{name}" already means something in expressions', hint)
            continue
        if isinstance(node, Table):
            field = parse_field(node, game.problems, name)
        else:
            field = Field(default=node)
        value = None
        if field.default:
            with game.problems.catching(node.place):
                value = converter.value(field.default, field, f"the setting {name}")
        if key in wanted:
            given = _as_typed_in(language, wanted[key], node.place)
            value = _changed(given, field, value, name)
        settings[key] = value
    return settings


def _refuse_unknown_settings(wanted: Mapping[str, str], declared: Table, title: str) -> None:
    known = [field_key(name) for name in declared.values]
    for name in wanted:
        if name in known:
            continue
        if name == "players":
            hint = "use --players"
        else:
            hint = suggest(name, known) or "it has no settings"
        raise UsageError(f'{title} has no setting "{name}"', hint)


def _as_typed_in(language: str, text: str, place: Place) -> Scalar:
    """Make a node of a value from --set, in which 2.500 and 25% are numbers as the game's language writes them."""
    amount = parse_amount(text)
    if amount is None or amount.word:
        return Scalar(text, place)
    if amount.sign or (language and amount.is_doubtful):
        return Scalar(text, place, stored=amount.value(notation_of(language).decimal_mark))
    return Scalar(text, place)


def _changed(given: Scalar, field: Field, default: object, name: str) -> object:
    """Convert a value from --set. It was typed on the command line, so a fault in it is wrong usage."""
    if field.type == "any":
        field = _field_like(default)
    problems = Problems()
    with problems.catching(given.place):
        return Converter({}, problems).value(given, field, f"the setting {name}")
    first = problems.in_file_order()[0]
    raise UsageError(first.message, first.hint)


def _field_like(default: object) -> Field:
    """Give a setting that declares no type the type of its default."""
    for kind, name in _TYPES_OF_DEFAULTS.items():
        if isinstance(default, kind):
            return Field(name)
    return Field("any")
