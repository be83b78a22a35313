"""The names in an expression, found by following its tree without working anything out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from jinja2 import nodes

from printkit.content.expressions.library import FILTERS
from printkit.content.expressions.parse import has_jinja
from printkit.content.references.filters import FilterArgument, FilterCall, filtered
from printkit.content.references.lookups import Lookups
from printkit.content.references.meanings import (
    ABSENT,
    OTHER,
    Alias,
    CardOf,
    CellOf,
    ListOf,
    MapOf,
    NameMeanings,
    NameOf,
    Sense,
    TypedWords,
    ValueMeaning,
    any_of,
    item_at,
    meaning,
)
from printkit.content.references.pictures import note_picture
from printkit.content.references.spots import SpotForm, TypedText
from printkit.content.references.trees import LocatedTree, located_tree


def read_phrase(text: TypedText, names: NameMeanings, lookups: Lookups) -> ValueMeaning:
    """Follow words that may have Jinja in them."""
    note_picture(text.whole(), lookups)
    if not has_jinja(text.text):
        return meaning(TypedWords(text.whole()))
    return read_stretch(text, text.text, 0, names, lookups)


def read_stretch(text: TypedText, phrase: str, start: int, names: NameMeanings, lookups: Lookups) -> ValueMeaning:
    """Follow a phrase that stands at an offset in a longer text."""
    return _followed(located_tree(phrase), text, start, names, lookups)


def read_expression(text: TypedText, names: NameMeanings, lookups: Lookups) -> ValueMeaning:
    """Follow an expression that needs no braces round it."""
    if has_jinja(text.text):
        return read_phrase(text, names, lookups)
    return _followed(located_tree(text.text, "{{ ", " }}"), text, 0, names, lookups)


def read_loop(text: TypedText, names: NameMeanings, lookups: Lookups) -> list[NameMeanings]:
    """Follow a box's `for`, and give the names inside it for each kind of turn."""
    tree = located_tree(text.text, "{% for ", " %}{% endfor %}")
    if tree:
        with suppress(RecursionError):
            return list(_TreeReader(tree, text, 0, lookups).turns(next(tree.root.find_all(nodes.For)), names))
    return [names]


def _followed(
    tree: LocatedTree | None, text: TypedText, start: int, names: NameMeanings, lookups: Lookups
) -> ValueMeaning:
    if tree is None:
        return OTHER
    reader = _TreeReader(tree, text, start, lookups)
    with suppress(RecursionError):  # which a build reports
        match tree.root.body:
            case [nodes.Output(nodes=[only])]:
                return reader.value(only, names)
        reader.values(tree.root.body, names)
    return OTHER


