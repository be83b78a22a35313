"""Which template files draw a deck, and making a built-in one the game's own."""

from pathlib import Path

from printkit.base.file_names import folded, on_disk
from printkit.base.folders import BUILT_IN_TEMPLATES, template_folders
from printkit.base.refusals import Refusal
from printkit.editing.deck_files import DeckFiles
from printkit.editing.saved_text import SavedText
from printkit.layout.binding import USUAL_TEMPLATES
from printkit.source.formats import YAML_SUFFIXES


def template_name(deck: DeckFiles) -> str:
    named = deck.settings.get(("template",)) if deck.has_yaml else None
    name = named if isinstance(named, str) and named else USUAL_TEMPLATES[deck.component.kind]
    return name.strip().replace("\\", "/").removeprefix("templates/").removesuffix(".yaml").removesuffix(".yml")


def template_path(deck: DeckFiles, name: str) -> Path | None:
    folders = template_folders(deck.game.folder)
    paths = (on_disk(folder / f"{name}{suffix}", folded) for folder in folders for suffix in YAML_SUFFIXES)
    changes = deck.changes
    for path in paths:
        if changes.read(changes.folder.name_of(path)) is not None if is_own(deck, path) else path.is_file():
            return path
    return None


def is_own(deck: DeckFiles, path: Path) -> bool:
    return deck.changes.folder.holds(path) and not path.resolve().is_relative_to(BUILT_IN_TEMPLATES.resolve())


def template_text(deck: DeckFiles) -> str:
    path = template_path(deck, template_name(deck))
    if path and is_own(deck, path):
        return deck.changes.saved(deck.changes.folder.name_of(path)).text
    return SavedText(path.read_bytes(), path.name).text if path else ""


def own_template(deck: DeckFiles) -> str:
    """The deck's template file, once it is inside the game. A copy gets a name that hides no other template."""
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
    """The game's own files that this deck names, and those that they use."""
    changes = deck.changes
    found = set[str]()
    waiting = [template_name(deck)]
    seen = set[str]()

    def follow(file: str) -> None:
        spans = changes.tree(file).root.walk()
        waiting.extend(span.text for route, span in spans if route and route[-1] in ("use", "template"))

    if deck.has_yaml:
        follow(deck.file)
    while waiting:
        if (name := waiting.pop()) not in seen and (path := template_path(deck, name)) and is_own(deck, path):
            found.add(changes.folder.name_of(path))
            follow(changes.folder.name_of(path))
        seen.add(name)
    return found
