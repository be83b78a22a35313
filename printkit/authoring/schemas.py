"""JSON Schemas for editors, made from the same tables of keys that the readers use.

They hold keys and choices. Nearly any value may be an expression, so values are left to `printkit check`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from printkit.base.sizes import CARD_SIZES, PAPER_SIZES
from printkit.components import COMPONENT_KINDS, kind_called
from printkit.components.kind import PrintedKind
from printkit.content.components.kind import KeyHome, keys_at
from printkit.content.components.opening import COMMON_KEYS
from printkit.content.components.reading import PIECE_SHAPES
from printkit.content.fields import declarations as fields
from printkit.content.game import CREDITS_KEYS, GAME_KEYS
from printkit.content.game_settings import PLAYERS_KEYS
from printkit.content.rules import model as rules
from printkit.layout.binding import BACK_KEYS
from printkit.layout.boxes.properties import BOX_PROPERTIES, CONTROL_KEYS
from printkit.layout.kinds import KINDS
from printkit.template.effects import SHAPES
from printkit.template.library import PART_KEYS, TEMPLATE_KEYS
from printkit.template.styles import STYLE_PROPERTIES, Property
from printkit.template.theme import THEME_KEYS

JsonSchema = dict[str, Any]


def _keys(described: Mapping[str, str], **shapes: JsonSchema) -> JsonSchema:
    """Describe a set of keys. It states no "type", so that a value's short form passes too."""
    properties = {key: {"description": words} | shapes.get(key, {}) for key, words in described.items()}
    return {"properties": properties | {"<<": {}}, "additionalProperties": False}


def _open(schema: JsonSchema) -> JsonSchema:
    return schema | {"additionalProperties": True}


def _each(schema: JsonSchema) -> JsonSchema:
    return {"additionalProperties": schema}


def _ref(name: str) -> JsonSchema:
    return {"allOf": [{"$ref": f"#/definitions/{name}"}]}


def _offering(values: Iterable[str]) -> JsonSchema:
    return {"examples": list(values)}


def _helps(properties: Mapping[str, Property]) -> dict[str, str]:
    return {key: known.help for key, known in properties.items()}


def _merged(tables: Iterable[Mapping[str, str]]) -> dict[str, str]:
    """Join tables of keys and their help. The first to have a key gives its help."""
    merged: dict[str, str] = {}
    for table in reversed(list(tables)):
        merged.update(table)
    return merged


def _field() -> JsonSchema:
    types = list(fields.TYPE_KEYS)
    described = _merged([fields.COMMON_KEYS, *fields.TYPE_KEYS.values()])
    return _keys(described, type={"enum": types}, keys=_ref("field"), fields=_each(_ref("field"))) | _offering(types)


def _rules() -> JsonSchema:
    described = _merged([rules.KINDS, rules.COMMON_KEYS, *rules.EXTRA_KEYS.values()])
    return {"items": _keys(described, severity={"enum": ["error", "warning"]}, count=_keys(rules.BOUND_KEYS))}


def _theme() -> JsonSchema:
    return _keys(THEME_KEYS, styles=_each(_keys(_helps(STYLE_PROPERTIES))))


def _kinds_at(home: KeyHome) -> list[PrintedKind]:
    return [kind_called(key) for key in keys_at(home, COMPONENT_KINDS)]


def _own_keys(kind: PrintedKind) -> dict[str, str]:
    return {key: own.help for key, own in kind.own_keys.items()}


def _component() -> JsonSchema:
    back = _open(_keys(BACK_KEYS))
    shapes = {
        "size": _offering(CARD_SIZES | PAPER_SIZES),
        "shape": _offering(PIECE_SHAPES),
        "back": back,
        "theme": _theme(),
        "fields": _each(_ref("field")),
        "rules": _rules(),
    }
    helps = {}
    own_keys = []
    for kind in _kinds_at("file"):
        helps[kind.key] = kind.help
        own_keys.append(_own_keys(kind))
        if kind.entry_keys:
            shapes[kind.plural] = {"items": _open(_keys(kind.entry_keys, back=back))}
    for kind in _kinds_at("component"):
        helps[kind.key] = kind.help
        shapes[kind.key] = _open(_keys(_own_keys(kind)))
    schema = _keys(_merged([helps, COMMON_KEYS, *own_keys]), **shapes)
    return schema | {"definitions": {"field": _field()}}


def _game() -> JsonSchema:
    kinds = _kinds_at("game")
    schema = _keys(
        GAME_KEYS | {kind.key: kind.help for kind in kinds},
        **{kind.key: _keys(COMMON_KEYS | _own_keys(kind)) for kind in kinds},
        credits=_keys(CREDITS_KEYS),
        players=_keys(PLAYERS_KEYS),
        settings=_each(_ref("field")),
        theme=_theme(),
        rules=_rules(),
    )
    return schema | {"definitions": {"field": _field()}}


def _template() -> JsonSchema:
    kinds = {name: kind.help for name, kind in KINDS.items()}
    own = (_helps(kind.own_properties) | dict(kind.nested_keys) for kind in KINDS.values())
    holders = (name for name, kind in KINDS.items() if kind.holds_boxes)
    inner = dict.fromkeys((*holders, "else", "content", "around"), _ref("box"))
    box = _keys(_merged([kinds, CONTROL_KEYS, _helps(BOX_PROPERTIES), *own]), shape=_offering(SHAPES), **inner)
    sides = dict.fromkeys(("front", "back", "side", "end", "flap", "page", "body", "box", "tile"), _ref("box"))
    part = _keys({key: TEMPLATE_KEYS[key] for key in PART_KEYS}, box=_ref("box"))
    schema = _keys(TEMPLATE_KEYS, drawn_for=_offering(CARD_SIZES), parts=_each(part), theme=_theme(), **sides)
    return schema | {"definitions": {"box": box | {"items": _ref("box")}}}


_MAKERS: dict[str, Callable[[], JsonSchema]] = {"component": _component, "game": _game, "template": _template}
SCHEMA_NAMES = tuple(_MAKERS)


def schema_of(name: str) -> JsonSchema:
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A printkit {name} file", "type": "object"}
    return head | _MAKERS[name]()
