"""The way in: a path to its nodes. A reader gives None for a file that cannot be used, and say why."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.files import shown
from printkit.base.memo import Memo
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.card_lists import chosen_list, every_list
from printkit.source.decoding import decode, read_bytes
from printkit.source.nodes import Node, Scalar, Series

if TYPE_CHECKING:
    from printkit.source.worksheets import Workbook

YAML_SUFFIXES = (".yaml", ".yml")
_UNREADABLE = {".xls": "Excel", ".numbers": "Numbers"}
# The unreadable ones are listed so that they get advice, and are not taken for YAML.
SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods", *_UNREADABLE)
DATA_SUFFIXES = (*SPREADSHEET_SUFFIXES, ".json")
MARKDOWN_SUFFIXES = (".md", ".markdown")
CONTENT_SUFFIXES = (*YAML_SUFFIXES, *DATA_SUFFIXES)


def read_yaml(path: Path, problems: Problems, encoding: str | None = None, memo: Memo | None = None) -> Node | None:
    """An empty file is an empty Table. After slips that could be mended, this is the file as mended."""
    from printkit.source.yaml_file import parse_yaml

    name = shown(path)
    with problems.catching(Place(SourceFile(name))):
        file = decode(read_bytes(path), name, problems, encoding)
        if memo is None or not memo.keeps:
            return parse_yaml(file, problems)
        from printkit.source.kept_yaml import parse_yaml_again

        return parse_yaml_again(file, problems, memo)
    return None


def read_rows(
    path: Path,
    problems: Problems,
    sheet: Scalar | None = None,
    encoding: str | None = None,
    language: str = "",
    memo: Memo | None = None,
) -> Series | None:
    """The entries of a data file. A spreadsheet's row is a Table, keyed by the headers, without its empty cells."""
    name = shown(path)
    with problems.catching(Place(SourceFile(name))):
        if path.suffix.lower() in (".json", *YAML_SUFFIXES):
            return chosen_list(_tree(path, problems, encoding, memo), sheet)
        data = read_bytes(path)
        if book := _workbook(path, data):
            from printkit.source.workbook import parse_workbook

            return parse_workbook(book, name, sheet, language, problems)
        from printkit.source.delimited import parse_delimited

        if sheet:
            problems.error(sheet.place, f'"{path.name}" is not a workbook, so it has no sheets', 'take out "worksheet"')
        return parse_delimited(decode(data, name, problems, encoding), problems)
    return None


def worksheets_of(path: Path, problems: Problems, encoding: str | None = None) -> list[str]:
    """What `worksheet` may name in this file: a workbook's sheets that hold something, or a tree's lists."""
    with problems.catching(Place(SourceFile(shown(path)))):
        if path.suffix.lower() in (".json", *YAML_SUFFIXES):
            return list(every_list(_tree(path, problems, encoding)))
        book = _workbook(path, read_bytes(path))
        return [title for title in book.visible if book.top_values(title)] if book else []
    return []


def other_sheets(path: Path, read: Collection[str]) -> dict[str, list[str]]:
    """What the first rows hold, in each visible sheet that is not one of `read`. Faults are left to `read_rows`."""
    known = {title.strip().casefold() for title in read}
    with suppress(Fault):
        if book := _workbook(path, read_bytes(path)):
            return {title: book.top_values(title) for title in book.visible if title.strip().casefold() not in known}
    return {}


def _tree(path: Path, problems: Problems, encoding: str | None, memo: Memo | None = None) -> Node:
    if path.suffix.lower() == ".json":
        from printkit.source.json_file import parse_json

        return parse_json(decode(read_bytes(path), shown(path), problems, encoding), problems)
    if (node := read_yaml(path, problems, encoding, memo)) is None:
        raise AlreadyReported
    return node


def _workbook(path: Path, data: bytes) -> "Workbook | None":
    suffix = path.suffix.lower()
    if suffix in _UNREADABLE:
        raise Fault(
            f"printkit cannot read {suffix} files", f"in {_UNREADABLE[suffix]}, save or export it as .xlsx or CSV"
        )
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("this workbook has a password, or is in Excel's old format", "save a plain copy as .xlsx")
    if not (data.startswith(b"PK\x03\x04") or suffix in (".xlsx", ".xlsm", ".ods")):
        return None
    from printkit.source.ods import OpenDocumentWorkbook, is_ods

    if is_ods(data) or (suffix == ".ods" and b"xl/workbook" not in data):
        return OpenDocumentWorkbook(data)
    from printkit.source.xlsx import ExcelWorkbook

    return ExcelWorkbook(data)
