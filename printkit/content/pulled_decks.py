"""The components whose data file comes from a Google Sheet. They are found without it, since it may not be there."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit.base.file_names import folded, on_disk
from printkit.base.files import Files
from printkit.base.languages import ENGLISH, parse_language
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.components.entries import data_file, stated_header_row
from printkit.content.components.kind import KindTable
from printkit.content.components.opening import OpenedComponent, open_component
from printkit.content.components.shaping import renamed
from printkit.content.game_folder import component_files, game_file, is_component
from printkit.content.keys import Keys
from printkit.source.decoding import code_page_of, parse_encoding
from printkit.source.formats import YAML_SUFFIXES
from printkit.source.nodes import Scalar, Series, Table
from printkit.source.read import read_rows, read_yaml


class PulledDeck(NamedTuple):
    name: str
    file: Path  # its data file, as the deck names it
    address: str  # as the user copied it
    place: Place  # of the address
    encoding: str | None  # of the data file, if that is not Unicode
    worksheet: Scalar | None
    renames: dict[str, Scalar]
    header_row: int | None

    @property
    def real_file(self) -> Path:
        return Path(os.path.realpath(self.file))

    def rows_in(self, file: Path, problems: Problems, encoding: str | None = None) -> Series | None:
        """Read a version of its data file, with the columns called what the deck calls them."""
        rows = read_rows(file, problems, self.worksheet, encoding, header_row=self.header_row)
        if rows is None:
            return None
        return renamed(rows, self.renames, Problems())  # a column that has gone is for a build to report


def pulled_decks(game: Path, kinds: KindTable, problems: Problems) -> Iterator[PulledDeck]:
    """Find each component that has a `pull`, in a game's folder or in its one file."""
    if game.is_dir():
        folder = game
        paths = component_files(folder, (), None)
    else:
        folder = game.parent
        paths = [game]
    encoding = _usual_encoding(folder)
    for path in paths:
        if path.suffix.lower() not in YAML_SUFFIXES:
            continue
        node = read_yaml(path, problems, encoding)
        if isinstance(node, Table) and is_component(node, kinds) and "pull" in node.values:
            with problems.catching(node.values["pull"].place):
                yield _pulled_deck(open_component(path, node, kinds, problems), encoding)


def _usual_encoding(folder: Path) -> str | None:
    """Give the old encoding that goes with the game's language. Faults in game.yaml are for a build to report."""
    language = ENGLISH
    path = game_file(folder)
    node = None
    if path:
        node = read_yaml(path, Problems())
    if node:
        keys = Keys(node, ["language"], "game.yaml", Problems(), node.place)
        language = keys.parsed("language", parse_language, ENGLISH)
    return code_page_of(language.base)


def _pulled_deck(opened: OpenedComponent, encoding: str | None) -> PulledDeck:
    path, kind, keys = opened
    key = kind.plural
    named = data_file(keys, key)
    if not named:
        raise Fault(f'"pull" is for a data file, but {key} names none', f"write {key}: {key}.csv")
    name = named.text.strip().replace("\\", "/").replace("\0", "")
    file = on_disk(path.parent / name, folded)
    if not Files([path.parent]).allows(file):
        raise Fault("pull writes only inside the game's folder", place=named.place)
    renames = {theirs: ours for theirs, ours in keys.entries("rename").values.items() if isinstance(ours, Scalar)}
    return PulledDeck(
        name=path.stem,
        file=file,
        address=keys.text("pull"),
        place=keys.table.values["pull"].place,
        encoding=keys.parsed("encoding", parse_encoding, encoding),
        worksheet=keys.scalar("worksheet"),
        renames=renames,
        header_row=stated_header_row(keys),
    )
