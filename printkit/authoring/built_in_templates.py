"""The templates, parts and patterns that come with printkit, as a user browses them."""

from pathlib import Path

from printkit.base.folders import BUILT_IN_TEMPLATES
from printkit.template.library import templates_in


def built_in_templates() -> dict[str, Path]:
    """Find each by the name that a deck would give it. Those in folders come last."""
    templates = templates_in(BUILT_IN_TEMPLATES)
    return {name: templates[name] for name in sorted(templates, key=lambda name: name.count("/"))}


def description_of(template: Path) -> str:
    """Give the comment on a built-in template's first line, which says what it draws."""
    first_line = template.read_text(encoding="utf-8").partition("\n")[0]
    return first_line.removeprefix("# ")
