"""Describes a snapshot for the page's script."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from printkit.base.differences import count_alike
from printkit.base.frames import Frame, TextRun
from printkit.base.geometry import Outline
from printkit.base.hints import for_the_page
from printkit.base.problems import Problem
from printkit.base.walking import walk
from printkit.components import printed_kind
from printkit.content.records import Record
from printkit.deliver.plan import counted
from printkit.layout.kit import Deck, Document, Piece
from printkit.preview.snapshot import ShownPart, Snapshot
from printkit.preview.views import ItemView, PartView, ProblemView, StateView
from printkit.source.nodes import scalars

_TAG = re.compile(r"(?<!\\)</?[\w-]+>")
_NOT_WORDS = ("icon", "image", "color")


class SearchWords:
    """The words to find each card by. They are kept from one description to the next, while its sides are the same."""

    def __init__(self) -> None:
        self._earlier: dict[tuple[Frame, Frame | None], str] = {}
        self._current: dict[tuple[Frame, Frame | None], str] = {}

    def start_again(self) -> None:
        self._earlier = self._current
        self._current = {}

    def of(self, part: ShownPart, piece: Piece) -> str:
        sides = piece.front, piece.back
        words = self._earlier.get(sides)
        if words is None:
            found = [*_typed_words(part, part.component.records[piece.number - 1]), *_printed_words(piece.front)]
            if piece.back:
                found += _printed_words(piece.back)
            words = " ".join(dict.fromkeys(found))
        self._current[sides] = words
        return words


def describe(snapshot: Snapshot, words: SearchWords) -> StateView:
    words.start_again()
    indexes = {problem: index for index, problem in enumerate(snapshot.problems)}
    return {
        "name": snapshot.name,
        "title": snapshot.title,
        "printable": not snapshot.has_errors,
        "problems": [describe_problem(problem) for problem in snapshot.problems],
        "parts": [_part(part, indexes, words) for part in snapshot.parts.values()],
    }


def describe_problem(problem: Problem) -> ProblemView:
    return {
        "severity": problem.severity,
        "file": problem.file,
        "line": problem.line,
        "column": problem.column,
        "length": problem.length,
        "message": problem.message,
        "hint": for_the_page(problem.hint),
        "excerpt": problem.excerpt,
        "field": problem.field,
    }


def since(earlier: StateView, state: StateView) -> StateView:
    """Shorten a description: each part leaves out the items at its start and at its end that are as they were."""
    earlier_items = {part["name"]: part["items"] for part in earlier["parts"]}
    parts = []
    for part in state["parts"]:
        old = earlier_items.get(part["name"], [])
        new = part["items"]
        first = count_alike(old, new)
        last = count_alike(old[first:][::-1], new[first:][::-1])
        parts.append(part | {"items": new[first : len(new) - last], "kept": (first, last)})
    return state | {"parts": parts}


def path_data(outline: Outline) -> str:
    """Write an outline as SVG does."""
    return "".join(command + " ".join(f"{value:.5g}" for value in values) for command, values in outline.segments)


def _part(part: ShownPart, indexes: Mapping[Problem, int], words: SearchWords) -> PartView:
    drawn = part.drawn
    if drawn.is_deck:
        items = _cards(part, drawn, indexes, words)
    else:
        items = _pages(part, drawn, indexes)
    die = None
    if drawn.die:
        die = path_data(drawn.die.cuts), path_data(drawn.die.folds)
    return {
        "name": drawn.name,
        "title": drawn.title,
        "kind": drawn.article.name,
        "isDeck": drawn.is_deck,
        "isShuffled": drawn.article.is_shuffled,
        "hasRoundCorners": drawn.article.has_round_corners,
        "whyNotEdited": printed_kind(part.component).why_not_edited,
        "count": counted(drawn),
        "sizeLabel": drawn.size.label,
        "width": drawn.size.width,
        "height": drawn.size.height,
        "bleed": drawn.bleed,
        "safe": part.safe_zone,
        "shape": drawn.shape,
        "die": die,
        "held": part.is_held,
        "items": items,
    }


def _cards(part: ShownPart, deck: Deck, indexes: Mapping[Problem, int], words: SearchWords) -> list[ItemView]:
    items: list[ItemView] = []
    pieces_of = Counter[str]()
    for index, piece in enumerate(deck.pieces):
        card = part.ids[piece.number - 1]
        pieces_of[card] += 1
        item_id = card if pieces_of[card] == 1 else f"{card}\n{pieces_of[card]}"
        items.append(
            {
                "id": item_id,
                "card": card,
                "name": piece.name,
                "copies": piece.copies,
                "hasBack": piece.back is not None,
                "place": f"{piece.place.file.name}:{piece.place.line}",
                "words": words.of(part, piece),
                "problems": [indexes[problem] for problem in part.card_problems.get(index, ())],
                "overflows": {"front": piece.overflows, "back": piece.back_overflows},
            }
        )
    return items


def _pages(part: ShownPart, document: Document, indexes: Mapping[Problem, int]) -> list[ItemView]:
    on_page: dict[int, list[int]] = {}
    for problem, index in indexes.items():
        if page := _page_of(problem, document):
            on_page.setdefault(page, []).append(index)
    return [
        {
            "id": f"Page {number}",
            "card": None,
            "name": f"Page {number}",
            "copies": 1,
            "hasBack": False,
            "place": part.component.place.file.name,
            "words": " ".join(_printed_words(page)),
            "problems": on_page.get(number, []),
            "overflows": {"front": (), "back": ()},
        }
        for number, page in enumerate(document.pages, 1)
    ]


def _page_of(problem: Problem, document: Document) -> int | None:
    """Give the page to show a problem at, if it is this document's. One that has no page stands at the first."""
    for effect in problem.effects or (problem,):
        for subject in effect.subjects:
            if subject.component == document.name:
                return min(subject.page or 1, len(document.pages))  # the pages may be held from an earlier save
    return None


def _typed_words(part: ShownPart, record: Record) -> Iterator[str]:
    for key, node in record.entry.values.items():
        field = part.component.fields.get(key)
        if field and field.type not in _NOT_WORDS:
            for value in scalars(node):
                yield _TAG.sub(" ", value.text).replace("*", "")


def _printed_words(frame: Frame) -> list[str]:
    return [item.text.strip() for _, _, item in walk(frame) if isinstance(item, TextRun)]
