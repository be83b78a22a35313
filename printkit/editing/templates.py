"""Which template files draw a deck, and making a built-in one the game's own."""

import re
from pathlib import Path

from printkit.base.file_names import folded, on_disk
from printkit.base.folders import BUILT_IN_TEMPLATES, template_folders
from printkit.base.refusals import Refusal
from printkit.editing.deck_files import DeckFiles
from printkit.editing.saved_text import SavedText
from printkit.source.formats import YAML_SUFFIXES, without_yaml_suffix

_CARD_FIELD = re.compile(r"\b(?:card|token)\.(\w+)")


def template_name(deck: DeckFiles) -> str:
    named = deck.settings.get(("template",)) if deck.has_yaml else None
    if not (named and isinstance(named, str)):
        return deck.component.kind.usual_template
    return without_yaml_suffix(named.strip().replace("\\", "/").removeprefix("templates/"))


def template_path(deck: DeckFiles, name: str) -> Path | None:
    """Finds a template as the game will once the changes are saved."""
    for folder in template_folders(deck.game.folder):
        for suffix in YAML_SUFFIXES:
            path = on_disk(folder / f"{name}{suffix}", folded)
            if _will_exist(deck, path):
                return path
    return None


def _will_exist(deck: DeckFiles, path: Path) -> bool:
    if is_own(deck, path):
        return deck.changes.read(deck.changes.folder.name_of(path)) is not None
    return path.is_file()


def is_own(deck: DeckFiles, path: Path) -> bool:
    return deck.changes.folder.holds(path) and not path.resolve().is_relative_to(BUILT_IN_TEMPLATES.resolve())


def template_text(deck: DeckFiles) -> str:
    path = template_path(deck, template_name(deck))
    if path is None:
        return ""
    if is_own(deck, path):
        return deck.changes.saved(deck.changes.folder.name_of(path)).text
    return SavedText(path.read_bytes(), path.name).text


def card_fields_in(text: str) -> list[str]:
    """Lists each NAME that a template's text has as card.NAME or token.NAME."""
    return _CARD_FIELD.findall(text)


def fields_in_template(deck: DeckFiles) -> set[str]:
    return set(card_fields_in(template_text(deck)))


def own_template(deck: DeckFiles) -> str:
    """Names the deck's template file. One from outside the game is copied in, under a name that hides no other."""
    name = template_name(deck)
    changes = deck.changes
    path = template_path(deck, name)
    if path is None:
        raise Refusal(f'there is no template called "{name}"', "choose one from the gallery")
    if is_own(deck, path):
        return changes.folder.name_of(path)
    stem = f"my-{Path(name).name}"
    while template_path(deck, stem):
        stem = f"{stem}-copy"
    file = changes.free_name("templates/", stem, ".yaml")
    changes.write(file, path.read_bytes())
    deck.settings.put(("template",), Path(file).stem)
    return file


def templates_used(deck: DeckFiles) -> set[str]:
    """Names the game's own template files that this deck uses, and those that they use."""
    found = set[str]()
    waiting = [template_name(deck)]
    if deck.has_yaml:
        waiting += _templates_named(deck, deck.file)
    while waiting:
        path = template_path(deck, waiting.pop())
        if path is None or not is_own(deck, path):
            continue
        file = deck.changes.folder.name_of(path)
        if file not in found:
            found.add(file)
            waiting += _templates_named(deck, file)
    return found


def _templates_named(deck: DeckFiles, file: str) -> set[str]:
    spans = deck.changes.tree(file).root.walk()
    return {span.text for route, span in spans if route and route[-1] in ("use", "template")}
