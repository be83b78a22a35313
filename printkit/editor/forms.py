"""The editor's forms, made from the tables of keys that the readers use.

Every key in those tables gets a control, which its parser chooses. The lists here only give some of them a better
label, values to offer, or a place near the top.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from printkit.base.sizes import CARD_SIZES
from printkit.components import all_kinds
from printkit.content.fields.declarations import TYPE_KEYS
from printkit.content.model import Component
from printkit.editor.views import (
    BoxKeyView,
    ComponentKindView,
    FieldTypeView,
    FieldView,
    ThemeRowView,
    ThemeSectionView,
)
from printkit.layout.boxes.properties import BOX_PROPERTIES
from printkit.layout.kinds import KINDS
from printkit.source.nodes import Plain
from printkit.template import parsers
from printkit.template.styles import STYLE_PROPERTIES, Property
from printkit.template.theme import THEME_KEYS

_CONTROLS: dict[object, str] = {parsers.flag: "bool", parsers.color: "color", parsers.paint: "color"}
_BOX_LABELS = {
    "shrink_to": "may shrink to",
    "color": "colour",
    "valign": "align down",
    "at": "centre",
    "radius": "corner radius",
}
_OFFERS = {"width": ["fill", "auto", "50%"], "height": ["fill", "auto"], "border": ["0.5pt rule", "1pt accent"]}
_TYPE_SIZES = ["8pt", "9pt", "10pt", "12pt", "14pt", "18pt"]
_NAMES_FROM: dict[str, Literal["fonts", "styles", "patterns"]] = {
    "font": "fonts",
    "style": "styles",
    "pattern": "patterns",
}
_ONLY_IN = {"anchor": "stack", "offset": "stack", "at": "stack", "wide": "flow"}
_COMMON_IN_TYPE = ("style", "font", "size", "shrink_to", "bold", "italic")
_COMMON = (
    *("size", "color", "background", "align", "valign", "width", "height", "anchor", "offset", "at"),
    *("margin", "padding", "gap", "border", "radius", "opacity", "rotate"),
)
_RARE = ("wrap",)  # among a kind's own keys, which are otherwise all near the top
# For the value that says a box's kind.
_VALUE_FIELDS: dict[str, FieldView] = {
    "text": {"key": "text", "label": "words", "type": "lines"},
    "icon": {"key": "icon", "label": "icon", "type": "icon"},
    "image": {"key": "image", "label": "picture", "type": "image"},
}
_TYPE_LABELS = {
    "text": "Plain text",
    "rich": "Rich text",
    "int": "Whole number",
    "bool": "Yes or no",
    "ref": "Reference",
    "color": "Colour",
    "image": "Picture",
    "any": "Anything",
}
_TYPES_OF_TYPES = ("map", "either")  # the dialog has no controls for the types inside them
_THEME_LABELS = {
    "body": "text",
    "display": "titles",
    "label": "labels",
    "ink": "ink (text)",
    "paper": "paper (ground)",
    "dark": "dark (backs)",
    "muted": "muted text",
    "rule": "rule (lines)",
    "tint": "tint (panels)",
}
_THEME_KEYS_WITH_SECTIONS = ("fonts", "colors", "pattern", "icons")
_THEME_KEYS_FOR_THE_TEXT_VIEW = ("fallback_fonts", "styles", "symbols", "keywords", "languages")


def _field(key: str, control: str = "text", label: str = "", choices: Sequence[str] = ()) -> FieldView:
    return {"key": key, "label": label or key.replace("_", " "), "type": control, "choices": list(choices)}


def box_keys() -> dict[str, list[BoxKeyView]]:
    """Gives the keys of each kind of box, in the order of its form."""
    forms = {"": _keys_of_a_box({})}
    for name, kind in KINDS.items():
        forms[name] = _keys_of_a_box(kind.own_properties)
        if not kind.holds_boxes:
            value = _VALUE_FIELDS.get(name) or _field(name)
            others = [key for key in forms[name] if key["field"]["key"] != name]
            forms[name] = [_box_key(value, is_common=True), *others]
    return forms


def _keys_of_a_box(own: Mapping[str, Property]) -> list[BoxKeyView]:
    properties = {**BOX_PROPERTIES, **own}
    common = [*(key for key in own if key not in (*_COMMON, *_RARE)), *_COMMON]
    if properties["size"] is STYLE_PROPERTIES["size"]:
        common = [*_COMMON_IN_TYPE, *common]
    in_order = [key for key in dict.fromkeys([*common, *properties]) if key in properties]
    return [_box_key(_field_for(key, properties[key]), key in common) for key in in_order]


def _box_key(field: FieldView, is_common: bool) -> BoxKeyView:
    key = field["key"]
    return {"field": field, "isCommon": is_common, "onlyIn": _ONLY_IN.get(key), "namesFrom": _NAMES_FROM.get(key)}


def _field_for(key: str, known: Property) -> FieldView:
    label = _BOX_LABELS.get(key, "")
    if isinstance(known.parse, parsers.ChoiceParser):
        return _field(key, "choice", label, list(known.parse.choices))
    if known.parse is parsers.flag and key not in _COMMON_IN_TYPE:
        return _field(key, "choice", label, ("yes", "no"))  # an empty tick box would say no, and some are on unless set
    if known.parse is parsers.anchor:
        return _field(key, "choice", label, list(parsers.ANCHORS))
    if known is STYLE_PROPERTIES["font"]:
        return _field(key, "choice", label)
    if known is STYLE_PROPERTIES["size"]:
        return _field(key, "text", "type size", _TYPE_SIZES)
    return _field(key, _CONTROLS.get(known.parse, "text"), label, _OFFERS.get(key, ()))


def field_types() -> list[FieldTypeView]:
    return [
        {
            "name": name,
            "label": _TYPE_LABELS.get(name, name.capitalize()),
            "keys": list(keys),
            "isOffered": name not in _TYPES_OF_TYPES,
        }
        for name, keys in TYPE_KEYS.items()
    ]


def component_kinds() -> list[ComponentKindView]:
    """Lists the kinds of component that have files of their own."""
    kinds = (kind for kind in all_kinds() if kind.has_own_file)
    return [{"key": kind.key, "label": kind.label, "hasNamedEntries": not kind.is_prose} for kind in kinds]


def deck_settings(component: Component) -> list[FieldView]:
    """Gives the form for a component's own keys."""
    kind = component.kind
    fields = []
    if kind.usual_size:
        fields.append(_field("size", choices=list(CARD_SIZES)) | {"default": kind.usual_size})
    for key, own in kind.own_keys.items():
        if own.control:
            default = kind.usual_shape if key == "shape" else own.default
            fields.append(_field(key, own.control, own.label, own.choices) | {"default": default})
    if kind.is_deck:
        fields.append(_field("count", "int", "how many there must be") | {"least": 0})
    return fields + [_field(key, "bool") for key in kind.brings]


