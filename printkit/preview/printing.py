"""Builds for the editor's page. They go to a temporary folder, from which the user saves what they want."""

import shutil
from collections.abc import Mapping
from dataclasses import asdict, fields, replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import pypdfium2
from PIL import Image

from printkit.base.problems import Problems
from printkit.deliver.job_options import useful_options
from printkit.deliver.options import PrintOptions
from printkit.deliver.targets import PROFILES, find_target, read_target, target_names
from printkit.editing.refusals import Refusal
from printkit.pipeline.request import Request
from printkit.pipeline.runs import build

_SHEET_WIDTH = 900  # pixels
_OPTIONS = {option.name for option in fields(PrintOptions)} - {"allow", "target"}


def targets() -> list[dict[str, object]]:
    read = (read_target(find_target(name), Problems()) for name in target_names())
    found = sorted(read, key=lambda target: target.name != "home")
    return [{"name": one.name, "description": one.description, "options": sorted(useful_options(one))} for one in found]


class Printer:
    """It keeps only the newest build."""

    def __init__(self) -> None:
        self._scratch: TemporaryDirectory[str] | None = None
        self._name = ""
        self._files: list[Path] = []
        self._folder = Path()

    def build(self, request: Request, asked: Mapping[str, Any]) -> dict[str, object]:
        request = _with_choices(in_edition(request, asked), asked)
        self.close()
        self._scratch, self._name = TemporaryDirectory(prefix="printkit-"), uuid4().hex
        out = Path(self._scratch.name, "output")
        result = build(request, out)
        self._files = sorted(path for path in out.rglob("*") if path.is_file() and not path.name.startswith("."))
        self._files.sort(key=lambda path: (path.suffix not in (".pdf", ".png", ".jpg"), not path.stem.endswith("-kit")))
        self._folder = min((path.parent for path in self._files), key=lambda path: len(path.parts), default=out)
        pages = {written.path: written.pages for written in result.files}
        return {
            "build": self._name,
            "problems": [asdict(replace(problem, effects=())) for problem in result.problems],
            "notes": [*(f"{name} is left out: {why}" for name, why in result.skipped), *map(str, result.notes)],
            "files": [
                {
                    "name": path.relative_to(self._folder).as_posix(),
                    "bytes": path.stat().st_size,
                    "pages": pages.get(path, 1) if path.suffix == ".pdf" else int(path.suffix in (".png", ".jpg")),
                }
                for path in self._files
            ],
        }

    def file(self, name: str, index: int) -> Path:
        if name != self._name or index >= len(self._files):
            raise Refusal("those files have been replaced by newer ones")
        return self._files[index]

    def sheet(self, name: str, index: int, page: int) -> bytes:
        """A picture of one page of a written file."""
        path, out = self.file(name, index), BytesIO()
        if path.suffix == ".pdf":
            with pypdfium2.PdfDocument(path) as pdf:
                sheet = pdf[min(page, len(pdf) - 1)]
                sheet.render(scale=_SHEET_WIDTH / max(sheet.get_size())).to_pil().save(out, "PNG", compress_level=1)
        else:
            with Image.open(path) as image:
                image.thumbnail((_SHEET_WIDTH, _SHEET_WIDTH))
                image.convert("RGBA").save(out, "PNG", compress_level=1)
        return out.getvalue()

    def archive(self, name: str) -> bytes:
        self.file(name, 0)
        assert self._scratch is not None
        return Path(shutil.make_archive(str(Path(self._scratch.name, "all")), "zip", self._folder)).read_bytes()

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()
        self._scratch, self._files = None, []


def in_edition(request: Request, asked: Mapping[str, Any]) -> Request:
    return replace(request, lang=str(asked.get("lang") or "") or None)


def _with_choices(request: Request, asked: Mapping[str, Any]) -> Request:
    """A target or a profile is chosen by its name, and never by a path."""
    target, options = asked.get("target"), asked.get("options", {})
    if target not in target_names() or not isinstance(options, dict) or options.get("icc", PROFILES[0]) not in PROFILES:
        raise Refusal("the editor does not know that target or that profile")
    given = {key: value for key, value in options.items() if key in _OPTIONS and isinstance(value, str | bool | int)}
    chosen: dict[str, Any] = {key: _names(asked.get(key)) for key in ("components", "only")}
    chosen |= {key: asked.get(key) is True for key in ("changed", "draft")}
    if isinstance(players := asked.get("players"), int):
        chosen["players"] = players
    printing: dict[str, Any] = {"target": target, "allow": request.printing.allow, **given}
    return replace(request, printing=PrintOptions(**printing), **chosen)


def _names(given: object) -> tuple[str, ...]:
    return tuple(map(str, given)) if isinstance(given, list) else ()
