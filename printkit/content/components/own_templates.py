"""Whether a game draws its cards with a template of its own, which then says what their fields mean."""

from pathlib import Path

from printkit.base.folders import users_template_folders
from printkit.source.formats import yaml_files


def has_own_default(game_folder: Path) -> bool:
    return any(yaml_files(folder, "default") for folder in users_template_folders(game_folder))
