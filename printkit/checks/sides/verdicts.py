"""Flaws as problems: at the content's line, naming the box that is to blame, and once for each cause."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from printkit.base.color import Color
from printkit.base.counts import is_common
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problem, Problems, problem_at
from printkit.checks.sides.flaws import Flaw
from printkit.checks.sides.judge import Judge
from printkit.checks.sides.marks import Mark
from printkit.content.fields.nouns import with_article
from printkit.content.model import Component
from printkit.content.richtext.wording import quoted
from printkit.layout.blame import box_cause, box_uses, cited, excerpt, how_many, subject_of
from printkit.layout.kit import Deck, Document, panels_of


class _PlacedFlaw(NamedTuple):
    flaw: Flaw
    subject: str  # what it is on, such as 'the card "Imp"'
    place: Place  # where that is in the content
    number: int = 0  # of its piece in the deck
    is_back: bool = False
    page: int | None = None  # of a document


class Verdicts:
    """Judges decks and documents. A side that has an error already is left, as it does not show what was meant."""

    def __init__(self, built_in: Collection[SourceFile], problems: Problems, judge: Judge) -> None:
        self._judge = judge
        self._built_in = built_in
        self._problems = problems

    def on_deck(self, deck: Deck, component: Component) -> Deck:
        """Return the deck with each piece's flaws among its problems."""
        findings = list(self._findings(deck, component))
        if not findings:
            return deck
        pieces = list(deck.pieces)
        causes = self._faulty_boxes(findings, deck, component.schema.noun)
        for finding in findings:
            flaw = finding.flaw
            piece = pieces[finding.number]
            problem = self._report(finding, causes.get(_key(flaw), ""))
            marked = () if flaw.severity == "note" else (flaw.area,)
            if finding.is_back:
                piece = replace(piece, back_overflows=piece.back_overflows + marked)
            else:
                piece = replace(piece, overflows=piece.overflows + marked)
            pieces[finding.number] = replace(piece, problems=(*piece.problems, problem))
        return replace(deck, pieces=tuple(pieces))

    def on_document(self, document: Document) -> Document:
        """Return the document with its pages' flaws among its problems."""
        if _has_errors(document.problems):
            return document
        sides = {page: f"page {number} of {document.title}" for number, page in enumerate(document.pages, 1)}
        if document.die:
            panels = chain.from_iterable(map(panels_of, document.pages))
            sides = {panel.frame: f"the {document.article.noun}" for panel in panels}
        found = []
        for side, subject in sides.items():
            for flaw in self._judge.flaws(side):
                cause = ""
                if flaw.trace and not flaw.trace.content:  # the template's own, which many pages may repeat
                    cause = box_cause(flaw.check, flaw.trace.template, document.name)
                found.append(self._report(_PlacedFlaw(flaw, subject, document.place), cause))
        return replace(document, problems=(*document.problems, *found))

    def _findings(self, deck: Deck, component: Component) -> Iterator[_PlacedFlaw]:
        for number, piece in enumerate(deck.pieces):
            if piece.problems and _has_errors(piece.problems):
                continue
            record = component.records[piece.number - 1]
            for flaw in self._judge.flaws(piece.front, deck.shape):
                yield _PlacedFlaw(flaw, subject_of(record), piece.place, number)
            if piece.back:
                for flaw in self._judge.flaws(piece.back, deck.shape):
                    yield _PlacedFlaw(flaw, f"the back of {subject_of(record)}", piece.place, number, is_back=True)

    def _faulty_boxes(self, findings: Sequence[_PlacedFlaw], deck: Deck, noun: str) -> dict[object, str]:
        """Explain each box that fails on nearly every card, and return the cause that its flaws then share."""
        alike: dict[object, list[_PlacedFlaw]] = {}
        for finding in findings:
            alike.setdefault(_key(finding.flaw), []).append(finding)
        uses = box_uses(side for piece in deck.pieces for side in (piece.front, piece.back) if side)
        causes = {}
        for key, same in alike.items():
            flaw = same[0].flaw
            cards = len({finding.number for finding in same})
            if flaw.trace and is_common(cards, uses[flaw.trace.template]):
                blamed = (flaw.cover and flaw.cover.trace) or flaw.trace
                if blamed.template.file not in self._built_in:
                    causes[key] = box_cause(flaw.check, blamed.template, deck.name)
                    message, hint = self._told(same[0])
                    message += f"; {how_many(cards, len(deck.pieces), noun)}"
                    self._problems.explain(causes[key], blamed.template, message, hint)
        return causes

    def _report(self, finding: _PlacedFlaw, cause: str) -> Problem:
        flaw = finding.flaw
        place = (flaw.trace and flaw.trace.content) or finding.place
        if not cause and flaw.seen:
            cause = f"faint {[round(part * 8) for part in (*flaw.seen.ink.rgb, *flaw.seen.ground.rgb)]}"
        elif not cause and flaw.trace and not flaw.words:  # the icons of one loop
            cause = box_cause(flaw.check, flaw.trace.template, f"{place.file.name} {place.line}")
        problem = replace(problem_at(flaw.severity, place, *self._told(finding), cause), page=finding.page)
        self._problems.add(problem)
        return problem

    def _told(self, finding: _PlacedFlaw) -> tuple[str, str]:
        """Word a flaw's message and its hint."""
        flaw = finding.flaw
        fault, cure = _fault_and_cure(flaw)
        message = f"{_named(flaw)} on {finding.subject} {fault}"
        blamed = flaw.cover.trace if flaw.cover else flaw.trace
        if blamed is None or blamed.template.file in self._built_in:
            return message, cure
        waiver = f"waive: {{{flaw.check}: REASON}}"
        return f"{message} ({cited(blamed.template)})", f"{cure}; if it is meant, give that box {waiver}"


def _named(flaw: Flaw) -> str:
    if not flaw.words:
        return "an icon"
    words = flaw.words
    if flaw.cover and len(words) > 43:  # what a footer hides is the end of a text, and that is the part to quote
        _, _, ending = words[-40:].partition(" ")
        words = f"...{ending}"
    return f"the text {quoted(words)}"


def _fault_and_cure(flaw: Flaw) -> tuple[str, str]:
    if flaw.cover:
        verb = "is partly" if flaw.severity == "note" else "is"
        return f"{verb} {_covered_by(flaw.cover)}", "shorten it, or move one of the boxes"
    if flaw.seen:
        cure = "change one of the colours"
        if flaw.words:
            cure += ", or give it an outline"
        return f"is too faint to see well: {_hex(flaw.seen.ink)} on {_hex(flaw.seen.ground)}", cure
    return "is cut by the trim, or lies beyond it", "move it in, or make it smaller"


def _covered_by(cover: Mark) -> str:
    if cover.kind == "words":
        return f"overprinted by the text {excerpt(cover.text)}"
    kind = cover.trace.kind if cover.trace else "box"
    return f"hidden by {with_article(kind)} box"


def _key(flaw: Flaw) -> object:
    return flaw.check, flaw.severity, flaw.trace and flaw.trace.template


def _has_errors(problems: Sequence[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _hex(color: Color) -> str:
    return "#" + bytes(round(part * 255) for part in color.rgb).hex()
