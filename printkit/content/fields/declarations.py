"""Field declarations: what type a value has, and what it may be."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from printkit.base.known_names import KnownNames
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.expressions.parse import Expression, parse_formula
from printkit.content.keys import Keys, one_of, scalar, series
from printkit.content.records import RESERVED_KEYS, field_key, name_key
from printkit.source.nodes import Node, Scalar, Series, Table, table_at

COMMON_KEYS = {
    "type": "What kind of value the field holds.",
    "optional": "Whether a card may leave it out.",
    "default": "The value for a card that leaves it out.",
    "unique": "Whether no two cards may have the same value.",
    "label": "What to call the field where its name is printed.",
    "compute": "An expression that works the value out from the card's other fields.",
}
_LIMITS = {"min": "The least that it may be.", "max": "The most that it may be."}
TYPE_KEYS: dict[str, dict[str, str]] = {
    "text": {},
    "rich": {},
    "int": _LIMITS,
    "number": _LIMITS,
    "bool": {},
    "choice": {"of": "The values to choose from."},
    "ref": {"to": "The component whose names it may take.", "mutual": "Whether the other card must name this one."},
    "list": {
        "of": "The type of each item.",
        "length": "How many items it must have.",
        "min": "The fewest items that it may have.",
        "max": "The most items that it may have.",
    },
    "map": {
        "keys": "The type of each key.",
        "of": "The type of each value.",
        "complete": "Whether every possible key must be given.",
        "fields": "Named parts, each with a type of its own.",
    },
    "either": {"of": "The types that it may have; the first that suits is taken."},
    "image": {},
    "icon": {},
    "color": {},
    "any": {},
}
_NEEDED_KEY = {"choice": "of", "either": "of", "ref": "to"}
_NOT_TOGETHER = (("length", "min"), ("length", "max"), ("compute", "default"), ("fields", "of"), ("fields", "keys"))


@dataclass(frozen=True)
class Field:
    type: str = "any"
    place: Place | None = None  # None for a field that nobody declared
    optional: bool = True
    default: Node | None = None
    unique: bool = False
    label: str = ""
    compute: Expression | None = None
    least: float | None = None
    most: float | None = None
    choices: tuple[str, ...] = ()
    to: Scalar | None = None
    mutual: bool = False
    items: "Field | None" = None
    keys: "Field | None" = None
    complete: bool = False
    parts: Mapping[str, "Field"] = field(default_factory=dict)
    alternatives: tuple["Field", ...] = ()
    reads_parts: bool = False  # whether an object in it prints as one text, as a data file's may

    @cached_property
    def choice_named(self) -> dict[str, str]:
        return {name_key(choice): choice for choice in self.choices}

    @cached_property
    def known_choices(self) -> KnownNames:
        return KnownNames(self.choices)

    @cached_property
    def choices_digest(self) -> str:
        """Give a short text that is the same for all fields that have these choices."""
        return sha256(ascii(self.choices).encode()).hexdigest()

    def inner_fields(self) -> list["Field"]:
        inner = (self.items, self.keys, *self.parts.values(), *self.alternatives)
        return [part for part in inner if part]

    def type_under(self, key: str) -> "Field":
        """Give the type of the value that a map has under this key."""
        return self.parts.get(field_key(key)) or self.items or ANY

    def leaves(self, path: Sequence[str] = ()) -> Iterator["Field"]:
        """Give the types of the single values at `path` inside this one. A map with no parts stands for its keys."""
        if self.type == "either":
            for alternative in self.alternatives:
                yield from alternative.leaves(path)
        elif self.type == "list":
            yield from (self.items or ANY).leaves(path)
        elif not path:
            yield self.keys or self
        elif self.type == "map":
            yield from self.type_under(path[0]).leaves(path[1:])


ANY = Field()
# The types of undeclared fields that built-in templates know by name.
CARD_FIELDS = {
    "name": Field("text"),
    "type": Field("text"),
    "cost": ANY,
    "text": Field("rich"),
    "flavor": Field("rich"),
    "flavour": Field("rich"),
    "image": Field("image"),
    "icon": Field("icon"),
    "color": Field("color"),
}
SECTION_FIELDS = {
    "heading": Field("text"),
    "subheading": Field("text"),
    "icon": Field("icon"),
    "text": Field("rich"),
    "note": Field("rich"),
    "image": Field("image"),
    "table": Field("text"),
    "columns": Field("list", items=Field("text")),
    "write": Field("list", items=Field("text")),
    "lines": Field("int", least=1, most=100),
    "ticks": Field("list", items=Field("rich")),
    "use": Field("text"),
    "with": Field("map"),
    "wide": Field("bool"),
    "new_page": Field("bool"),
}
SECTION_KEYS = {
    "heading": "A heading, over a line.",
    "subheading": "A smaller heading.",
    "icon": "An icon beside the heading.",
    "text": "Rich text.",
    "note": "Rich text in a tinted panel.",
    "image": "A picture file.",
    "table": "A component to show as a table.",
    "columns": "Which of the table's fields to show.",
    "write": "Labels, each with a line to write on.",
    "lines": "How many lines to write on.",
    "ticks": "Labels, each with a box to tick.",
    "use": "A template to draw here, as a part.",
    "with": "Values for that part's params.",
    "wide": "Whether it spans every column.",
    "new_page": "Whether it starts a page.",
}


def parse_fields(declared: Table, problems: Problems, is_part: bool = False) -> dict[str, Field]:
    fields = {}
    without = ("compute", "unique") if is_part else ()
    for name, node in declared.values.items():
        key = field_key(name)
        place = declared.key_places[name]
        if key in RESERVED_KEYS and not is_part:
            problems.error(place, f'"{name}" is printkit\'s own key, so it needs no declaring', "take this line out")
        elif key in fields:
            problems.error(place, f'the field "{name}" is declared twice')
        else:
            fields[key] = parse_field(node, problems, name.replace("_", " "), without)
    return fields


def parse_field(node: Node, problems: Problems, label: str = "", without: tuple[str, ...] = ("compute",)) -> Field:
    """Read one declaration. `without` has the common keys that would mean nothing in this place."""
    node = _in_full(node)
    given = node.values.get("type")
    kind = "any"
    if isinstance(given, Scalar) and given.text:
        try:
            kind = one_of(given.text, TYPE_KEYS, "a field's type")
        except Fault as fault:
            problems.fault(fault, given.place)
            return Field(place=node.place, label=label)
    known = [key for key in COMMON_KEYS | TYPE_KEYS[kind] if key not in without]
    what = f"a field of type {kind}" if given else "a field that has no type"
    keys = Keys(node, known, what, problems, node.place)
    keys.scalar("type")  # which reports a type that is a list or a map
    needed = _NEEDED_KEY.get(kind)
    if needed and needed not in keys:
        hint = TYPE_KEYS[kind][needed].lower().removesuffix(".")
        problems.error(node.place, f'a field of type {kind} needs "{needed}"', hint)
        kind = "any"
    declared = _field_from(keys, kind, label)
    if contradiction := _contradiction(declared, keys):
        problems.error(node.place, contradiction)
        return Field(place=node.place, label=declared.label)
    return declared


def _in_full(node: Node) -> Table:
    """Spell out a short declaration, which is a type's name or a list of choices."""
    if isinstance(node, Table):
        return node
    values: dict[str, Node] = {"type": node}
    if isinstance(node, Series):
        values = {"type": Scalar("choice", node.place), "of": node}
    return table_at(values, node.place)


