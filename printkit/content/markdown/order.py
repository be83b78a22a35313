"""The order in which a folder's Markdown files make a book, and which of them are no part of it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from printkit.base.file_names import folded
from printkit.content.markdown.pages import INDEX_NAMES, NOTION_ID, BookPage, PageFinder, title_from_name

NAVIGATION = ("SUMMARY.md", "_sidebar.md", "mkdocs.yml", "mkdocs.yaml", "_quarto.yml", "_toc.yml")
_PAPERWORK = re.compile(
    r"(?:licen[cs]e|copying|changelog|contributing|code[-_]of[-_]conduct|pull_request_template|issue_template)"
    r"(?:[-_.].*)?|security|todo|404|claude|agents|_(?:sidebar|navbar|footer|header|coverpage)|.*\.excalidraw"
)
_LANGUAGE = r"[a-z]{2}(?:[-_][A-Za-z]{2,4})?"
_WORKING_FOLDERS = (
    *("_includes", "_layouts", "_templates", "templates", "vendor", "versions"),
    *("_drafts", "drafts", "_private", "private"),
)
_ORDER_KEYS = ("nav_order", "order", "weight", "sidebar_position", "position", "chapter")
_OPENINGS = ("intro", "preface", "foreword", "prologue", "overview", "welcome", "einleitung", "vorwort")
_ENDINGS = ("appendi", "glossar", "credits", "anhang", "annex", "apéndice")
_LINK = re.compile(r"\]\(<?([^()<>#\n]{1,400})|\[\[([^\[\]|#\\\n]{1,200})|href=\"([^\"#\n]{1,400})")
_IN_A_MENU = re.compile(r"(?m)[:-] +[\"']?([^:\"'\n]{1,200}\.md)")
_LISTED = re.compile(r"[\s>]*(?:[-*+|#]|[0-9]+[.)]|!?\[)")


class Chapter(NamedTuple):
    """A page in its place in the book. A folder that has no page of its own has only a title."""

    page: BookPage | None
    depth: int
    title: str = ""


class _FolderEntry(NamedTuple):
    """A file, or a folder with any file that stands for it."""

    name: str
    page: BookPage | None
    inside: Sequence[BookPage] = ()


def is_paperwork(path: Path, folder: Path) -> bool:
    """Tell whether a file is about the project, or is for a program, and is not for a book's reader."""
    *folders, _ = path.relative_to(folder).parts
    if any(folded(name) in _WORKING_FOLDERS for name in folders):
        return True
    return path.name == "SUMMARY.md" or _PAPERWORK.fullmatch(folded(path.stem)) is not None


def without_translations(paths: Sequence[Path], folder: Path) -> list[Path]:
    """Leave out each folder such as en/ that has the book's own files again, in another language."""
    known = set(paths)
    copies: Counter[str] = Counter()
    for path in paths:
        first, *rest = path.relative_to(folder).parts
        if rest and re.fullmatch(_LANGUAGE, first) and folder.joinpath(*rest) in known:
            copies[first] += 1
    return [path for path in paths if copies[path.relative_to(folder).parts[0]] < 2]


