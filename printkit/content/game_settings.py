"""`players`, and the settings that --set can change."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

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
from printkit.source.nodes import Scalar, Table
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


@dataclass(frozen=True)
class Players:
    least: int
    most: int
    chosen: int


def read_players(game: Keys, title: str, wanted: int | None) -> Players | None:
    node = game.node("players")
    if node is None:
        return None if wanted is None else _chosen(Players(1, MOST_PLAYERS, wanted), title)
    if isinstance(node, Scalar):
        span = re.fullmatch(r"([0-9]+) *(?:-|–|to) *([0-9]+)", node.text)
        texts = {"min": span[1], "max": span[2]} if span else {"default": node.text}
        node = Table({key: Scalar(text, node.place) for key, text in texts.items()}, {}, node.place)
    keys = Keys(node, PLAYERS_KEYS, "players", game.problems, node.place)
    least, default, most = (keys.number(key, whole=True) for key in PLAYERS_KEYS)
    usual = Players(int(least or 1), int(most or MOST_PLAYERS), int(default or least or most or 1))
    if 0 in (least, default, most) or not 1 <= usual.least <= usual.chosen <= usual.most <= MOST_PLAYERS:
        game.problems.error(
            node.place, f"players should have min, default and max in that order, from 1 to {MOST_PLAYERS}"
        )
        return Players(1, MOST_PLAYERS, 1)
    return usual if wanted is None else _chosen(Players(usual.least, usual.most, wanted), title)


def _chosen(players: Players, title: str) -> Players:
    if expected := out_of_bounds(players.chosen, players.least, players.most):
        raise UsageError(f"{title} is for {expected.removeprefix('from ')} players, not {players.chosen}")
    return players


def read_settings(
    game: Keys, converter: Converter, language: str, changes: Mapping[str, str], title: str
) -> dict[str, object]:
    declared = game.entries("settings")
    (declared,) = with_numbers_read([declared], dict.fromkeys(declared.values, ANY), language)
    wanted = {field_key(name): value for name, value in changes.items()}
    known = [field_key(name) for name in declared.values]
    for name in wanted:
        if name not in known:
            hint = "use --players" if name == "players" else suggest(name, known) or "it has no settings"
            raise UsageError(f'{title} has no setting "{name}"', hint)
    settings: dict[str, object] = {}
    for name, node in declared.values.items():
        key = field_key(name)
        if key in _TAKEN_NAMES:
            hint = "give the setting another name"
            game.problems.error(declared.key_places[name], f'"{name}" already means something in expressions', hint)
            continue
        field = parse_field(node, game.problems, name) if isinstance(node, Table) else Field(default=node)
        settings[key] = None
        with game.problems.catching(node.place):
            settings[key] = converter.value(field.default, field, f"the setting {name}") if field.default else None
        if key in wanted:
            settings[key] = _changed(_as_typed_in(language, wanted[key], node.place), field, settings[key], name)
    return settings


def _as_typed_in(language: str, text: str, place: Place) -> Scalar:
    """A value from --set, in which 2.500 and 25% are numbers as the game's language writes them."""
    amount = parse_amount(text)
    if amount is None or amount.word or not (amount.sign or (language and amount.is_doubtful)):
        return Scalar(text, place)
    return Scalar(text, place, stored=amount.value(notation_of(language).decimal_mark))


def _changed(given: Scalar, field: Field, default: object, name: str) -> object:
    """The value from --set. It was typed on the command line, so a fault in it is wrong usage."""
    problems = Problems()
    with problems.catching(given.place):
        typed = _field_like(default) if field.type == "any" else field
        return Converter({}, problems).value(given, typed, f"the setting {name}")
    first = problems.in_file_order()[0]
    raise UsageError(first.message, first.hint)


def _field_like(default: object) -> Field:
    """A setting that declares no type takes values of the same kind as its default."""
    types = {Flag: "bool", Whole: "int", Decimal: "number", list: "list"}
    return Field(next((name for kind, name in types.items() if isinstance(default, kind)), "any"))
