"""Builds for the editor's page. They go to a temporary folder, from which the user saves what they want."""

from collections.abc import Mapping
from io import BytesIO
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2
from PIL import Image

from printkit.base.files import shown
from printkit.base.hints import for_the_page
from printkit.base.problems import Problem, Problems
from printkit.base.refusals import Refusal
from printkit.deliver import manifest
from printkit.deliver.job_options import useful_options
from printkit.deliver.layouts import layout_of
from printkit.deliver.options import PrintOptions
from printkit.deliver.targets import PROFILES, find_target, read_target, target_names
from printkit.editor.print_options import PRINT_CONTROLS
from printkit.editor.saved_files import SavedFiles
from printkit.editor.tabletop_pictures import pictures_folder, with_pictures_kept
from printkit.editor.views import BuiltFileView, BuiltView, TargetView
from printkit.pipeline.marking import build_to_mark
from printkit.pipeline.request import Request
from printkit.preview.describe import describe_problem
from printkit.preview.views import ProblemView

_SHEET_WIDTH = 900  # pixels


def targets() -> list[TargetView]:
    """Describes each target, with home first."""
    found = [read_target(find_target(name), Problems()) for name in target_names()]
    found.sort(key=lambda target: target.name != "home")
    return [
        {"name": target.name, "description": target.description, "options": sorted(useful_options(target))}
        for target in found
    ]


class _Build:
    """One build's files, in a temporary folder of their own."""

    def __init__(self, request: Request) -> None:
        self.scratch = TemporaryDirectory(prefix="printkit-")
        try:
            built = build_to_mark(request, Path(self.scratch.name, "output"))
        except BaseException:
            self.scratch.cleanup()
            raise
        self.runs = built.runs
        self.files = sorted(path for path in built.folder.rglob("*") if path.is_file() and path.name[0] != ".")
        self.files.sort(key=lambda path: (path.suffix not in (".pdf", ".png", ".jpg"), not path.stem.endswith("-kit")))
        self._result = built.result
        self._folder = built.folder
        self._names_local_files = layout_of(built.job.target).names_local_files and not built.job.base_url

    def described(self, name: str) -> BuiltView:
        result = self._result
        notes = [f"{component} is left out: {for_the_page(why)}" for component, why in result.skipped]
        notes += filter(None, map(for_the_page, result.notes))
        if self.files and self._names_local_files:
            notes.append(f"When you save it, its pictures are kept for good in {pictures_folder()}.")
        pages = {written.path: written.pages for written in result.files}
        return {
            "build": name,
            "problems": [self._described_problem(problem) for problem in result.problems],
            "notes": notes,
            "files": [self._described_file(path, pages.get(path, 1)) for path in self.files],
        }

    def _described_file(self, path: Path, pages: int) -> BuiltFileView:
        if path.suffix in (".png", ".jpg"):
            pages = 1
        elif path.suffix != ".pdf":
            pages = 0  # nothing of it can be shown
        return {"name": self.name_of(path), "bytes": path.stat().st_size, "pages": pages}

    def contents(self, path: Path) -> bytes:
        """Reads one of its files, as it is to be saved."""
        if self._names_local_files and path.suffix == ".json" and path != self._folder / manifest.NAME:
            return with_pictures_kept(path.read_bytes())
        return path.read_bytes()

    def name_of(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def _described_problem(self, problem: Problem) -> ProblemView:
        """Describes a problem. One in a written file names it as it will be saved, without the temporary folder."""
        return describe_problem(problem) | {"file": problem.file.removeprefix(f"{shown(self._folder)}/")}


class Printer:
    """Makes the files, and notes which of them are saved."""

    def __init__(self, saved_files: SavedFiles) -> None:
        self._saved_files = saved_files
        self._builds: dict[str, _Build] = {}  # by the names in their addresses, the oldest first

    def build(self, request: Request, asked: Mapping[str, Any]) -> BuiltView:
        # The last build stays too, since its Save may have been pressed just as this one was asked for.
        for name in list(self._builds)[:-1]:
            self._builds.pop(name).scratch.cleanup()
        name = uuid4().hex
        self._builds[name] = _Build(_with_choices(request, asked))
        return self._builds[name].described(name)

    def download(self, name: str, index: int) -> bytes:
        build = self._build(name, index)
        path = build.files[index]
        data = build.contents(path)
        self._saved_files.add(build.name_of(path), build.runs.get(path, ()))
        return data

    def archive(self, name: str) -> bytes:
        build = self._build(name, 0)
        out = BytesIO()
        with ZipFile(out, "w", ZIP_DEFLATED) as archive:
            for path in sorted(build.files):
                archive.writestr(build.name_of(path), build.contents(path))
        self._saved_files.add("The ZIP", list(chain.from_iterable(build.runs.values())))
        return out.getvalue()

    def sheet(self, name: str, index: int, page: int) -> bytes:
        """Draws one page of a written file."""
        path = self._build(name, index).files[index]
        out = BytesIO()
        if path.suffix == ".pdf":
            with pypdfium2.PdfDocument(path) as pdf:
                sheet = pdf[min(page, len(pdf) - 1)]
                sheet.render(scale=_SHEET_WIDTH / max(sheet.get_size())).to_pil().save(out, "PNG", compress_level=1)
        else:
            with Image.open(path) as image:
                image.thumbnail((_SHEET_WIDTH, _SHEET_WIDTH))
                image.convert("RGBA").save(out, "PNG", compress_level=1)
        return out.getvalue()

    def close(self) -> None:
        for build in self._builds.values():
            build.scratch.cleanup()
        self._builds.clear()

    def _build(self, name: str, index: int) -> _Build:
        """Gives the build of that name, if it has a file at that index."""
        if name not in self._builds or index >= len(self._builds[name].files):
            raise Refusal("those files have been replaced by newer ones")
        return self._builds[name]


def _with_choices(request: Request, asked: Mapping[str, Any]) -> Request:
    """Adds the page's choices to a request. A target or a profile is chosen by its name, and never by a path."""
    target = asked.get("target")
    options = asked.get("options", {})
    if target not in target_names() or not isinstance(options, dict) or options.get("icc", PROFILES[0]) not in PROFILES:
        raise Refusal("the editor does not know that target or that profile")
    given = {key: options[key] for key in PRINT_CONTROLS if isinstance(options.get(key), str | bool | int)}
    chosen: dict[str, Any] = {key: _names(asked.get(key)) for key in ("components", "only")}
    chosen |= {key: asked.get(key) is True for key in ("changed", "draft")}
    chosen["lang"] = str(asked.get("lang") or "") or None
    if isinstance(asked.get("players"), int):
        chosen["players"] = asked["players"]
    printing: dict[str, Any] = {"target": target, "allow": request.printing.allow, **given}
    if "paper" in useful_options(read_target(find_target(target), Problems())):
        printing.setdefault("paper", request.printing.paper)  # as given to "printkit edit"
    return request._replace(printing=PrintOptions(**printing), **chosen)


def _names(given: object) -> tuple[str, ...]:
    return tuple(map(str, given)) if isinstance(given, list) else ()
