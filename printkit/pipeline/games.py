"""Finding a game by its name or its path."""

import os
from pathlib import Path

from printkit.base.file_names import on_disk
from printkit.base.folders import BUILT_IN_GAMES
from printkit.base.known_names import closest
from printkit.base.problems import UsageError
from printkit.content.game_folder import content_files, game_file, is_game_file
from printkit.source.formats import content_suffixes


def _has_game_file(folder: Path) -> bool:
    return game_file(folder) is not None


def _folders_in(parent: Path) -> list[Path]:
    try:
        return sorted(path for path in parent.iterdir() if path.is_dir() and not path.name.startswith((".", "_")))
    except OSError:
        return []


def _holds_content(folder: Path) -> bool:
    """Tell whether a folder has a file of content. JSON does not count, since other programs leave it about."""
    return any(path.suffix.lower() != ".json" for path in content_files(folder))


def built_in_games() -> dict[str, Path]:
    return {folder.name: folder for folder in _folders_in(BUILT_IN_GAMES) if _has_game_file(folder)}


def known_games() -> dict[str, Path]:
    """Find the games in ./content/, those in folders here, and the built-in ones that these do not hide."""
    here = {folder.name: folder for folder in _folders_in(Path()) if _has_game_file(folder)}
    content = {folder.name: folder for folder in _folders_in(Path("content")) if _holds_content(folder)}
    return dict(sorted((built_in_games() | here | content).items()))


def where_games_are() -> str:
    """Give a hint for someone who named no game, or one that is not there."""
    if _has_game_file(Path()):
        return 'you are inside a game\'s folder, and a dot names that game, as in "printkit build ."'
    return '"printkit list" shows the games; "printkit new NAME" starts one'


def find_game(wanted: str | os.PathLike[str]) -> Path:
    """Find a game's folder, or its one file. A bare name is also looked for in ./content/ and among the built-in."""
    name = os.fspath(wanted)
    path = Path(name)
    candidates = [path]
    is_bare = isinstance(wanted, str) and path.name == name and name != ".."
    if is_bare:
        candidates = [Path("content", name), path, BUILT_IN_GAMES / name]
    existing = list(filter(os.path.exists, map(on_disk, candidates)))
    if not name or not existing:
        raise _no_such_game(name)
    found = _likeliest(existing)
    if is_game_file(found):
        return found.parent
    return found


def _likeliest(paths: list[Path]) -> Path:
    """Take the first path that is a file, or a folder with content in it."""
    for path in paths:
        if not path.is_dir() or _holds_content(path):
            return path
    return paths[0]


def _no_such_game(name: str) -> UsageError:
    try:
        neighbours = [str(path) for path in Path(name).parent.iterdir() if path.suffix.lower() in content_suffixes()]
    except (OSError, ValueError):
        neighbours = []
    message = f'there is no game or file called "{name}"'
    if near := closest(name, [*known_games(), *neighbours]):
        return UsageError(message, f'did you mean "{near}"?')
    return UsageError(message, where_games_are())
