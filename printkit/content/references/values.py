"""The names in typed values, as their fields' declarations have them read."""

from collections.abc import Collection

from printkit.content.expressions.parse import has_jinja
from printkit.content.fields.cell_lists import split_items, split_pairs
from printkit.content.fields.declarations import ANY, Field
from printkit.content.references.pictures import note_picture
from printkit.content.references.reader import ReferenceReader, keys_in
from printkit.content.references.spots import TextSpot
from printkit.source.nodes import Node, Scalar, Series, Table


def holds_names(field: Field) -> bool:
    return field.type in ("ref", "image") or any(map(holds_names, field.inner_fields()))


class ValueReader:
    def __init__(self, reader: ReferenceReader, is_live: bool) -> None:
        self._reader = reader
        self._is_live = is_live

    def read(self, node: Node, field: Field, spot: TextSpot | None = None) -> None:
        """Note the cards and pictures in a value. One that is only a part of its cell comes with its `spot`."""
        if field.type == "either":
            for alternative in field.alternatives:
                self.read(node, alternative, spot)
        elif isinstance(node, Scalar):
            self._read_scalar(node, field, spot or self._reader.text(node).whole())
        elif isinstance(node, Series) and field.type == "list":
            for item in node.items:
                self.read(item, field.items or ANY)
        elif isinstance(node, Table) and field.type == "map":
            for key in keys_in(node):
                self.read(key, field.keys or ANY)
                self.read(node.values[key.text], field.type_under(key.text))

    def _read_scalar(self, node: Scalar, field: Field, spot: TextSpot) -> None:
        if self._is_live and has_jinja(node.text):
            return
        if field.type == "image":
            note_picture(spot, self._reader.lookups)
        elif field.type == "ref" and field.to:
            if deck := self._reader.lookups.deck_called(field.to.text):
                self._reader.index.note("card", spot.after(0), deck.name)
        elif field.type == "list" and field.items:
            items = split_items(node, field.items, self._names_for(field.items))
            for item, part in zip(items, spot.parts_with([item.text for item in items]), strict=True):
                self.read(item, field.items, part)
        elif field.type == "map":
            self._read_pairs(split_pairs(node, self._names_for(field.keys)), field, spot)

    def _read_pairs(self, pairs: Node, field: Field, spot: TextSpot) -> None:
        if not isinstance(pairs, Table):
            return
        parts: list[tuple[Scalar, Field]] = []
        for key in keys_in(pairs):
            value = pairs.values[key.text]
            assert isinstance(value, Scalar)
            parts += [(key, field.keys or ANY), (value, field.type_under(key.text))]
        spots = spot.parts_with([scalar.text for scalar, _ in parts])
        for (scalar, part_field), part_spot in zip(parts, spots, strict=True):
            self.read(scalar, part_field, part_spot)

    def _names_for(self, field: Field | None) -> Collection[str]:
        if field is None or field.to is None:
            return ()
        deck = self._reader.lookups.deck_called(field.to.text)
        return deck.records.by_name if deck else ()
