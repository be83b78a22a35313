"""A draft: all that can be drawn, whatever is wrong with it, with the faulty cards flagged."""

from dataclasses import replace

from printkit.base.problems import UsageError
from printkit.layout.kit import Deck, Kit, Part
from printkit.pipeline.blame import problems_by_card
from printkit.pipeline.request import Request
from printkit.pipeline.stages import LaidGame


def refuse_unless_possible(request: Request, laid: LaidGame) -> None:
    target = laid.reading.job.target
    if request.strict:
        raise UsageError("--draft and --strict cannot both be used")
    if not target.layout.takes_drafts(target):
        raise UsageError(f"a draft must not go to {target.name}", "leave out --draft, or use --for home")


def flagged(laid: LaidGame) -> Kit:
    problems = laid.reading.problems.in_file_order()
    components = {one.name: one for one in laid.reading.chosen}

    def with_flags(part: Part) -> Part:
        if not isinstance(part, Deck):
            return part
        faulty = problems_by_card(components[part.name], part, problems)
        pieces = (replace(piece, is_flagged=index in faulty) for index, piece in enumerate(part.pieces))
        return replace(part, pieces=tuple(pieces))

    return replace(laid.kit, components=tuple(map(with_flags, laid.kit.components)))


def faulty_cards(kit: Kit) -> list[str]:
    """A sentence for each deck that has some."""
    decks = (part for part in kit.components if isinstance(part, Deck))
    names = {deck.name: [piece.name for piece in deck.pieces if piece.is_flagged and piece.copies] for deck in decks}
    return [
        f"Faulty in this draft of {deck}: {', '.join(dict.fromkeys(faulty))}"
        for deck, faulty in names.items()
        if faulty
    ]
