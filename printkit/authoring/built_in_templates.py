"""The templates, parts and patterns that come with printkit, as a user browses them."""

from pathlib import Path

from printkit.base.folders import BUILT_IN_TEMPLATES
from printkit.source.formats import yaml_files


def built_in_templates() -> dict[str, Path]:
    """Find each by the name that a deck would give it. Those in folders come last."""
    paths = sorted(yaml_files(BUILT_IN_TEMPLATES, "**/*"), key=lambda path: len(path.parts))
    return {path.relative_to(BUILT_IN_TEMPLATES).with_suffix("").as_posix(): path for path in paths}


def description_of(template: Path) -> str:
    """Give the comment on a built-in template's first line, which says what it draws."""
    first_line = template.read_text(encoding="utf-8").partition("\n")[0]
    return first_line.removeprefix("# ")
