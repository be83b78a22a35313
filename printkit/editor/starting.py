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
from printkit.base.problems import PrintkitError
from printkit.base.refusals import Refusal
from printkit.content.components.reading import title_from
from printkit.editing.decks import file_stem
from printkit.editing.folder import Changes, GameFolder
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Deck
from printkit.pipeline.games import built_in_games, known_games
from printkit.pipeline.request import Request
from printkit.pipeline.stages import lay_out, read
from printkit.preview.thumbnails import Pictures

STARTER = "starter"


def own_games() -> dict[str, Path]:
    return {
        name: path
        for name, path in known_games().items()
        if not path.resolve().is_relative_to(BUILT_IN_GAMES.resolve())
    }


def choices() -> dict[str, object]:
    return {
        "folder": str(Path.cwd()),
        "templates": [STARTER, *GALLERY],
        "kits": list(built_in_games()),
        "games": list(own_games()),
    }


def cover(kind: str, name: str, pictures: Pictures) -> dict[str, object]:
    """A card to show a choice by, and what the choice is called."""
    templates = {STARTER: ASSETS / "starter"} | {one.name: one.sample for one in GALLERY.values()}
    folder = (built_in_games() if kind == "kit" else templates).get(name)
    if folder is None:
        raise Refusal(f'there is no {kind} called "{name}"')
    game = read(Request(folder)).game
    decks = sorted((one for one in game.components if one.kind == "cards"), key=lambda one: -len(one.records))
    drawn = lay_out(Request(folder, [(decks or game.components)[0].name])).kit.components[0]
    frame = drawn.pieces[0].front if isinstance(drawn, Deck) else drawn.pages[0]
    title, about = (game.title, "") if folder.is_dir() else (title_from(name), GALLERY[name].description)
    return {"title": title, "about": about, "look": pictures.keep(frame, 0.0, Fingerprints())}


def start(asked: Mapping[str, Any]) -> Path:
    """The game to open."""
    if isinstance(name := asked.get("game"), str) and name in own_games():
        return own_games()[name]
    title = str(asked.get("title", "")).strip()
    folder = Path(file_stem(title))
    match asked:
        case {"kit": str(kit)} if kit in built_in_games():
            new_game(folder, str(built_in_games()[kit]))
        case {"name": str(file), "data": bytes(data)}:
            _from_spreadsheet(PureWindowsPath(file), data, folder)
        case {"template": str(template)} if template in (STARTER, *GALLERY):
            new_game(folder, template=None if template == STARTER else template)
        case _:
            raise Refusal("choose a template, a kit or a spreadsheet to start from")
    changes = Changes(GameFolder(folder))
    changes.tree("game.yaml").put(("title",), title)
    changes.folder.commit(changes.step(""))
    return folder


def _from_spreadsheet(given: PureWindowsPath, data: bytes, folder: Path) -> None:
    with TemporaryDirectory(prefix="printkit-") as scratch:
        (path := Path(scratch, file_stem(given.stem) + given.suffix.lower())).write_bytes(data)
        try:
            import_game(path, folder)
        except PrintkitError as error:  # the user knows the file by its own name
            raise Refusal(error.message.replace(shown(path), given.name), error.hint) from None
