"""Where a document's headings and index terms have fallen, and the page numbers that its text cites."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import is_
from typing import NamedTuple
from urllib.parse import unquote

from printkit.base.collation import collator_for
from printkit.base.frames import Anchor, Frame, Link
from printkit.base.known_names import KnownNames, suggest
from printkit.base.languages import Language
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.base.reads import Log, Read, Watched
from printkit.content.records import name_key
from printkit.content.richtext.paragraphs import INDEX, Paragraph, Span
from printkit.content.richtext.wording import quoted
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.surface import Side
from printkit.layout.kinds.bookmark import LinkBox, slug
from printkit.layout.kinds.text import TextBox

PAGE_NUMBERS = Read("late", "page numbers")
ICON_ARTISTS = Read("late", "icon_artists")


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

    @cached_property
    def pages(self) -> dict[str, int]:
        return {heading.id: heading.page for heading in self.headings}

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

    def __init__(self, document: str, guess: Whereabouts, log: Log) -> None:
        self.document = document  # anchors carry its name, since one PDF may hold a whole kit
        self.guess = guess
        self.log = log
        self._cited: list[tuple[str, Place]] = []
        self._numbered_links: list[tuple[str, Place]] = []  # those of them that print a page
        self._answering: dict[str, list[Heading]] = {}  # the headings that a name could mean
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
            span = self._numbered(span, box)
            if span.citation and result and result[-1].citation and result[-1].link == span.link:
                span = span._replace(text=result.pop().text + span.text)
            result.append(span)
        return tuple(result)

    def _numbered(self, span: Span, box: Box) -> Span:
        if span.citation != "page":
            return span
        self.log.reads.add(PAGE_NUMBERS)
        self._cited.append((span.link, span.place or box.place))
        self._numbered_links.append(self._cited[-1])
        return span._replace(text=self._guessed_page(_name(span.link)))

    def _guessed_page(self, name: str) -> str:
        if name in self.guess.pages:
            return str(self.guess.pages[name])
        if numbered := re.fullmatch("page-([0-9]+)", name):
            return numbered[1]
        return "0"

    def on_page(self, frame: Frame, side: Side, number: int) -> Frame:
        """Return the page with its anchors and links, and note its headings and index terms."""
        anchors = list(self._anchors(side.anchors, number))
        links = []
        for area, target in side.links or ():
            if target.startswith(INDEX):
                self._terms.append((" ".join(target.removeprefix(INDEX).split()), number))
            elif target.startswith("#"):
                links.append(Link(area, f"#{self.document}/{_name(target)}"))
            else:
                links.append(Link(area, target))
        return replace(frame, anchors=(Anchor(f"{self.document}/page-{number}", 0, 0), *anchors), links=tuple(links))

    def _anchors(self, anchors: Sequence[Anchor], number: int) -> Iterator[Anchor]:
        for anchor in anchors:
            # A second heading of the same name is name-1, as on GitHub.
            name = anchor.name
            while name in self._uses:
                self._uses[anchor.name] += 1
                name = f"{anchor.name}-{self._uses[anchor.name]}"
            self._uses[name] = 0
            heading = Heading(name, anchor.title, anchor.level, number)
            self._headings.append(heading)
            for answered in {name, anchor.name}:
                self._answering.setdefault(answered, []).append(heading)
            yield anchor._replace(name=f"{self.document}/{name}", order=len(self._headings))

    def finish(self, count: int, problems: Problems) -> Whereabouts:
        found = Whereabouts(tuple(self._headings), tuple(self._terms))
        known = {*found.pages, *(f"page-{number + 1}" for number in range(count))}
        dead = [(target, place) for target, place in self._cited if _name(target) not in known]
        headings = KnownNames(f"#{name}" for name in found.pages)
        for target, place in dead:
            hint = suggest(f"#{_name(target)}", headings)
            problems.error(_at(target, place), f"no heading in this book is called {quoted(target)}", hint)
        self._warn_of_namesakes(problems)
        return found

    def _warn_of_namesakes(self, problems: Problems) -> None:
        """Warn of each link that several headings answer to. Whoever cites #setup-1 knows which one #setup is."""
        cited = {_name(target) for target, _ in self._numbered_links}
        unsettled = {
            name: headings
            for name, headings in self._answering.items()
            if len(headings) > 1 and cited.isdisjoint(heading.id for heading in headings[1:])
        }
        for target, place in self._numbered_links:
            if headings := unsettled.get(_name(target)):
                first, second = headings[:2]
                message = (
                    f"{len(headings)} headings answer to {quoted(target)}, "
                    f"and this leads to the first, on page {first.page}"
                )
                hint = (
                    f"write #{second.id} for the next, on page {second.page}; or put {{id: my-name}} after the one "
                    "that you mean, and link to #my-name"
                )
                problems.warning(_at(target, place), message, hint)


def _has_links(paragraph: Paragraph) -> bool:
    return any(span.link for span in paragraph.spans)


def _name(target: str) -> str:
    return slug(unquote(target[1:]))


def _at(target: str, place: Place) -> Place:
    """Narrow a place to the link's target, if that is on its line."""
    line = "".join(place.file.lines[place.line - 1 : place.line])
    if target not in line:
        return place
    return place._replace(column=line.index(target) + 1, length=len(target))