def natural_key(name: str) -> list[str]:
    """Order names as a file manager does, with 2 before 10."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", folded(name)) if part]


def index_of(pages: Sequence[BookPage], folder: Path) -> BookPage | None:
    """Find the file that stands for a folder."""
    by_stem = {folded(page.path.stem): page for page in pages if page.path.parent == folder}
    return next((by_stem[stem] for stem in (*INDEX_NAMES, folded(folder.name)) if stem in by_stem), None)


class ChapterOrder:
    def __init__(self, pages: Sequence[BookPage], folder: Path, menu: str, menu_folder: Path) -> None:
        """`menu` is the text of the file from which a site makes its list of pages, if there is one."""
        self._pages = pages
        self._folder = folder
        self._finder = PageFinder(pages, folder)
        addresses = _addresses_in(menu) or _IN_A_MENU.findall(menu)
        self._in_menu = self._ranks(addresses, menu_folder)

    def chapters(self) -> list[Chapter]:
        """List the chapters. The first has the depth 0 if it stands for the whole book."""
        pages = self._pages
        folder = self._folder
        index = index_of(pages, folder)
        entries = _entries(pages, folder, index)
        # A folder that holds the whole book, as a site's docs does, is no chapter of it.
        while len(entries) == 1 and entries[0].inside and not (index and entries[0].page):
            folder /= entries[0].name
            index = entries[0].page or index
            entries = _entries(entries[0].inside, folder, index)
        chapters = [Chapter(index, 0)] if index else []
        return chapters + list(self._in_order(entries, folder, index, 1))

    def _in_order(
        self, entries: Sequence[_FolderEntry], folder: Path, index: BookPage | None, depth: int
    ) -> Iterator[Chapter]:
        entries = self._sorted(entries, index)
        children = _children_by_setting(entries)
        taken = {entry.name for listed in children.values() for entry in listed}
        for entry in entries:
            if entry.name in taken:
                continue
            yield Chapter(entry.page, depth, title_from_name(entry.name))
            if entry.inside:
                inner = folder / entry.name
                yield from self._in_order(_entries(entry.inside, inner, entry.page), inner, entry.page, depth + 1)
            if entry.name in children:
                yield from self._in_order(children[entry.name], folder, entry.page, depth + 1)

    def _sorted(self, entries: Sequence[_FolderEntry], index: BookPage | None) -> list[_FolderEntry]:
        """Go by a site's menu, or by an index that lists most of them, and then by their settings and names."""
        tops = {entry.page.setting("grand_parent") for entry in entries if entry.page}
        if index:
            tops.add(index.setting("title"))
        entries = sorted(entries, key=lambda entry: (_family(entry, tops), _own_order(entry)))
        rankings = [self._in_menu]
        if index:
            lines = index.source.file.lines
            for text in ("\n".join(filter(_LISTED.match, lines)), "\n".join(lines)):
                rankings.append(self._ranks(_addresses_in(text), index.path.parent))
        for ranks in rankings:
            firsts = {entry.name: _first_rank(entry, ranks) for entry in entries}
            listed = [rank for rank in firsts.values() if rank < len(ranks)]
            if 2 * len(listed) > len(entries) or (listed and ranks is self._in_menu):
                return sorted(entries, key=lambda entry: firsts[entry.name])
        return entries

    def _ranks(self, addresses: Sequence[str], start: Path) -> dict[Path, int]:
        ranks: dict[Path, int] = {}
        for address in addresses:
            if page := self._finder.at(address.strip(), start):
                ranks.setdefault(page.path, len(ranks))
        return ranks


def _addresses_in(text: str) -> list[str]:
    addresses = []
    for parts in _LINK.findall(re.sub(r"\{\{[^{}]{0,80}baseurl *\}\}", "", text)):
        address, _, _ = "".join(parts).partition(' "')
        addresses.append(unquote(address))
    return addresses


def _first_rank(entry: _FolderEntry, ranks: dict[Path, int]) -> int:
    pages = filter(None, (entry.page, *entry.inside))
    return min(ranks.get(page.path, len(ranks)) for page in pages)


def _entries(pages: Sequence[BookPage], folder: Path, index: BookPage | None) -> list[_FolderEntry]:
    """List what a folder holds. Notion and Obsidian put a folder's own page beside it, under the same name."""
    own: list[BookPage] = []
    inside: dict[str, list[BookPage]] = {}
    for page in pages:
        first, *rest = page.path.relative_to(folder).parts
        if rest:
            inside.setdefault(first, []).append(page)
        elif page is not index:
            own.append(page)
    entries = []
    for name, held in inside.items():
        beside = next((page for page in own if name in names_for_its_folder(page.path)), None)
        if beside:
            own.remove(beside)
        entries.append(_FolderEntry(name, beside or index_of(held, folder / name), held))
    return entries + [_FolderEntry(page.path.name, page) for page in own]


def names_for_its_folder(path: Path) -> tuple[str, str]:
    return path.stem.removesuffix("_all"), NOTION_ID.sub("", path.stem)


def _family(entry: _FolderEntry, tops: set[str]) -> str:
    """Name a page's parent, among whose children its number counts. Give nothing for a page at the top."""
    parent = entry.page.setting("parent") if entry.page else ""
    return "" if parent in tops else parent


def _own_order(entry: _FolderEntry) -> tuple[float, int, list[str]]:
    given = entry.page.setting(*_ORDER_KEYS) if entry.page else ""
    number = float(given) if re.fullmatch(r"-?[0-9]{1,9}(?:\.[0-9]{1,9})?", given) else float("inf")
    name = folded(entry.name).removesuffix(".md")
    part = 1
    if name.startswith(_OPENINGS):
        part = 0
    elif name.startswith(_ENDINGS):
        part = 2
    return number, part, natural_key(name)


def _children_by_setting(entries: Sequence[_FolderEntry]) -> dict[str, list[_FolderEntry]]:
    """Give each entry all those that name it, or one of those, as their parent, as Jekyll's pages do."""
    pages = {entry.name: entry.page for entry in entries if entry.page}
    by_title = {page.setting("title"): name for name, page in pages.items() if page.setting("title")}
    parents = {name: by_title.get(page.setting("parent")) for name, page in pages.items()}
    children: dict[str, list[_FolderEntry]] = {}
    for entry in entries:
        parent = parents.get(entry.name)
        grandparent = parents.get(parent or "")
        eldest = grandparent or parent
        if eldest and not parents.get(eldest):
            children.setdefault(eldest, []).append(entry)
    return children
