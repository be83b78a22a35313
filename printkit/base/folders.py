"""Where printkit's own files are, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def _shipped(in_wheel: str, in_checkout: str) -> Path:
    if (_PACKAGE / in_wheel).is_dir():
        return _PACKAGE / in_wheel
    return _PACKAGE.parent / in_checkout


ASSETS = _PACKAGE / "assets"
BUILT_IN_GAMES = _shipped("content-files", "content")
BUILT_IN_TEMPLATES = _shipped("template-files", "templates")
PROJECT_TEMPLATES = Path("templates")  # in the folder that printkit is run from, for all the games there
SHARED_TEMPLATES = (PROJECT_TEMPLATES, BUILT_IN_TEMPLATES)


def games_templates(game_folder: Path) -> Path:
    return game_folder / "templates"


def is_a_built_in_template(path: Path) -> bool:
    return path.resolve().is_relative_to(BUILT_IN_TEMPLATES.resolve())


def template_folders(game_folder: Path) -> list[Path]:
    """List the folders that are searched for a template, in order: the game's, the project's and the built-in one."""
    folders = (games_templates(game_folder), *SHARED_TEMPLATES)
    return list({folder.resolve(): folder for folder in folders}.values())  # two of them may be one


def users_template_folders(game_folder: Path) -> list[Path]:
    return [folder for folder in template_folders(game_folder) if folder != BUILT_IN_TEMPLATES]
