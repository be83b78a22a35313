"""A draft: all that can be drawn, whatever is wrong with it, with the faulty cards flagged."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.base.hints import Hint
from printkit.base.problems import Problem, UsageError
from printkit.deliver.layouts import layout_of
from printkit.layout.kit import Kit, Part
from printkit.pipeline.blame import problems_by_piece
from printkit.pipeline.request import Request
from printkit.pipeline.stages import LaidGame


def refuse_unless_possible(request: Request, laid: LaidGame) -> None:
    target = laid.reading.job.target
    if request.strict:
        raise UsageError("--draft and --strict cannot both be used")
    if not layout_of(target).takes_drafts(target):
        hint = Hint("leave out --draft, or use --for home", on_page="untick the draft, or print for home")
        raise UsageError(f"a draft must not go to {target.name}", hint)


def flagged(laid: LaidGame) -> Kit:
    """Give the kit with a flag on each piece that has an error or a warning."""
    problems = laid.reading.problems.in_file_order()
    parts = tuple(_with_flags(part, problems) for part in laid.kit.components)
    return laid.kit._replace(components=parts)


def _with_flags(part: Part, problems: Sequence[Problem]) -> Part:
    if not part.is_deck:
        return part
    faulty = problems_by_piece(part, problems)
    pieces = tuple(replace(piece, is_flagged=index in faulty) for index, piece in enumerate(part.pieces))
    return replace(part, pieces=pieces)


def faulty_cards(kit: Kit) -> list[str]:
    """Name the flagged cards, in a sentence for each deck that has some."""
    sentences = []
    for part in kit.components:
        if not part.is_deck:
            continue
        names = dict.fromkeys(piece.name for piece in part.pieces if piece.is_flagged and piece.copies)
        if names:
            sentences.append(f"Faulty in this draft of {part.name}: {', '.join(names)}")
    return sentences
