"""Finding template files: the game's own, then the project's, then the built-in ones."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from printkit.base.context import Context
from printkit.base.file_names import Listing, composed, folded, listing_of, on_disk
from printkit.base.folders import BUILT_IN_TEMPLATES, template_folders
from printkit.base.known_names import KnownNames, suggest
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import TEMPLATE_NAMES
from printkit.content.components.garbled import check_garbled
from printkit.content.keys import Keys
from printkit.content.richtext.wording import quoted
from printkit.source.formats import YAML_SUFFIXES, without_yaml_suffix, yaml_files
from printkit.source.read import read_yaml

TEMPLATE_KEYS = {
    "printkit": "The format's version: 1.",
    "drawn_for": "The card size that its lengths suit; on any other they are scaled.",
    "params": "Values that whoever uses it may give, and their defaults.",
    "let": "Names for values.",
    "theme": "The fonts, colours and pattern that it has unless the game's theme gives others.",
    "front": "The front of a card or a tuck box.",
    "back": "The back of a card or a tuck box.",
    "side": "Each long side of a tuck box, lying down.",
    "end": "The lid and the bottom of a tuck box.",
    "flap": "Each of the flaps that a closed tuck box hides.",
    "page": "What every page of a sheet has on it, around a slot for the body.",
    "body": "A sheet's contents, which flow over its pages.",
    "cover": "A booklet's first page, drawn right to its edges.",
    "back_cover": "A booklet's last page, drawn right to its edges.",
    "spare": "The body of each page that is added to fill a folded booklet's last sheet.",
    "box": "What it draws when it is used as a part.",
    "tile": "One tile of a pattern.",
    "parts": "Parts for this file alone, each with params and a box.",
}
PART_KEYS = ("params", "let", "box")


@dataclass(frozen=True, eq=False)
class TemplateFile:
    name: str
    keys: Keys
    rank: int  # which of the folders it was found in
    parent: "TemplateFile | None" = None  # the file that a local part is written in


class _Located(NamedTuple):
    path: Path
    rank: int


def bare_name(typed: str) -> str:
    """Give a template's name, which may have been typed as its file's, as in templates/spell.yaml."""
    path = typed.strip().replace("\\", "/")
    return composed(without_yaml_suffix(path.removeprefix("templates/")))


def templates_in(folder: Path) -> dict[str, Path]:
    """Find the template files in and below a folder, by the names that a deck would give them."""
    found = {}
    for path in yaml_files(folder, "**/*"):
        name = path.relative_to(folder).with_suffix("").as_posix()
        found[composed(name)] = path
    return found


class TemplateLibrary:
    def __init__(self, game_folder: Path, context: Context) -> None:
        self._folders = template_folders(game_folder)
        self._context = context
        self._files = context.files
        self._problems = context.problems
        self._listing = cache(listing_of)
        self._offered: dict[tuple[str, TemplateFile | None], KnownNames] = {}
        self._local: dict[tuple[TemplateFile, str], TemplateFile] = {}
        self.sources: set[SourceFile] = set()
        self.built_in: set[SourceFile] = set()  # the user did not write these, so no message points at them
        self.faulty: set[SourceFile] = set()  # what these draw is not what was meant

    def find(self, name: str, place: Place, user: TemplateFile | None = None) -> TemplateFile:
        """Find the template that `user` names. One that uses its own name gets the one that it overrides."""
        return self._context.memo.get(self, ("asked for", name, user), lambda: self._find(name, place, user))

    def _find(self, name: str, place: Place, user: TemplateFile | None) -> TemplateFile:
        home = user and (user.parent or user)
        if home and name in home.keys.entries("parts").values:
            return self._local_part(home, name)
        name = bare_name(name)
        self._context.log.reads.add(TEMPLATE_NAMES)
        first = 0
        if home and folded(home.name) == folded(name):
            first = home.rank + 1
        located = self._nearest(name, first)
        if located is None and home and first:
            return home
        if located is None:
            spelled = self._every_name.spelling_of(name, folded)
            if spelled != name:
                return self._find(spelled, place, user)
            raise self._unknown(name, home, place)
        if found := self._context.memo.get(self, ("read", name, first), lambda: self._read(name, located, place)):
            return found
        raise AlreadyReported

    def is_built_in(self, typed: str) -> bool:
        """Tell whether a name leads to a built-in template, and not to one of the user's."""
        name = bare_name(typed)
        located = self._nearest(name, 0) or self._locate(name, 0, folded)
        return located is not None and self._folders[located.rank] == BUILT_IN_TEMPLATES

    def _unknown(self, name: str, home: TemplateFile | None, place: Place) -> Fault:
        folder, _, short = name.rpartition("/")
        known = self._names_to_offer(folder, home)
        hint = suggest(short, known, most=24) or f"add a file templates/{name}.yaml"
        if folder == "patterns":
            return Fault(f"there is no pattern called {quoted(short)}", hint, place)
        return Fault(f"there is no template called {quoted(name)}", hint, place)

    def _names_to_offer(self, folder: str, home: TemplateFile | None) -> KnownNames:
        if (folder, home) not in self._offered:
            local = list(home.keys.entries("parts").values) if home else []
            self._offered[folder, home] = KnownNames(local + self._names_by_folder.get(folder, []))
        return self._offered[folder, home]

    def names(self) -> list[str]:
        names: set[str] = set()
        for folder in filter(self._files.allows, self._folders):
            names.update(templates_in(folder))
        return sorted(names)

    @cached_property
    def _every_name(self) -> Listing:
        return Listing(self.names())

    @cached_property
    def _names_by_folder(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self._every_name:
            folder, _, short = name.rpartition("/")
            names.setdefault(folder, []).append(short)
        return names

    def _locate(self, name: str, first: int, key: Callable[[str], str] = composed) -> _Located | None:
        for rank, folder in list(enumerate(self._folders))[first:]:
            for suffix in YAML_SUFFIXES:
                path = folder / f"{name}{suffix}"
                if key is folded or not name.isascii():
                    path = on_disk(path, key, self._listing)
                if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an over-long name
                    return _Located(path, rank)
        return None

    def _nearest(self, name: str, first: int) -> _Located | None:
        """Locate the file, or a nearer one in another letter case, which is what Windows and macOS would open."""
        located = self._locate(name, first)
        if located and located.rank > first:
            nearer = self._locate(name, first, folded)
            if nearer and nearer.rank < located.rank and self._files.allows(nearer.path):
                return nearer
        return located

    def _read(self, name: str, located: _Located, place: Place) -> TemplateFile | None:
        path, rank = located
        mark = self._problems.reports
        with self._problems.catching(place):
            if node := read_yaml(self._files.admit(path), self._problems, memo=self._context.memo):
                check_garbled(node, self._problems)
                self._files.note_source(node.place.file)
                self.sources.add(node.place.file)
                keys = Keys(node, TEMPLATE_KEYS, "a template", self._problems, node.place)
                keys.check_version()
                if self._folders[rank] == BUILT_IN_TEMPLATES:
                    self.built_in.add(node.place.file)
                if self._problems.has_errors_since(mark):
                    self.faulty.add(node.place.file)
                return TemplateFile(name, keys, rank)
        return None

    def _local_part(self, home: TemplateFile, name: str) -> TemplateFile:
        if (home, name) not in self._local:
            node = home.keys.entries("parts").values[name]
            keys = Keys(node, PART_KEYS, "a part", self._problems, node.place)
            self._local[home, name] = TemplateFile(name, keys, home.rank, home)
        return self._local[home, name]
