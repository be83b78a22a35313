"""Adding, copying, renaming, moving and deleting components, and turning a spreadsheet into YAML."""

import re
from pathlib import Path

from printkit.base.problems import Problems
from printkit.base.refusals import Refusal
from printkit.components import COMPONENT_KINDS, kind_called
from printkit.content.game_folder import game_file
from printkit.content.model import Game
from printkit.content.records import field_key
from printkit.content.richtext.cell_looks import as_markup
from printkit.editing.deck_files import DeckFiles
from printkit.editing.folder import Changes
from printkit.editing.mentions import expressions_in
from printkit.editing.renames import (
    components_of,
    in_expressions,
    rewrite_markdown,
    rewrite_pictures_of_cards,
    rewrite_values,
    source_files,
)
from printkit.source.nodes import Route, Scalar, plain
from printkit.source.read import read_rows
from printkit.source.splicing.tree_text import TreeText


def file_stem(title: str) -> str:
    stem = re.sub(r"[\W_]+", "-", title.casefold().replace("'", "").replace("’", "")).strip("-")[:60]
    if not stem:
        raise Refusal("a name needs a letter or a digit in it")
    return stem


def game_settings(game: Game, changes: Changes) -> TreeText:
    path = game_file(game.folder)
    return changes.tree(changes.folder.name_of(path) if path else "game.yaml")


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
        copy = changes.free_name(f"{data.parent.as_posix()}/".removeprefix("./"), f"{data.stem}-data", data.suffix)
        changes.write(copy, changes.read(deck.data_file))
        changes.tree(file).put((deck.component.kind.plural,), copy)
    return _listed(deck.game, changes, file)


def delete_deck(deck: DeckFiles) -> None:
    """Its spreadsheet and its pictures are left where they are."""
    if len(components_of(deck.game)) < 2:
        raise Refusal("a game needs at least one component", "add another first")
    if deck.has_yaml:
        deck.changes.write(deck.file, None)
    settings = game_settings(deck.game, deck.changes)
    if isinstance(names := settings.get(("components",)), list):
        settings.put(("components",), [name for name in names if name != deck.component.name])


def move_deck(deck: DeckFiles, step: int) -> None:
    settings = game_settings(deck.game, deck.changes)
    name = deck.component.name
    listed = settings.get(("components",))
    names = listed if isinstance(listed, list) else []
    printed = [one.name for one in components_of(deck.game) if one not in deck.game.data]
    if name not in printed:
        raise Refusal("this table is not printed, so it has no place in the order")
    names = [*names, *(one for one in printed if one not in names)]
    settings.put(("components",), names)
    settings.move(("components",), names.index(name), names.index(name) + step)


def rename_deck(deck: DeckFiles, title: str) -> str:
    """The file is named after the title, and whatever names the deck follows."""
    changes = deck.changes
    old = deck.component.name
    deck.settings.put(("title",), title.strip())
    if file_stem(title) == old or not field_key(file_stem(title)).isidentifier():
        return old
    file = changes.free_name("", file_stem(title), Path(deck.file).suffix)
    new = Path(file).stem
    # After a dot it is a field, and after a bar a filter. "cards" in a component's own expressions is its own list.
    word = re.compile(rf"(\|\s*)?(?<![\w.]){re.escape(field_key(old))}\b(?!\s*[=(](?!=))")
    by_key = re.compile(rf"""(\bcomponents\[\s*['"]){re.escape(old)}(?=['"])""")
    texts = (changes.saved(name).text for name in source_files(changes))
    naming = {param for text in texts for param in re.findall(r"\bcomponents\[\s*(\w+)\s*\]", text)}
    is_own_list = old in ("cards", "tokens", "rows", "sections")

    def code(text: str) -> str:
        return word.sub(lambda found: found[0] if found[1] else field_key(new), text)

    def rewritten(route: Route, text: str) -> str:
        for start, end in reversed(expressions_in(route, text)):
            text = text[:start] + by_key.sub(lambda found: found[1] + new, text[start:end]) + text[end:]
        return text if is_own_list and not is_game else in_expressions(route, text, code)

    def value(route: Route, text: str) -> str:
        is_name = route[0] == "components" or route[-1] in ("to", "table", "in") or route[-2:-1] == ("in",)
        is_name = is_name or (route[-2:-1] in (("with",), ("params",)) and route[-1] in naming)
        if is_name and field_key(text) == field_key(old) and route[0] not in ("cards", "tokens", "rows"):
            return new
        return rewritten(route, text)

    for name in source_files(changes):
        is_game = Path(name).stem.lower() == "game"
        rewrite_values(changes, [name], old, value)
    is_game = False
    rewrite_markdown(changes, lambda text: rewritten((), text))
    rewrite_pictures_of_cards(changes, old, None, new)
    changes.write(file, changes.read(deck.file))
    changes.write(deck.file, None)
    return new


def become_yaml(deck: DeckFiles) -> None:
    """The rows move into the deck's YAML file. The spreadsheet is left where it is."""
    sheet = deck.keys.get("worksheet")
    problems = Problems()
    chosen = Scalar(sheet, deck.component.place) if isinstance(sheet, str) else None
    path = deck.changes.folder.root / deck.data_file
    rows = read_rows(
        path, problems, chosen, deck.changes.encodings.get(deck.data_file, deck.game.encoding), deck.game.language
    )
    if rows is None or problems.has_errors:
        raise Refusal(f"{deck.data_file} has errors", "mend them first")
    if "rename" not in deck.keys and deck.renames:  # headers are guessed at only in a data file
        deck.settings.put(("rename",), dict(deck.renames))
    for key in ("worksheet", "pull", "encoding", deck.component.kind.plural):
        deck.settings.put((key,), None)
    deck.settings.put((deck.component.kind.plural,), plain(rows, as_markup))


def _listed(game: Game, changes: Changes, file: str) -> str:
    settings = game_settings(game, changes)
    name = Path(file).stem
    if isinstance(names := settings.get(("components",)), list):
        settings.put(("components",), [*names, name])
    return name
