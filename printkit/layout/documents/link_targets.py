"""The names that a book's headings answer to, as each of the programs that show Markdown would name them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple
from unicodedata import combining, normalize
from urllib.parse import unquote

from printkit.layout.kinds.bookmark import slug
from printkit.source.formats import MARKDOWN_SUFFIXES

_PAGE = re.compile("page-([0-9]{1,9})")
_SITE_PREFIXES = ("user-content-", "markdown-header-")  # GitHub's and Bitbucket's


class LinkEnd(NamedTuple):
    """A heading, an anchor or a page that a link can lead to."""

    id: str  # unique in the book
    page: int
    name: str = ""  # that it asked for, which others may share
    words: str = ""  # of a heading, before any translation
    file: str = ""  # that it is typed in, from the game's folder


class LinkAddress(NamedTuple):
    """A link's target. In a book of several files it is written #FILE#NAME."""

    file: str
    fragment: str

    @property
    def name(self) -> str:
        return slug(unquote(self.fragment))


def address_of(target: str) -> LinkAddress:
    file, _, fragment = target[1:].partition("#")
    if "#" in target[1:] and file.lower().endswith((*MARKDOWN_SUFFIXES, ".csv")):
        return LinkAddress(unquote(file), fragment)
    return LinkAddress("", target[1:])


class _Names:
    """The places that links can end at in a book, or in one of its files, by their names."""

    def __init__(self, ends: Sequence[LinkEnd]) -> None:
        self.ends = ends

    def answering(self, address: LinkAddress) -> list[LinkEnd]:
        if address.name in self._exact:
            return self._exact[address.name]
        loose = _hyphenated(address.name)
        for prefix in _SITE_PREFIXES:
            loose = loose.removeprefix(prefix)
        return self._loose.get(loose, [])

    @cached_property
    def _exact(self) -> dict[str, list[LinkEnd]]:
        """By GitHub's names, where a second heading of one name is also name-1."""
        found: dict[str, list[LinkEnd]] = {}
        uses: Counter[str] = Counter()
        for end in self.ends:
            for name in {end.name, unique_name(end.name, uses)}:
                found.setdefault(name, []).append(end)
        return found

    @cached_property
    def _loose(self) -> dict[str, list[LinkEnd]]:
        found: dict[str, list[LinkEnd]] = {}
        for end in self.ends:
            for name in _other_names(end.words) | {_hyphenated(end.name)}:
                namesakes = found.setdefault(name, [])
                if namesakes:
                    found.setdefault(f"{name}-{len(namesakes)}", []).append(end)
                namesakes.append(end)
        found.pop("", None)
        return found


class LinkTargets:
    """Finds where links lead in one layout of a book."""

    def __init__(self, ends: Sequence[LinkEnd], page_count: int, titles: Iterable[str]) -> None:
        """A link to one of the `titles` leads to the first page."""
        self._page_count = page_count
        self._in_book = _Names(ends)
        by_file: dict[str, list[LinkEnd]] = {}
        for end in ends:
            by_file.setdefault(end.file, []).append(end)
        self._in_file = {file: _Names(own) for file, own in by_file.items()}
        self._first_page = LinkEnd("page-1", 1)
        self._names_of_the_top = {"", "top"}
        for title in titles:
            self._names_of_the_top |= _other_names(title)

    def answering(self, target: str) -> list[LinkEnd]:
        """List all that a link could mean. It leads to the first."""
        address = address_of(target)
        if address.file and address.file in self._in_file:
            in_file = self._in_file[address.file]
            if found := in_file.answering(address):
                return found
            if address.name in ("", "top"):
                return [in_file.ends[0]]
        if found := self._in_book.answering(address):
            return found
        page = _PAGE.fullmatch(address.name)
        if page and 0 < int(page[1]) <= self._page_count:
            return [LinkEnd(f"page-{int(page[1])}", int(page[1]))]
        if _hyphenated(address.name) in self._names_of_the_top:
            return [self._first_page]
        return []


def unique_name(wanted: str, uses: Counter[str]) -> str:
    """Number a name that has been used, as GitHub does, and count the result among the `uses`."""
    name = wanted
    while name in uses:
        uses[wanted] += 1
        name = f"{wanted}-{uses[wanted]}"
    uses[name] = 0
    return name


def _other_names(words: str) -> set[str]:
    """Give a heading's names in other programs, each with single hyphens between its words."""
    # Some drop punctuation, and others make a hyphen of it.
    names = {slug(words), re.sub(r"\W", "-", normalize("NFC", words).lower())}
    # Pandoc and kramdown start at the first letter.
    names |= {re.sub(r"^[\W\d_]+", "", name) for name in names}
    # Some drop accents, and others drop the letters that have them.
    for name in list(names):
        names.add("".join(letter for letter in normalize("NFD", name) if not combining(letter)))
        names.add(name.encode("ascii", "ignore").decode())
    return set(map(_hyphenated, names))


def _hyphenated(name: str) -> str:
    return re.sub("[-_]+", "-", name).strip("-")
