"""A snapshot as the page's script wants it. Lengths are in points."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from printkit.base.differences import count_alike
from printkit.base.frames import Frame, TextRun
from printkit.base.geometry import Outline
from printkit.base.problems import Problem
from printkit.base.walking import levels_in, walk
from printkit.content.records import Record
from printkit.deliver.plan import counted
from printkit.layout.kit import Deck, Document, TuckBox
from printkit.pipeline.entry_index import scalars
from printkit.preview.snapshot import ShownPart, Snapshot

_TAG = re.compile(r"(?<!\\)</?[\w-]+>")
_NOT_WORDS = ("icon", "image", "color")


Description = dict[str, Any]
Words = dict[tuple[Frame, Frame | None], str]  # to search in, by a card's sides


def describe(snapshot: Snapshot, words: Words) -> Description:
    """`words` has those of the last description, and is left with those of this one."""
    known = words.copy()
    words.clear()
    numbers = {problem: number for number, problem in enumerate(snapshot.problems)}
    return {
        "name": snapshot.name,
        "title": snapshot.title,
        "printable": not snapshot.has_errors,
        "problems": [asdict(replace(problem, effects=())) for problem in snapshot.problems],
        "parts": [_part(part, numbers, known, words) for part in snapshot.parts.values()],
    }


def since(earlier: Description, now: Description) -> Description:
    """Each part leaves out the items at its start and at its end that are as they were, and `kept` counts them."""
    before = {part["name"]: part["items"] for part in earlier["parts"]}
    parts = []
    for part in now["parts"]:
        old = before.get(part["name"], [])
        new = part["items"]
        first = count_alike(old, new)
        last = count_alike(old[first:][::-1], new[first:][::-1])
        parts.append(part | {"items": new[first : len(new) - last], "kept": [first, last]})
    return now | {"parts": parts}


def path_data(outline: Outline) -> str:
    """As SVG writes it."""
    return "".join(command + " ".join(f"{value:.5g}" for value in values) for command, values in outline.segments)


def record_indexes(part: ShownPart) -> list[int]:
    """For each of a deck's pieces."""
    return [piece.number - 1 for piece in part.drawn.pieces] if isinstance(part.drawn, Deck) else []


def _part(part: ShownPart, numbers: Mapping[Problem, int], known: Words, words: Words) -> dict[str, object]:
    drawn = part.drawn
    return {
        "name": drawn.name,
        "title": drawn.title,
        "kind": drawn.kind,
        "count": counted(drawn),
        "sizeLabel": drawn.size.label,
        "width": drawn.size.width,
        "height": drawn.size.height,
        "bleed": drawn.bleed,
        "safe": part.safe_zone,
        "shape": drawn.shape if isinstance(drawn, Deck) else "rectangle",
        "die": [path_data(drawn.die.cuts), path_data(drawn.die.folds)] if isinstance(drawn, TuckBox) else None,
        "held": part.is_held,
        "items": list(_cards(part, drawn, numbers, known, words))
        if isinstance(drawn, Deck)
        else _pages(part, drawn, numbers),
    }


def _cards(
    part: ShownPart, deck: Deck, numbers: Mapping[Problem, int], known: Words, words: Words
) -> Iterator[dict[str, object]]:
    seen = Counter[int]()
    for index, (number, piece) in enumerate(zip(record_indexes(part), deck.pieces, strict=True)):
        card = part.ids[number]
        seen[number] += 1
        sides = piece.front, piece.back
        words[sides] = known[sides] if sides in known else _words(part, number, sides)
        yield {
            "id": card if seen[number] == 1 else f"{card}\n{seen[number]}",
            "card": card,
            "name": piece.name,
            "copies": piece.copies,
            "hasBack": piece.back is not None,
            "place": f"{piece.place.file.name}:{piece.place.line}",
            "words": words[sides],
            "problems": [numbers[problem] for problem in part.card_problems.get(index, ())],
            "overflows": {"front": piece.overflows, "back": piece.back_overflows},
        }


def _pages(part: ShownPart, document: Document, numbers: Mapping[Problem, int]) -> list[dict[str, object]]:
    file = part.component.place.file.name
    on_page: dict[int, list[int]] = {}
    for problem, number in numbers.items():
        if problem.file == file or {problem, *problem.effects} & {*document.problems}:
            on_page.setdefault(_page_at_fault(problem, document), []).append(number)
    return [
        {
            "id": f"Page {index + 1}",
            "card": None,
            "name": f"Page {index + 1}",
            "copies": 1,
            "hasBack": False,
            "place": file,
            "words": " ".join(_printed_words(page)),
            "problems": on_page.get(index, []),
            "overflows": {"front": (), "back": ()},
        }
        for index, page in enumerate(document.pages)
    ]


def _page_at_fault(problem: Problem, document: Document) -> int:
    """The one that its message names, or else the one that shows its line, or the nearest line above that."""
    if named := re.search(rf"\bpage (\d+) of {re.escape(document.title)}", problem.message):
        return min(int(named[1]), len(document.pages)) - 1
    lines = ((line, -index) for index, page in enumerate(document.pages) for line in _lines(page, problem.file))
    return -max((found for found in lines if found[0] <= problem.line), default=(0, 0))[1]


def _lines(frame: Frame, file: str) -> Iterator[int]:
    for level in levels_in(frame):
        for trace in level.frame.traces:
            if trace.content and trace.content.file.name == file:
                yield trace.content.line


def _words(part: ShownPart, number: int, sides: tuple[Frame, Frame | None]) -> str:
    printed = (words for side in sides if side for words in _printed_words(side))
    return " ".join(dict.fromkeys((*_typed_words(part, part.component.records[number]), *printed)))


def _typed_words(part: ShownPart, record: Record) -> Iterator[str]:
    for key, node in record.entry.values.items():
        if (field := part.component.fields.get(key)) and field.type not in _NOT_WORDS:
            yield from (_TAG.sub(" ", value.text).replace("*", "") for value in scalars(node))


def _printed_words(frame: Frame) -> Iterator[str]:
    for _, _, item in walk(frame):
        if isinstance(item, TextRun):
            yield item.text.strip()
