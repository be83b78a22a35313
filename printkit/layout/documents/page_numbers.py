"""Where a document's headings and index terms have fallen, and the page numbers that its text cites."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import is_
from pathlib import Path
from typing import NamedTuple

from printkit.base.collation import collator_for
from printkit.base.frames import Anchor, Frame, Link
from printkit.base.known_names import KnownNames, closest, suggest
from printkit.base.languages import Language
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.base.reads import Log, Read, Watched
from printkit.content.records import name_key
from printkit.content.richtext.paragraphs import INDEX, Paragraph, Span
from printkit.content.richtext.wording import quoted
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.surface import Side
from printkit.layout.documents.link_targets import LinkEnd, LinkTargets, address_of, unique_name
from printkit.layout.kinds.bookmark import LinkBox
from printkit.layout.kinds.text import TextBox

PAGE_NUMBERS = Read("late", "page numbers")
ICON_ARTISTS = Read("late", "icon_artists")
_FEW_DEAD_NAMES = 5  # that get a message each


class Heading(NamedTuple):
    id: str
    title: str
    level: int
    page: int


@dataclass(frozen=True)
class Whereabouts:
    """What one layout of a document came to, and the next one prints."""

    headings: tuple[Heading, ...] = ()
    terms: tuple[tuple[str, int], ...] = ()  # each with a page that it is on
    ends: tuple[LinkEnd, ...] = ()
    page_count: int = 0  # before the first layout, 0

    def scope(self, language: Language) -> dict[str, object]:
        headings = [heading._asdict() for heading in self.headings if heading.title]
        return {
            "book_headings": Watched(headings, PAGE_NUMBERS),
            "book_index": Watched(self._index(language), PAGE_NUMBERS),
        }

    def _index(self, language: Language) -> list[dict[str, object]]:
        """List the terms in the language's order, each as it was first spelt, with its pages."""
        spellings: dict[str, str] = {}
        pages: dict[str, list[int]] = {}
        for term, page in self.terms:
            key = name_key(term)
            spellings.setdefault(key, term[:1].upper() + term[1:])
            pages.setdefault(key, []).append(page)
        in_order = sorted(spellings, key=lambda key: collator_for(language).weigh(key))
        return [{"term": spellings[key], "pages": list(dict.fromkeys(pages[key]))} for key in in_order]


