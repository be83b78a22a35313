"""A snapshot as the page's script wants it. Lengths are in points."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from printkit.base.frames import Frame, Group, TextRun
from printkit.base.problems import Problem
from printkit.deliver.plan import counted
from printkit.layout.kit import Deck, Document
from printkit.pipeline.blame import scalars
from printkit.preview.snapshot import ShownPart, Snapshot


def describe(snapshot: Snapshot) -> dict[str, object]:
    numbers = {problem: number for number, problem in enumerate(snapshot.problems)}
    return {
        "name": snapshot.name,
        "title": snapshot.title,
        "printable": not snapshot.has_errors,
        "problems": [asdict(replace(problem, effects=())) for problem in snapshot.problems],
        "parts": [_part(part, numbers) for part in snapshot.parts.values()],
    }


def _part(part: ShownPart, numbers: Mapping[Problem, int]) -> dict[str, object]:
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
        "held": part.is_held,
        "items": _cards(part, drawn, numbers) if isinstance(drawn, Deck) else _pages(part, drawn, numbers),
    }


def _cards(part: ShownPart, deck: Deck, numbers: Mapping[Problem, int]) -> list[dict[str, object]]:
    return [
        {
            "name": piece.name,
            "copies": piece.copies,
            "hasBack": piece.back is not None,
            "place": f"{piece.place.file.name}:{piece.place.line}",
            "words": " ".join(value.text for value in scalars(part.component.records[piece.number - 1].entry)),
            "problems": [numbers[problem] for problem in part.card_problems.get(index, ())],
            "overflows": {"front": piece.overflows, "back": piece.back_overflows},
        }
        for index, piece in enumerate(deck.pieces)
    ]


def _pages(part: ShownPart, document: Document, numbers: Mapping[Problem, int]) -> list[dict[str, object]]:
    """A problem does not know its page, so it marks the first."""
    file = part.component.place.file.name
    problems = [
        number
        for problem, number in numbers.items()
        if problem.file == file or {problem, *problem.effects} & {*document.problems}
    ]
    return [
        {
            "name": f"Page {index + 1}",
            "copies": 1,
            "hasBack": False,
            "place": file,
            "words": _printed_words(page),
            "problems": [] if index else problems,
            "overflows": {"front": (), "back": ()},
        }
        for index, page in enumerate(document.pages)
    ]


def _printed_words(frame: Frame) -> str:
    words = []
    for item in frame.items:
        if isinstance(item, TextRun):
            words.append("".join(word.text for word in item.words).strip())
        elif isinstance(item, Group) and not item.frame.role:
            words.append(_printed_words(item.frame))
    return " ".join(filter(None, words))
