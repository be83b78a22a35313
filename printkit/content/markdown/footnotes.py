"""A file's footnotes, numbered in the order that they are cited."""

from markdown_it.tree import SyntaxTreeNode


class Footnotes:
    def __init__(self, root: SyntaxTreeNode) -> None:
        self._definitions = [node for node in root.walk() if node.type == "footnote_reference"]
        self._by_label = {node.meta["label"]: node for node in reversed(self._definitions)}
        self._numbers: dict[str, int] = {}
        self._waiting: list[tuple[int, SyntaxTreeNode]] = []

    def number_of(self, citation: SyntaxTreeNode) -> int:
        label = citation.meta.get("label", f" {citation.content}")  # a note that is typed in its place has none
        if label not in self._numbers:
            self._numbers[label] = len(self._numbers) + 1
            self._waiting.append((self._numbers[label], self._by_label.get(label, citation)))
        return self._numbers[label]

    def take_waiting(self) -> list[tuple[int, SyntaxTreeNode]]:
        """Give the notes that have been cited since this was last asked, each with its number."""
        waiting = self._waiting
        self._waiting = []
        return waiting

    def uncited(self) -> list[SyntaxTreeNode]:
        cited = {self._by_label.get(label) for label in self._numbers}
        return [node for node in self._definitions if node not in cited]
