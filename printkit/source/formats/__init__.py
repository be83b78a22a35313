"""The table of file formats. A format is one module, which is loaded only when a file of it is read.

Its shape says what its module has:

tree      `parse(file, problems)` gives its nodes, and `edit(text, name, encoding)` a `TreeText`
sheet     `parse(file, problems, header_row=None)` gives its rows, and `edit(text, name, encoding)` a `SheetText`
workbook  `open_workbook(data)` gives a `Workbook`. It cannot be written
messages  `read_catalog` gives its translations, `edit` a `CatalogText`, and `stated_encoding(data)` its charset
export    `parse(file, problems)` gives its rows, none of which is a header
package   `read(path, name)` gives its nodes, and `open_package(path)` its pictures

The last two are other programs' files, which are never written, and are read only where they are named.
"""

from importlib import import_module
from pathlib import Path, PurePath
from types import ModuleType
from typing import Literal, NamedTuple

FormatShape = Literal["tree", "sheet", "workbook", "messages", "export", "package"]


class FileFormat(NamedTuple):
    module: str  # with a dot before it if it is in this folder
    suffixes: tuple[str, ...]
    shape: FormatShape

    @property
    def can_be_written(self) -> bool:
        return self.shape in ("tree", "sheet", "messages")

    def load(self) -> ModuleType:
        return import_module(self.module, __name__)


FORMATS = {
    "yaml": FileFormat(".yaml", (".yaml", ".yml"), "tree"),
    "csv": FileFormat(".csv", (".csv", ".tsv"), "sheet"),
    "xlsx": FileFormat(".xlsx", (".xlsx", ".xlsm"), "workbook"),
    "ods": FileFormat(".ods", (".ods",), "workbook"),
    "json": FileFormat(".json", (".json", ".jsonl", ".ndjson"), "tree"),
    "po": FileFormat(".po", (".po",), "messages"),
    "text": FileFormat(".anki.text", (".txt",), "export"),
    "apkg": FileFormat(".anki.package", (".apkg", ".colpkg"), "package"),
}

YAML_SUFFIXES = FORMATS["yaml"].suffixes
MARKDOWN_SUFFIXES = (".md", ".markdown")  # prose, which has no nodes until the content stage reads it as sections
# By the program that saves each. They are known so that they get advice, and are not passed over or taken for YAML.
UNREADABLE_WORKBOOKS = {".xls": "Excel", ".numbers": "Numbers"}


def format_of(path: PurePath | str) -> FileFormat | None:
    """Find a file's format by its ending."""
    suffix = PurePath(path).suffix.lower()
    for known in FORMATS.values():
        if suffix in known.suffixes:
            return known
    return None


def shape_of(path: PurePath | str) -> FormatShape | None:
    found = format_of(path)
    return found.shape if found else None


def yaml_files(folder: Path, pattern: str) -> list[Path]:
    """Find the YAML files that match a pattern such as "**/*", which is given without their ending."""
    paths: list[Path] = []
    for suffix in YAML_SUFFIXES:
        paths += folder.glob(pattern + suffix)
    return sorted(paths)


def without_yaml_suffix(name: str) -> str:
    for suffix in YAML_SUFFIXES:
        name = name.removesuffix(suffix)
    return name


def suffixes_of(*shapes: FormatShape) -> tuple[str, ...]:
    suffixes: list[str] = []
    for known in FORMATS.values():
        if known.shape in shapes:
            suffixes += known.suffixes
    return tuple(suffixes)


def spreadsheet_suffixes() -> tuple[str, ...]:
    return (*suffixes_of("sheet", "workbook"), *UNREADABLE_WORKBOOKS)


def content_suffixes() -> tuple[str, ...]:
    """List the endings of the files that can hold cards."""
    return (*suffixes_of("tree"), *spreadsheet_suffixes())


def data_suffixes() -> tuple[str, ...]:
    """List the endings of the files that can hold cards, but no settings."""
    return tuple(suffix for suffix in content_suffixes() if suffix not in YAML_SUFFIXES)


def export_suffixes() -> tuple[str, ...]:
    """List the endings of the files that hold cards only if something says that they do."""
    return suffixes_of("export", "package")


def text_suffixes() -> tuple[str, ...]:
    """List the endings of the files that can be edited as text."""
    return (*suffixes_of("tree", "sheet", "messages"), *MARKDOWN_SUFFIXES)


def data_formats_in_words() -> str:
    """Name each format of data by its usual ending, for a hint: ".csv, .xlsx, .ods or .json"."""
    readable = data_suffixes()
    usual = [known.suffixes[0] for known in FORMATS.values() if known.suffixes[0] in readable]
    return f"{', '.join(usual[:-1])} or {usual[-1]}"
