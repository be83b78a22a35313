"""Finding a game by its name or its path."""

import os
from pathlib import Path

from printkit.base.file_names import on_disk
from printkit.base.folders import BUILT_IN_GAMES
from printkit.base.known_names import closest
from printkit.base.problems import UsageError
from printkit.content.game_folder import content_files
from printkit.source.formats import YAML_SUFFIXES, content_suffixes

_GAME_FILES = [f"game{suffix}" for suffix in YAML_SUFFIXES]


def _has_game_file(folder: Path) -> bool:
    return any(os.path.isfile(folder / name) for name in _GAME_FILES)  # noqa: PTH113 - never raises


def _folders_in(parent: Path) -> list[Path]:
    try:
        return sorted(path for path in parent.iterdir() if path.is_dir() and not path.name.startswith((".", "_")))
    except OSError:
        return []


def _holds_content(folder: Path) -> bool:
    return any(path.suffix.lower() != ".json" for path in content_files(folder))


def built_in_games() -> dict[str, Path]:
    return {folder.name: folder for folder in _folders_in(BUILT_IN_GAMES) if _has_game_file(folder)}


def known_games() -> dict[str, Path]:
    """By name: those in ./content/, game folders here, and the built-in ones that these do not hide."""
    here = {folder.name: folder for folder in _folders_in(Path()) if _has_game_file(folder)}
    content = {folder.name: folder for folder in _folders_in(Path("content")) if _holds_content(folder)}
    return dict(sorted((built_in_games() | here | content).items()))


def where_games_are() -> str:
    if _has_game_file(Path()):
        return 'you are inside a game\'s folder, and a dot names that game, as in "printkit build ."'
    return '"printkit list" shows the games; "printkit new NAME" starts one'


def find_game(wanted: str | os.PathLike[str]) -> Path:
    """A game's folder, or one file."""
    name = os.fspath(wanted)
    path = Path(name)
    is_bare = isinstance(wanted, str) and path.name == name and name != ".."
    candidates = [Path("content", name), path, BUILT_IN_GAMES / name] if is_bare else [path]
    existing = [found for found in map(on_disk, candidates) if name and os.path.exists(found)]  # noqa: PTH110
    if existing:
        found = next((one for one in existing if not one.is_dir() or _holds_content(one)), existing[0])
        return found.parent if found.name in _GAME_FILES else found
    try:
        neighbours = [str(other) for other in path.parent.iterdir() if other.suffix.lower() in content_suffixes()]
    except (OSError, ValueError):
        neighbours = []
    near = closest(name, [*known_games(), *neighbours])
    hint = f'did you mean "{near}"?' if near else where_games_are()
    raise UsageError(f'there is no game or file called "{name}"', hint)
