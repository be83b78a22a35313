"""Which template file draws a deck, and making a built-in one the game's own."""

from pathlib import Path

from printkit.base.file_names import folded, on_disk
from printkit.base.folders import is_a_built_in_template, template_folders
from printkit.base.refusals import Refusal
from printkit.editing.deck_files import DeckFiles
from printkit.editing.folder import GameFolder
from printkit.pipeline.references import template_index
from printkit.source.formats import YAML_SUFFIXES
from printkit.template.library import bare_name


def template_name(deck: DeckFiles) -> str:
    named = deck.settings.get(("template",)) if deck.has_yaml else None
    if not (named and isinstance(named, str)):
        return deck.component.kind.usual_template
    return bare_name(named)


def template_path(deck: DeckFiles, name: str) -> Path | None:
    """Find a template as the game will once the changes are saved."""
    for folder in template_folders(deck.game.folder):
        for suffix in YAML_SUFFIXES:
            path = on_disk(folder / f"{name}{suffix}", folded)
            if _will_exist(deck, path):
                return path
    return None


def _will_exist(deck: DeckFiles, path: Path) -> bool:
    if is_own(deck.changes.folder, path):
        return deck.changes.read(deck.changes.folder.name_of(path)) is not None
    return path.is_file()


def is_own(folder: GameFolder, path: Path) -> bool:
    return folder.holds(path) and not is_a_built_in_template(path)


def fields_in_template(deck: DeckFiles) -> set[str]:
    """Give the keys of the fields that a deck's template and its parts ask its cards for."""
    return template_index(deck.game, deck.component).fields_of(deck.component.name)


def own_template(deck: DeckFiles) -> str:
    """Name the deck's template file. One from outside the game is first copied in."""
    path = _found_template(deck)
    if is_own(deck.changes.folder, path):
        return deck.changes.folder.name_of(path)
    file = copy_template(deck)
    deck.keep_guesses()
    use_template(deck, file)
    return file


def copy_template(deck: DeckFiles) -> str:
    """Copy the deck's template into the game, under a name that hides no other. Give the copy's file."""
    path = _found_template(deck)
    stem = f"my-{Path(template_name(deck)).name}"
    while template_path(deck, stem):
        stem = f"{stem}-copy"
    file = deck.changes.free_name("templates/", stem, ".yaml")
    deck.changes.write(file, path.read_bytes())
    return file


def use_template(deck: DeckFiles, file: str) -> None:
    deck.settings.put(("template",), Path(file).stem)


def _found_template(deck: DeckFiles) -> Path:
    name = template_name(deck)
    path = template_path(deck, name)
    if path is None:
        raise Refusal(f'there is no template called "{name}"', "choose one from the gallery")
    return path
