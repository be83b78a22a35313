"""Works out which components, cards, fields and pages each problem is about."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printkit.base.files import shown
from printkit.base.frames import Frame
from printkit.base.problems import Problem, Subject
from printkit.base.reads import OMISSION
from printkit.base.walking import levels_in
from printkit.content.model import Game
from printkit.layout.kit import Deck, Document, Kit, Part
from printkit.pipeline.entry_index import CardsAt, EntryIndex


class Blame:
    """Names the subjects of a game's problems. It does no work until there is a problem."""

    def __init__(self, game: Game, parts: Sequence[Part] = ()) -> None:
        self._game = game
        self._documents = {part.name: part for part in parts if not part.is_deck}
        self._decks = [part for part in parts if part.is_deck]
        self._components = {component.name: component for component in (*game.components, *game.data)}
        self._pages_by_line: dict[tuple[str, str], list[tuple[int, int]]] = {}

    def named(self, problem: Problem) -> Problem:
        """Give the problem with its subjects, and with the component, card, field and page that they come to."""
        # 1. Find the cards that are written at its place.
        written = self._entries.cards_at(problem)
        # 2. The work that met it knows better, since many cards may share a value or a template's box.
        known = [*problem.subjects, *self._met_in_layout.get(problem, ())]
        subjects = _combined(known, written) or self._owners_of_file(problem)
        if not subjects:
            return problem
        # 3. In a sheet or a booklet, it has a page.
        subjects = tuple(self._with_page(subject, problem) for subject in subjects)
        # 4. It is named for the component in which it can be mended.
        names = set(written) or {subject.component for subject in subjects}
        if len(names) > 1:
            return replace(problem, subjects=subjects)
        own = [subject for subject in subjects if subject.component in names]
        return replace(
            problem,
            subjects=subjects,
            component=own[0].component,
            card=self._card_name(own),
            field=own[0].field,
            page=own[0].page,
        )

    @cached_property
    def _entries(self) -> EntryIndex:
        return EntryIndex(self._components.values())

    @cached_property
    def _met_in_layout(self) -> dict[Problem, list[Subject]]:
        met: dict[Problem, list[Subject]] = {}
        for deck in self._decks:
            for piece in deck.pieces:
                for problem in piece.problems:
                    met.setdefault(problem, []).append(Subject(deck.name, piece.number))
        for document in self._documents.values():
            for problem in document.problems:
                met.setdefault(problem, []).append(Subject(document.name, page=problem.page))
        return met

    def _owners_of_file(self, problem: Problem) -> tuple[Subject, ...]:
        return tuple(Subject(name) for name in self._entries.components_in(problem))

    def _card_name(self, subjects: Sequence[Subject]) -> str | None:
        """Give the name of the card, token or row, if the subjects are only one."""
        component = self._components.get(subjects[0].component)
        numbers = {subject.number for subject in subjects}
        if component is None or component.kind.is_prose or len(numbers) > 1 or 0 in numbers:
            return None
        return component.records[subjects[0].number - 1].name

    def _with_page(self, subject: Subject, problem: Problem) -> Subject:
        """Find the page that shows the problem's line, or the nearest line above it, unless layout gave a page."""
        document = self._documents.get(subject.component)
        if document is None or subject.page or not (subject.number or problem in self._met_in_layout):
            return subject
        key = document.name, problem.file
        if key not in self._pages_by_line:
            self._pages_by_line[key] = _first_pages_of_lines(document, problem.file)
        pages = self._pages_by_line[key]
        lines_above = bisect_right(pages, (problem.line, len(document.pages)))
        if not lines_above:
            return subject
        _, page = pages[lines_above - 1]
        return subject._replace(page=page)