class _TreeReader:
    def __init__(self, tree: LocatedTree, text: TypedText, start: int, lookups: Lookups) -> None:
        self._tree = tree
        self._text = text
        self._start = start
        self._lookups = lookups

    def values(self, parts: Iterable[nodes.Node], names: NameMeanings) -> list[ValueMeaning]:
        return [self.value(part, names) for part in parts]

    def value(self, node: nodes.Node, names: NameMeanings) -> ValueMeaning:
        match node:
            case nodes.Const():
                return self._constant(node)
            case nodes.Name(name=name):
                return self._variable(name, names)
            case nodes.Getattr() | nodes.Getitem():
                return self._member(node, names)
            case nodes.Filter(node=nodes.Node() as subject):
                return self._filter(node.name, subject, node, names)
            case nodes.Call(node=nodes.Getattr(node=subject, attr=name)) if name in FILTERS:
                return self._filter(name, subject, node, names)
            case nodes.Call(args=arguments):  # a function's name is no variable
                self.values(arguments, names)
            case nodes.Test(node=subject, args=arguments):
                self._lookups.compare(self.value(subject, names), any_of(self.values(arguments, names)))
            case nodes.Compare():
                self._comparison(node, names)
            case nodes.For():
                for inner in self.turns(node, names):
                    self.values(node.body, inner)
            case _:
                return self._combination(node, names)
        return OTHER

    def turns(self, loop: nodes.For, names: NameMeanings) -> Iterator[NameMeanings]:
        """Give the names inside a loop. Items that have parts of their own are kept apart, so that those do not mix."""
        items = self._lookups.items(self.value(loop.iter, names))
        apart = {item for item in items if _has_own_parts(item)}
        turns = [meaning(item) for item in apart]
        if items - apart or not apart:
            turns.append(items - apart)
        for item in turns:
            inner = {**names, "loop": OTHER, **_named(loop.target, item)}
            if loop.test:
                self.value(loop.test, inner)
            yield inner

    def _words(self, extent: tuple[int, int], form: SpotForm, meant: str) -> TypedWords:
        start, end = extent
        return TypedWords(self._text.spot(self._start + start, self._start + end, form, str(meant)))

    def _constant(self, node: nodes.Const) -> ValueMeaning:
        if node.value is None:
            return ABSENT
        if not isinstance(node.value, str):
            return OTHER
        words = self._words(self._tree.extent_of_string(node), "string", node.value)
        note_picture(words.spot, self._lookups)
        return meaning(words)

    def _variable(self, name: str, names: NameMeanings) -> ValueMeaning:
        value = names.get(name, OTHER)
        aliases = [sense for sense in value if isinstance(sense, Alias)]
        for alias in aliases:
            spot = self._words(self._tree.extent_of_name(name), "identifier", name).spot
            self._lookups.index.note(alias.kind, spot, alias.deck, "key")
        return value.difference(aliases)

    def _member(self, node: nodes.Getattr | nodes.Getitem, names: NameMeanings) -> ValueMeaning:
        owner = self.value(node.node, names)
        if isinstance(node, nodes.Getattr):
            key = self._words(self._tree.extent_of_name(node.attr, with_dot=True), "attribute", node.attr)
            return self._lookups.member(owner, meaning(key))
        match node.arg:
            case nodes.Const(value=int(position)):
                return item_at(owner, position)
            case nodes.Slice():
                self.value(node.arg, names)
                return _without_words(owner)
        return self._lookups.member(owner, self.value(node.arg, names))

    def _filter(
        self, name: str, subject: nodes.Node, call: nodes.Filter | nodes.Call, names: NameMeanings
    ) -> ValueMeaning:
        keywords = []
        for keyword in call.kwargs:
            assert isinstance(keyword, nodes.Keyword)
            key = self._words(self._tree.extent_of_name(keyword.key), "identifier", keyword.key)
            keywords.append(FilterArgument(keyword.key, meaning(key), self.value(keyword.value, names)))
        arguments = self.values(call.args, names)
        file = self._text.place.file.name
        return filtered(FilterCall(name, self.value(subject, names), arguments, keywords, file), self._lookups)

    def _comparison(self, node: nodes.Compare, names: NameMeanings) -> None:
        left = self.value(node.expr, names)
        for operand in node.ops:
            right = self.value(operand.expr, names)
            sought_in = right
            if operand.op in ("in", "notin") and isinstance(operand.expr, nodes.Getattr | nodes.Const):
                # 'Fire' in card.name looks for some letters, and not for a whole name.
                sought_in = frozenset(sense for sense in right if isinstance(sense, CardOf | MapOf | ListOf))
            self._lookups.compare(left, sought_in)
            left = right

    def _combination(self, node: nodes.Node, names: NameMeanings) -> ValueMeaning:
        """Follow a node that names nothing itself, but may hand on what its parts mean."""
        match node:
            case nodes.List(items=items) | nodes.Tuple(items=items):
                return meaning(ListOf(tuple(self.values(items, names))))
            case nodes.Dict(items=pairs):
                entries = [(self.value(pair.key, names), self.value(pair.value, names)) for pair in pairs]
                return meaning(MapOf(tuple(entries)))
        parts = self.values(node.iter_child_nodes(), names)
        match node:
            case nodes.CondExpr():
                return any_of(parts[1:])  # the first is its test
            case nodes.And() | nodes.Or():
                return any_of(parts)
            case nodes.Add() | nodes.Mul():  # which also join and repeat lists
                return _without_words(any_of(parts))
        return OTHER


def _has_own_parts(item: Sense) -> bool:
    return isinstance(item, ListOf | MapOf) or (isinstance(item, CardOf) and item.number > 0)


def _without_words(value: ValueMeaning) -> ValueMeaning:
    """Give what is left of a value that is cut or joined. A list still has its cards, but words are other words."""
    return OTHER.union(sense for sense in value if not isinstance(sense, TypedWords | CellOf | NameOf))


def _named(target: nodes.Node, item: ValueMeaning) -> dict[str, ValueMeaning]:
    if isinstance(target, nodes.Name):
        return {target.name: item}
    named = {}
    for position, part in enumerate(target.iter_child_nodes()):
        named.update(_named(part, item_at(item, position)))
    return named
