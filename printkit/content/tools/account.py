"""What the reading of a tool's file left out and why, what it used, and what it could not honour."""

from collections import Counter
from typing import NamedTuple

from printkit.base.places import Place
from printkit.base.problems import Problems, Severity
from printkit.source.nodes import Node, Scalar


class _Saying(NamedTuple):
    severity: Severity
    message: str
    hint: str


class ToolAccount:
    """Gathers these, so that each is said once however often it is met."""

    def __init__(self) -> None:
        self.dropped: dict[str, str] = {}  # keys and kinds of object, each with the reason
        self.missing_pictures: list[str] = []
        self.doubts_first_row = False  # it is read as a card, and may be the headers
        self.unknown_keys: set[str] = set()  # of cards, where the description should know every key
        self.dealt_with: list[Node] = []  # what those stand for, and whatever only served to read the file
        self.steering: list[Scalar] = []  # parts of values that say how to print, such as commands and icons' names
        self._places: dict[_Saying, Place] = {}
        self._counts: Counter[_Saying] = Counter()
        self._examples: dict[_Saying, dict[str, None]] = {}

    def drop(self, name: str, reason: str, *nodes: Node) -> None:
        self.dropped[name] = reason
        self.dealt_with += nodes

    def steers(self, place: Place, *texts: str) -> None:
        self.steering += [Scalar(text, place) for text in texts]

    def say(self, severity: Severity, place: Place, message: str, hint: str = "", example: str = "") -> None:
        saying = _Saying(severity, message, hint)
        self._places.setdefault(saying, place)
        self._counts[saying] += 1
        if example:
            self._examples.setdefault(saying, {})[example[:60]] = None

    def report(self, problems: Problems) -> None:
        for saying, place in self._places.items():
            message = saying.message
            if examples := list(self._examples.get(saying, ())):
                message += ": " + ", ".join(f'"{example}"' for example in examples[:3])
            if self._counts[saying] > 1:
                message += f" ({self._counts[saying]:,} times in this file)"
            problems.report(saying.severity, place, message, saying.hint or None)
