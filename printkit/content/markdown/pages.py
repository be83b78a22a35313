"""The files of a book, with what each says of itself, and the addresses by which they link to one another."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from printkit.base.file_names import composed, folded
from printkit.base.places import MarkdownSource
from printkit.content.markdown.folder import absolute, ends_with, nearest_first, steps_of

INDEX_NAMES = ("index", "_index", "readme", "home")  # of the file that stands for its folder, the likeliest first
NOTION_ID = re.compile(r"[ -]([0-9a-f]{32})(?:_all)?$")
_NUMBER = re.compile(r"(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,3}(?=[-_.)]| - )|0[0-9]{1,2}(?= ))[-_.) ]+(?![0-9.])(?=.)")
_PAGE_ENDING = re.compile(r"\.(?:md|markdown|html?)$")
_ANY_FOLDER = re.compile(r"_?(?:docs?|md|markdown|src|source|content|pages|wiki|assets|text|chapters|[a-z]{2})")
_SETTING = re.compile(r"([\w-]+)(?::| *=) *(.*)")


class BookPage(NamedTuple):
    path: Path  # from the root
    source: MarkdownSource
    settings: Mapping[str, list[str]]  # in its front matter

    def setting(self, *keys: str) -> str:
        """Give the first of these settings that it has."""
        for key in keys:
            if self.settings.get(key):
                return self.settings[key][0]
        return ""

    @property
    def name(self) -> str:
        """What it is called, if it has no heading to say so."""
        if folded(self.path.stem) in INDEX_NAMES:
            return self.setting("title") or title_from_name(self.path.parent.name)
        return self.setting("title") or title_from_name(self.path.stem)


def title_from_name(name: str) -> str:
    """Make a title of a file's or a folder's name, without the number that orders it or the id that Notion adds."""
    name = NOTION_ID.sub("", composed(name)).removesuffix(".docx")  # which Google Docs keeps
    if number := _NUMBER.match(name):
        name = name[number.end() :]
    if " " in name:
        return name
    if number:  # so it is a chapter's, and no game's own spelling
        name = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z]{2})", "-", name)
    return " ".join(word[:1].upper() + word[1:] for word in re.split("[-_]+", name)).strip() or name


def title_of_folder(folder: Path) -> str:
    """Make a title of a folder's name, or of the nearest one above it that says more than "docs" does."""
    for named in (folder, *folder.parents):
        if named.name and not _ANY_FOLDER.fullmatch(folded(named.name)):
            return title_from_name(named.name)
    return title_from_name(folder.name)


def settings_in(lines: Sequence[str]) -> dict[str, list[str]]:
    """Read the plain settings and lists at the top of a file. Those of other programs need not be sound YAML."""
    lines = list(dropwhile(lambda line: not line, lines))
    if not lines or lines[0].strip() not in ("---", "+++"):
        return {}
    settings: dict[str, list[str]] = {}
    values: list[str] = []
    for line in lines[1:]:
        if line.rstrip() in ("---", "...", "+++"):
            return settings
        typed = []
        if setting := _SETTING.fullmatch(line.rstrip()):
            values = settings.setdefault(setting[1].lower(), [])
            typed = [setting[2]]
            if setting[2].startswith("[") and setting[2].endswith("]"):
                typed = setting[2][1:-1].split(",")
        elif line.lstrip().startswith("- "):
            typed = [line.lstrip()[2:]]
        values += [_unquoted(value) for value in typed if value.strip(" >|-")]
    return {}


def _unquoted(typed: str) -> str:
    typed = typed.strip()
    if typed[0] in "\"'" and typed.endswith(typed[0]):
        return typed[1:-1]
    return typed.partition(" #")[0].strip()


def _address_steps(address: Path | str) -> tuple[str, ...]:
    """Give the steps of a page's address, which a site may write without its ending, or as its folder."""
    *folders, last = steps_of(address) or ("",)
    last = _PAGE_ENDING.sub("", last)
    if last in INDEX_NAMES[:-1]:
        return tuple(folders)
    return (*folders, last)


class PageFinder:
    """Finds the page that a link names."""

    def __init__(self, pages: Iterable[BookPage], top: Path) -> None:
        self._by_path: dict[tuple[str, ...], BookPage] = {}
        self._by_address: dict[tuple[str, ...], BookPage] = {}
        self._by_last_step: dict[str, dict[Path, BookPage]] = {}
        self._by_other_name: dict[tuple[str, ...], BookPage] = {}
        self._top = top
        for page in pages:
            steps = _address_steps(page.path)
            self._by_path[steps_of(page.path)] = page
            self._by_address.setdefault(steps, page)
            self._by_last_step.setdefault("".join(steps[-1:]), {})[page.path] = page
            for name in _other_names(page):
                self._by_other_name.setdefault(_address_steps(name), page)

    def at(self, address: str, start: Path) -> BookPage | None:
        """Find the page at an address, which counts from the folder `start`, or after a slash from a site's root."""
        if "\0" in address:
            return None
        is_rooted = address.startswith("/")
        path = absolute(self._top / address.lstrip("/") if is_rooted else start / address)
        if page := self._by_path.get(steps_of(path)) or self._by_address.get(_address_steps(path)):
            return page
        if ".." in address and address.lower().endswith(".md"):  # which is another file, wherever it is
            return None
        return self.called(address, start)

    def called(self, name: str, start: Path) -> BookPage | None:
        """Find the nearest page whose address ends so, or the one that has this for another name."""
        steps = _address_steps(name)
        if not steps:
            return self._by_address.get(_address_steps(start)) if name.strip("./") else None
        namesakes = self._by_last_step.get(steps[-1], {})
        paths = [path for path in namesakes if ends_with(_address_steps(path), steps)]
        if paths:
            return namesakes[nearest_first(paths, start)[0]]
        return self._by_other_name.get(steps)

    def in_notion(self, address: str) -> BookPage | None:
        """Find the exported page that a web address of Notion's leads to."""
        found = re.match(r"https://[\w.]*notion\.(?:so|site)/[^?#]*([0-9a-f]{32})", address)
        return self._by_other_name.get((found[1],)) if found else None


def _other_names(page: BookPage) -> list[str]:
    stem = page.path.stem
    names = [stem.replace("-", " ")]  # as GitHub's wiki has it
    if number := _NUMBER.match(stem):
        names.append(stem[number.end() :])
    if notion_id := NOTION_ID.search(stem):
        names += [notion_id[1], stem[: notion_id.start()], stem.removesuffix("_all") + page.path.suffix]
    for key in ("permalink", "slug", "aliases", "alias", "redirect_from"):
        names += page.settings.get(key, ())
    return names
