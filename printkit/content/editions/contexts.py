"""Where each of a component's texts comes from, as its entry in a PO file says: cards/Cinder Fox/text."""

from collections.abc import Iterator, Sequence

from printkit.content.editions.edition import Edition, Translator
from printkit.content.records import Record
from printkit.source.nodes import Node, Scalar, Table

_LONGEST_NAME = 60


class Contexts:
    def __init__(self, edition: Edition, component: str, entries: Sequence[Table], are_sections: bool) -> None:
        self._edition = edition
        self._component = component
        self._are_sections = are_sections
        name_each = _headings if are_sections else _names
        self.names = list(name_each(entries))
        self._shared: dict[str, Translator] = {}

    def of(self, record: Record, key: str) -> str:
        if key == "with" and self._are_sections:  # which is how Markdown's words reach their parts
            key = "heading" if _is_heading(record.entry) else "text"
        return "/".join(filter(None, (self._component, self.names[record.number - 1], key)))

    def own(self, record: Record, key: str) -> Translator:
        return Translator(self._edition, self.of(record, key))

    def shared(self, key: str) -> Translator:
        """Give the translator of a field's choices, its default and its formula."""
        if key not in self._shared:
            self._shared[key] = Translator(self._edition, f"{self._component}/{key}")
        return self._shared[key]


def _names(entries: Sequence[Table]) -> Iterator[str]:
    for number, entry in enumerate(entries, 1):
        yield _short(entry.values.get("name") or entry.values.get("title")) or str(number)


def _headings(sections: Sequence[Table]) -> Iterator[str]:
    """Name each section for the heading that it is under."""
    heading = ""
    for section in sections:
        given = section.values.get("with")
        in_markdown = None
        if _is_heading(section) and isinstance(given, Table):
            in_markdown = given.values.get("title")
        heading = _short(section.values.get("subheading") or section.values.get("heading") or in_markdown) or heading
        yield heading


def _is_heading(section: Table) -> bool:
    use = section.values.get("use")
    return isinstance(use, Scalar) and use.text == "book/heading"


def _short(node: Node | None) -> str:
    return short_name(node.text) if isinstance(node, Scalar) else ""


def short_name(name: str) -> str:
    """Give a card's name as a context has it."""
    return " ".join(name[:_LONGEST_NAME].split())