class References:
    """Serves one layout of one document: its body first, and then its pages in order."""

    def __init__(self, document: str, guess: Whereabouts, log: Log, titles: Sequence[str], folder: Path) -> None:
        """`titles` are the document's own and the game's, and `folder` is the game's."""
        self.document = document  # anchors carry its name, since one PDF may hold a whole kit
        self.guess = guess
        self.log = log
        self._titles = titles
        self._folder = folder
        self._guessed_targets = LinkTargets(guess.ends, guess.page_count, titles)
        self._cited: list[tuple[str, Place]] = []
        self._numbered_links: list[tuple[str, Place]] = []  # those of them that print a page
        self._ends: list[LinkEnd] = []
        self._headings: list[Heading] = []
        self._terms: list[tuple[str, int]] = []
        self._uses: Counter[str] = Counter()

    def with_page_numbers(self, box: Box) -> Box:
        """Return the box with the guessed page numbers in its text, and note every link that it cites."""
        content = box.content
        if isinstance(content, TextBox) and not box.children and any(map(_has_links, content.paragraphs)):
            paragraphs = []
            for paragraph in content.paragraphs:
                spans = self._with_citations(paragraph.spans, box)
                paragraphs.append(paragraph._replace(spans=spans))
            return box._replace(content=content.with_paragraphs(tuple(paragraphs)))
        if isinstance(content, LinkBox) and content.target.startswith("#"):
            self._cited.append((content.target, box.place))
        children = tuple(map(self.with_page_numbers, box.children))
        if all(map(is_, children, box.children)):
            return box
        return box._replace(children=children)

    def _with_citations(self, spans: Sequence[Span], box: Box) -> tuple[Span, ...]:
        """Fill in each cited page, and join it to the words round it, so that they are shaped as one."""
        result: list[Span] = []
        for span in spans:
            if span.citation == "page":
                span = self._numbered(span, box)
            if self._is_dead(span.link):
                span = _without_a_page(span)
            if span.citation and result and result[-1].citation and result[-1].link == span.link:
                span = span._replace(text=result.pop().text + span.text)
            if span.text:
                result.append(span)
        return tuple(result) or (Span(" "),)

    def _numbered(self, span: Span, box: Box) -> Span:
        self.log.reads.add(PAGE_NUMBERS)
        self._cited.append((span.link, span.place or box.place))
        self._numbered_links.append(self._cited[-1])
        found = self._guessed_targets.answering(span.link)
        if not found:
            return span
        return span._replace(text=str(found[0].page))

    def _is_dead(self, link: str) -> bool:
        return link.startswith("#") and self.guess.page_count > 0 and not self._guessed_targets.answering(link)

    def on_page(self, frame: Frame, side: Side, number: int) -> Frame:
        """Return the page with its anchors and links, and note its headings and index terms."""
        anchors = list(self._anchors(side.anchors, number))
        links = []
        for area, target in side.links or ():
            if target.startswith(INDEX):
                self._terms.append((" ".join(target.removeprefix(INDEX).split()), number))
            elif target.startswith("#"):
                links.append(Link(area, f"#{self.document}/{self._id_for(target)}"))
            else:
                links.append(Link(area, target))
        return replace(frame, anchors=(Anchor(f"{self.document}/page-{number}", 0, 0), *anchors), links=tuple(links))

    def _id_for(self, target: str) -> str:
        found = self._guessed_targets.answering(target)
        if not found:
            return address_of(target).name
        return found[0].id

    def _anchors(self, anchors: Sequence[Anchor], number: int) -> Iterator[Anchor]:
        for anchor in anchors:
            name = unique_name(anchor.name, self._uses)
            self._headings.append(Heading(name, anchor.title, anchor.level, number))
            self._ends.append(LinkEnd(name, number, anchor.name, anchor.words, self._in_game(anchor.file)))
            yield Anchor(f"{self.document}/{name}", anchor.x, anchor.y, anchor.title, anchor.level, len(self._headings))

    def _in_game(self, file: str) -> str:
        """Give a file's path from the game's folder."""
        try:
            return Path(os.path.relpath(file, self._folder)).as_posix()
        except ValueError:  # it has no name, or is on another drive
            return ""

    def finish(self, count: int, problems: Problems) -> Whereabouts:
        targets = LinkTargets(self._ends, count, self._titles)
        dead: dict[str, list[Place]] = {}
        for target, place in self._cited:
            if not targets.answering(target):
                dead.setdefault(_as_typed(target), []).append(_at(target, place))
        self._report_dead_links(dead, problems)
        self._warn_of_namesakes(targets, problems)
        return Whereabouts(tuple(self._headings), tuple(self._terms), tuple(self._ends), count)

    def _report_dead_links(self, dead: Mapping[str, list[Place]], problems: Problems) -> None:
        """Tell once of each name. Many names that are like no heading's are told together."""
        headings = KnownNames(f"#{heading.id}" for heading in self._headings)
        unlike_any = {target: None for target in dead if not closest(f"#{address_of(target).name}", headings)}
        if len(unlike_any) <= _FEW_DEAD_NAMES:
            unlike_any = {}
        examples = ", ".join(list(unlike_any)[:_FEW_DEAD_NAMES])
        for target, places in dead.items():
            hint = suggest(f"#{address_of(target).name}", headings)
            cause = f"dead link {self.document} {address_of(target).name}"
            if target in unlike_any:
                hint = f"links name {len(unlike_any)} such headings, as {examples} do; add them, or take out the links"
                cause = f"dead links {self.document}"
            for place in places:
                problems.error(place, f"no heading in this book is called {quoted(target)}", hint, cause)

    def _warn_of_namesakes(self, targets: LinkTargets, problems: Problems) -> None:
        """Warn of each link that several headings answer to. Whoever cites #setup-1 knows which one #setup is."""
        answers = {target: targets.answering(target) for target, _ in self._numbered_links}
        cited = {found[0] for found in answers.values() if found}
        unsettled = {target for target, found in answers.items() if _are_rivals(found) and cited.isdisjoint(found[1:])}
        for target, place in self._numbered_links:
            if target not in unsettled:
                continue
            first, second = answers[target][:2]
            message = (
                f"{len(answers[target])} headings answer to {quoted(_as_typed(target))}, "
                f"and this leads to the first, on page {first.page}"
            )
            hint = (
                f"write #{second.id} for the next, on page {second.page}; or put {{id: my-name}} after the one "
                "that you mean, and link to #my-name"
            )
            problems.warning(_at(target, place), message, hint, f"namesakes {self.document} {first.id}")


def _are_rivals(ends: Sequence[LinkEnd]) -> bool:
    """Tell whether these are several places, as a heading and an anchor beside it are not."""
    headings = [end for end in ends if end.words]
    return len(headings) > 1 or len({end.page for end in ends}) > 1


def _without_a_page(span: Span) -> Span:
    if span.citation:
        return span._replace(text="", citation="")
    return span._replace(link="")


def _has_links(paragraph: Paragraph) -> bool:
    return any(span.link for span in paragraph.spans)


def _as_typed(target: str) -> str:
    return f"#{address_of(target).fragment}"


def _at(target: str, place: Place) -> Place:
    """Narrow a place to the link's target, if that is on its line."""
    typed = _as_typed(target)
    line = "".join(place.file.lines[place.line - 1 : place.line])
    if typed not in line:
        return place
    return place._replace(column=line.index(typed) + 1, length=len(typed))
