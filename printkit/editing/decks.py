"""Adding, copying, renaming, moving and deleting components, and turning a spreadsheet into YAML."""

import re
from pathlib import Path

from printkit.base.problems import Problems
from printkit.base.refusals import Refusal
from printkit.components import COMPONENT_KINDS, kind_called
from printkit.content.components.sheet_keys import parse_header_row
from printkit.content.game_folder import game_file
from printkit.content.model import Game, own_components
from printkit.content.nested.needs import needs_of
from printkit.content.records import OWN_KEYS, field_key
from printkit.content.richtext.cell_looks import as_markup
from printkit.editing.deck_files import DeckFiles
from printkit.editing.folder import Changes
from printkit.editing.renames import follow_deck
from printkit.editing.respelling import Respelling
from printkit.source.nodes import Plain, Scalar, plain
from printkit.source.read import read_rows
from printkit.source.splicing.tree_text import TreeText

_LONGEST_STEM = 60


def file_stem(title: str) -> str:
    without_apostrophes = re.sub("['’]", "", title.casefold())
    stem = re.sub(r"[\W_]+", "-", without_apostrophes).strip("-")[:_LONGEST_STEM]
    if not stem:
        raise Refusal("a name needs a letter or a digit in it")
    return stem


def game_settings(game: Game, changes: Changes) -> TreeText:
    path = game_file(game.folder)
    if path is None:
        return changes.tree("game.yaml")
    return changes.tree(changes.folder.name_of(path))


def add_deck(game: Game, changes: Changes, title: str, key: str) -> str:
    if key not in COMPONENT_KINDS or not kind_called(key).label:
        raise Refusal(f'"{key}" is not a kind of component')
    kind = kind_called(key)
    file = changes.free_name("", file_stem(title), ".yaml")
    changes.tree(file).put(("title",), title.strip())
    changes.tree(file).put((kind.plural,), [dict(kind.first_entry)])
    return _listed(game, changes, file)


def copy_deck(deck: DeckFiles) -> str:
    changes = deck.changes
    text = deck.settings.text
    file = changes.free_name("", f"{deck.component.name}-copy", ".yaml")
    changes.write(file, changes.saved(deck.file).encoded(text))
    changes.tree(file).put(("title",), f"{deck.component.title} copy")
    if deck.data_file != deck.file and not deck.why_read_only:
        data = Path(deck.data_file)
        folder = f"{data.parent.as_posix()}/".removeprefix("./")
        copy = changes.free_name(folder, f"{data.stem}-data", data.suffix)
        changes.write(copy, changes.read(deck.data_file))
        changes.tree(file).put((deck.component.kind.plural,), copy)
    return _listed(deck.game, changes, file)


def delete_deck(deck: DeckFiles) -> None:
    """Delete a component's YAML file. Its spreadsheet and its pictures are left where they are."""
    if len(own_components(deck.game)) < 2:
        raise Refusal("a game needs at least one component", "add another first")
    if deck.has_yaml:
        deck.changes.write(deck.file, None)
    settings = game_settings(deck.game, deck.changes)
    names = settings.get(("components",))
    if isinstance(names, list):
        settings.put(("components",), [name for name in names if name != deck.component.name])


def move_deck(deck: DeckFiles, step: int) -> None:
    name = deck.component.name
    printed = [component.name for component in deck.game.components if component.kind.has_own_file]
    if name not in printed:
        raise Refusal("this table is not printed, so it has no place in the order")
    settings = game_settings(deck.game, deck.changes)
    listed = settings.get(("components",))
    if not isinstance(listed, list):
        listed = []
    names: list[Plain] = [*listed, *(other for other in printed if other not in listed)]
    settings.put(("components",), names)
    position = names.index(name)
    settings.move(("components",), position, position + step)


def rename_deck(deck: DeckFiles, title: str) -> str:
    """Give a component a title, and name its file after that. Whatever names it follows. Give its new name."""
    changes = deck.changes
    stem = file_stem(title)
    if stem == deck.component.name or not field_key(stem).isidentifier():  # which no expression could spell
        deck.settings.put(("title",), title.strip())
        return deck.component.name
    suffix = Path(deck.file).suffix if deck.has_yaml else ".yaml"
    file = changes.free_name("", stem, suffix)
    name = Path(file).stem
    respelling = Respelling(deck.game, changes)
    follow_deck(respelling, deck.component, name)
    respelling.write()
    deck.settings.put(("title",), title.strip())
    changes.write(file, changes.read(deck.file))
    changes.write(deck.file, None)
    return name


def become_yaml(deck: DeckFiles) -> None:
    """Move the rows into the deck's YAML file. The spreadsheet is left where it is."""
    if "written_for" in deck.component.typed.keys:
        _become_yaml_from_a_tool(deck)
        return
    sheet = deck.component.typed.keys.get("worksheet")
    if not isinstance(sheet, Scalar):
        sheet = None
    problems = Problems()
    encoding = deck.changes.encodings.get(deck.data_file, deck.game.encoding)
    root = deck.changes.folder.root
    typed = deck.component.typed.keys
    needs = needs_of(typed, root)
    stated = typed.get("header_row")
    header_row = parse_header_row(stated.text) if isinstance(stated, Scalar) else None
    rows = read_rows(root / deck.data_file, problems, sheet, encoding, deck.game.language, None, needs, header_row)
    if rows is None or problems.has_errors:
        raise Refusal(f"{deck.data_file} has errors", "mend them first")
    deck.keep_guesses()
    if deck.component.template and "template" not in typed:  # which the shape of the data chose
        deck.settings.put(("template",), deck.component.template.text)
    list_key = deck.component.kind.plural
    if header_row is not None and deck.renames:  # by their headers, where it had their letters
        deck.settings.put(("rename",), dict(deck.renames))
    for key in ("worksheet", "header_row", "pull", "encoding", list_key):
        deck.settings.put((key,), None)
    deck.settings.put((list_key,), plain(rows, as_markup))


def _become_yaml_from_a_tool(deck: DeckFiles) -> None:
    """Write the entries as they have been read and renamed, with the keys that the tool's description gave the deck."""
    component = deck.component
    list_key = component.kind.plural
    for key in ("written_for", "rename", "worksheet", "pull", "encoding", list_key):
        deck.settings.put((key,), None)
    for key in ("template", "size", "overflow"):
        if key in component.typed.keys:
            deck.settings.put((key,), plain(component.typed.keys[key]))
    entries = component.typed.entries
    unprinted = {key for entry in entries for key in entry.values} - {*component.fields, *OWN_KEYS}
    deck.settings.put(("leave_out",), [*sorted(unprinted)] or None)
    deck.settings.put((list_key,), [plain(entry, as_markup) for entry in entries])


def _listed(game: Game, changes: Changes, file: str) -> str:
    """Add a new file's component to the game's list, if it keeps one. Give the component's name."""
    settings = game_settings(game, changes)
    name = Path(file).stem
    names = settings.get(("components",))
    if isinstance(names, list):
        settings.put(("components",), [*names, name])
    return name