def _field_from(keys: Keys, kind: str, label: str) -> Field:
    problems = keys.problems
    formula = keys.node("compute")
    inner = keys.node("of")
    key_type = None
    if declared_keys := keys.node("keys"):
        key_type = parse_field(declared_keys, problems)
    least, most = _limits(keys)
    choices: tuple[str, ...] = ()
    items = None
    alternatives: tuple[Field, ...] = ()
    if kind == "choice":
        choices = tuple(choice.text for choice in keys.scalars("of"))
    elif inner and kind in ("list", "map"):
        items = parse_field(inner, problems)
    elif inner and kind == "either":
        alternatives = tuple(parse_field(item, problems) for item in series(inner))
    return Field(
        type=kind,
        place=(formula or keys.table).place,
        optional=keys.flag("optional") or "default" in keys or "compute" in keys,
        default=keys.node("default"),
        unique=keys.flag("unique"),
        label=keys.text("label", label),
        compute=keys.read("compute", lambda node: parse_formula(scalar(node, "compute")), None),
        least=least,
        most=most,
        choices=choices,
        to=keys.scalar("to"),
        mutual=keys.flag("mutual"),
        items=items,
        keys=key_type,
        complete=keys.flag("complete"),
        parts=parse_fields(keys.entries("fields"), problems, is_part=True),
        alternatives=alternatives,
    )


def _limits(keys: Keys) -> tuple[float | None, float | None]:
    length = keys.number("length", whole=True)
    if length is not None:
        return length, length
    return keys.number("min"), keys.number("max")


def _contradiction(declared: Field, keys: Keys) -> str | None:
    if declared.least is not None and declared.most is not None and declared.least > declared.most:
        return "this field's min is more than its max"
    if declared.type in ("choice", "either") and not (declared.choices or declared.alternatives):
        return 'this field has nothing under "of"'
    if declared.complete and (declared.keys or ANY).type not in ("choice", "ref"):
        return "complete needs keys that are a choice or a ref, so that it knows them all"
    for key, other in _NOT_TOGETHER:
        if key in keys and other in keys:
            return f"a field cannot have both {key} and {other}"
    return None