def theme_sections(usual: Mapping[str, Plain], own: Plain, patterns: Sequence[str]) -> list[ThemeSectionView]:
    """Gives the theme's form. `usual` is the deck's whole theme, and `own` is the part that can be edited."""

    def row(route: list[str], control: str, choices: Sequence[str] = ()) -> ThemeRowView:
        key = route[-1]
        field = _field(key, control, _THEME_LABELS.get(key, key), choices)
        value = _value_at(own, route)
        field["default"] = "" if value else _value_at(dict(usual), route)
        return {"route": route, "field": field, "value": value}

    fonts = [row(["fonts", name], "font") for name in usual["fonts"] if isinstance(name, str)]
    colors = [row(["colors", name], "color") for name in usual["colors"] if isinstance(name, str)]
    backs = [row(["pattern"], "choice", patterns), row(["icons", "emblem"], "icon")]
    placed = (*_THEME_KEYS_WITH_SECTIONS, *_THEME_KEYS_FOR_THE_TEXT_VIEW)
    others = [row([key], "text") for key in THEME_KEYS if key not in placed]
    sections: list[ThemeSectionView] = [
        {"heading": "Fonts", "columns": 1, "rows": fonts},
        {"heading": "Colours", "columns": 2, "rows": colors},
        {"heading": "Backs and covers", "columns": 1, "rows": backs},
        {"heading": "More", "columns": 1, "rows": others},
    ]
    return [section for section in sections if section["rows"]]


def _value_at(value: Plain, route: Sequence[str]) -> Plain:
    for step in route:
        if not isinstance(value, dict):
            return ""
        value = value.get(step, "")
    return value
