"""What the editor offers when no game is open, and the new folder that each choice makes."""

from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any

from printkit.authoring.gallery import GALLERY
from printkit.authoring.importing import import_game
from printkit.authoring.new_game import new_game
from printkit.base.files import shown
from printkit.base.folders import ASSETS, BUILT_IN_GAMES
from printkit.base.frames import Frame
from printkit.base.problems import PrintkitError
from printkit.base.refusals import Refusal
from printkit.content.components.reading import title_from
from printkit.editing.decks import file_stem
from printkit.editing.folder import Changes, GameFolder
from printkit.editor.views import CoverView, StartChoicesView
from printkit.layout.fingerprint import Fingerprints
from printkit.pipeline.games import built_in_games, known_games
from printkit.pipeline.request import Request
from printkit.pipeline.stages import lay_out, read
from printkit.preview.thumbnails import Pictures
from printkit.source.formats import data_suffixes, export_suffixes

STARTER = "starter"


def own_games() -> dict[str, Path]:
    return {
        name: path
        for name, path in known_games().items()
        if not path.resolve().is_relative_to(BUILT_IN_GAMES.resolve())
    }


def choices() -> StartChoicesView:
    return {
        "folder": str(Path.cwd()),
        "templates": [STARTER, *GALLERY],
        "kits": list(built_in_games()),
        "games": list(own_games()),
        "endings": [*data_suffixes(), *export_suffixes()],
    }


def cover(kind: str, name: str, pictures: Pictures) -> CoverView:
    """Gives a card to show a kit or a template by, and what that is called."""
    if kind == "kit":
        samples = built_in_games()
    else:
        samples = {STARTER: ASSETS / "starter"} | {entry.name: entry.sample for entry in GALLERY.values()}
    if name not in samples:
        raise Refusal(f'there is no {kind} called "{name}"')
    path = samples[name]
    game = read(Request(path)).game
    decks = [component for component in game.components if component.kind.is_shuffled]
    largest = max(decks, key=lambda deck: len(deck.records), default=game.components[0])
    look = pictures.keep(_first_face(path, largest.name), 0.0, Fingerprints())
    if path.is_dir():
        return {"title": game.title, "about": "", "look": look}
    return {"title": title_from(name), "about": GALLERY[name].description, "look": look}


def _first_face(game: Path, component: str) -> Frame:
    drawn = lay_out(Request(game, [component])).kit.components[0]
    return drawn.pieces[0].front if drawn.is_deck else drawn.pages[0]


def start(asked: Mapping[str, Any]) -> Path:
    """Makes the game that the page asked for, unless it is one that exists, and gives its path."""
    name = asked.get("game")
    if isinstance(name, str) and name in own_games():
        return own_games()[name]
    title = str(asked.get("title", "")).strip()
    folder = Path(file_stem(title))
    match asked:
        case {"kit": str(kit)} if kit in built_in_games():
            new_game(folder, str(built_in_games()[kit]))
        case {"name": str(file), "data": bytes(data)}:
            _from_spreadsheet(PureWindowsPath(file), data, folder)
        case {"template": str(template)} if template == STARTER:
            new_game(folder)
        case {"template": str(template)} if template in GALLERY:
            new_game(folder, template=template)
        case _:
            raise Refusal("choose a template, a kit or a spreadsheet to start from")
    changes = Changes(GameFolder(folder))
    changes.tree("game.yaml").put(("title",), title)
    changes.folder.commit(changes.step(""))
    return folder


def _from_spreadsheet(given: PureWindowsPath, data: bytes, folder: Path) -> None:
    with TemporaryDirectory(prefix="printkit-") as scratch:
        path = Path(scratch, file_stem(given.stem) + given.suffix.lower())
        path.write_bytes(data)
        try:
            import_game(path, folder)
        except PrintkitError as error:  # the user knows the file by its own name
            raise Refusal(error.message.replace(shown(path), given.name), error.hint) from None