def _combined(known: Sequence[Subject], written: CardsAt) -> tuple[Subject, ...]:
    """Give the known subjects, with the fields that are written there, and then those of any other component."""
    subjects = [_with_field(subject, written.get(subject.component, {})) for subject in known]
    components = {subject.component for subject in known}
    for component, cards in written.items():
        if component not in components:
            subjects += cards.values()
    return tuple(dict.fromkeys(subjects))


def _with_field(subject: Subject, written: Mapping[int, Subject]) -> Subject:
    if subject.field:
        return subject
    if not subject.number and len(written) == 1:  # a document's layout knows the page, but not the row
        (row,) = written.values()
        return row._replace(page=subject.page)
    return written.get(subject.number, subject)


def _first_pages_of_lines(document: Document, file: str) -> list[tuple[int, int]]:
    """List each line of a file that the document shows, in order, with the first page that it is on."""
    pages: dict[int, int] = {}
    for number, page in enumerate(document.pages, 1):
        for line in _lines_shown(page, file):
            pages.setdefault(line, number)
    return sorted(pages.items())


def _lines_shown(frame: Frame, file: str) -> Iterator[int]:
    for level in levels_in(frame):
        for trace in level.frame.traces:
            if trace.content and trace.content.file.name == file:
                yield trace.content.line


def problems_by_piece(deck: Deck, problems: Iterable[Problem]) -> dict[int, list[Problem]]:
    """Give the problems of each piece that has some, by its index. They must have their subjects."""
    told_by = {}
    for problem in problems:
        for effect in problem.effects or (problem,):
            told_by[effect] = problem
    if not told_by:
        return {}
    # A card that goes on to further cards has several pieces, and what layout met is only that piece's.
    met_in_layout = {problem for piece in deck.pieces for problem in piece.problems}
    by_card: dict[int, list[Problem]] = {}
    for effect in told_by:
        if effect in met_in_layout:
            continue
        for subject in effect.subjects:
            if subject.component == deck.name:
                by_card.setdefault(subject.number, []).append(effect)
    blamed = {}
    for index, piece in enumerate(deck.pieces):
        effects = (*piece.problems, *by_card.get(piece.number, ()))
        if found := [told_by[effect] for effect in effects if effect in told_by]:
            blamed[index] = list(dict.fromkeys(found))
    return blamed


def unrelated(problems: Sequence[Problem], game: Game, kit: Kit, printed: Kit) -> list[Problem]:
    """Give the problems that have no bearing on the cards of `printed`, which is a part of `kit`."""
    decks = [part for part in printed.components if part.is_deck]
    related, others = _split_by_card(problems, kit, decks)
    is_explained = any(problem.severity == "error" for problem in related)
    if not is_explained and any(map(_lacks_a_value, decks)):
        return []  # something is missing from a card, and the reason may lie anywhere
    others.update(game.verdicts)
    own_files = {"game"}
    for deck in decks:
        own_files.add(deck.name)
        own_files.update(Path(piece.place.file.name).stem for piece in deck.pieces)
    folder = Path(shown(game.folder))
    for problem in problems:
        path = Path(problem.file)
        if path.parent == folder and path.stem not in own_files:
            others.add(problem)
    return [problem for problem in problems if problem in others and problem not in related]


def _split_by_card(problems: Sequence[Problem], kit: Kit, chosen: Sequence[Deck]) -> tuple[set[Problem], set[Problem]]:
    """Give the problems of the chosen decks' pieces, and those of the kit's other pieces and its documents."""
    fronts = {(deck.name, piece.front) for deck in chosen for piece in deck.pieces}
    related = set[Problem]()
    others = set[Problem]()
    for part in kit.components:
        if not part.is_deck:
            others.update(part.problems)
            continue
        for index, found in problems_by_piece(part, problems).items():
            if (part.name, part.pieces[index].front) in fronts:
                related.update(found)
            else:
                others.update(found)
    return related, others


def _lacks_a_value(deck: Deck) -> bool:
    return any(OMISSION in remarks for piece in deck.pieces for remarks in piece.remarks)
