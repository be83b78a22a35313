"""Where printkit's own files are, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def _shipped(in_wheel: str, in_checkout: str) -> Path:
    return _PACKAGE / in_wheel if (_PACKAGE / in_wheel).is_dir() else _PACKAGE.parent / in_checkout


ASSETS = _PACKAGE / "assets"
BUILT_IN_GAMES = _shipped("content-files", "content")
BUILT_IN_TEMPLATES = _shipped("template-files", "templates")
