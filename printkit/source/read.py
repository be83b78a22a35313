"""The way in: a path to its nodes. A reader gives None for a file that cannot be used, and says why."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.files import shown, top_of
from printkit.base.memo import Memo
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.decoding import decode, read_bytes
from printkit.source.formats import FORMATS, UNREADABLE_WORKBOOKS, FileFormat, format_of, shape_of
from printkit.source.nodes import Node, Scalar, Series

if TYPE_CHECKING:
    from printkit.base.languages import Language
    from printkit.source.card_lists import DeckNeeds
    from printkit.source.catalogs import Catalog
    from printkit.source.sheets.worksheets import Workbook

_BARE_COLOR = rb": {1,40}#[0-9a-fA-F]{3}"


def read_yaml(path: Path, problems: Problems, encoding: str | None = None, memo: Memo | None = None) -> Node | None:
    """Read a YAML file, as mended if it has slips that could be. An empty file is an empty Table."""
    name = shown(path)
    mark = problems.reports
    node = None
    with problems.catching(Place(SourceFile(name))):
        node = _parse_yaml(read_bytes(path), name, problems, encoding, memo)
    if problems.has_errors_since(mark):
        problems.broken_files.add(name)
    return node


def _parse_yaml(data: bytes, name: str, problems: Problems, encoding: str | None, memo: Memo | None) -> Node:
    from printkit.source.formats.yaml.parsing import parse_yaml

    if memo is None or not memo.keeps:
        return parse_yaml(decode(data, name, problems, encoding), problems)
    from printkit.source.kept_yaml import parse_yaml_again

    file = memo.lasting(("text", name), (data, encoding), lambda: decode(data, name, problems, encoding))
    return parse_yaml_again(file, problems, memo)


def read_rows(
    path: Path,
    problems: Problems,
    sheet: Scalar | None = None,
    encoding: str | None = None,
    language: str = "",
    memo: Memo | None = None,
    needs: "DeckNeeds | None" = None,
    header_row: int | None = None,
) -> Series | None:
    """Read the entries of a data file. A spreadsheet's row is a Table, keyed by its headers, with no empty cells."""
    name = shown(path)
    with problems.catching(Place(SourceFile(name))):
        if shape_of(path) == "tree":
            from printkit.source.card_lists import chosen_list

            return chosen_list(read_tree(path, problems, encoding, memo), sheet, problems, needs)
        data = read_bytes(path)
        parse = partial(_parse_rows, path, data, problems, sheet, encoding, language, header_row)
        if memo is None:
            return parse()
        title = sheet.text if sheet else ""
        return memo.lasting(("rows", f"{name} {title}"), (data, sheet, encoding, language, header_row), parse)
    return None


def _parse_rows(
    path: Path,
    data: bytes,
    problems: Problems,
    sheet: Scalar | None,
    encoding: str | None,
    language: str,
    header_row: int | None,
) -> Series | None:
    if book := open_workbook(path, data):
        from printkit.source.sheets.workbook import parse_workbook

        return parse_workbook(book, shown(path), sheet, language, problems, header_row)
    if sheet:
        problems.error(sheet.place, f'"{path.name}" is not a workbook, so it has no sheets', 'take out "worksheet"')
    parse = _sheet_format(path).load().parse
    if header_row is not None:
        parse = partial(parse, header_row=header_row)
    rows: Series = parse(decode(data, shown(path), problems, encoding), problems)
    return rows


def read_export(path: Path, problems: Problems, encoding: str | None = None) -> Node:
    """Read a package, or else a text file of rows of which none is a header. Raises Fault if it cannot be used."""
    found = format_of(path)
    if found and found.shape == "package":
        tree: Node = found.load().read(path, shown(path))
        return tree
    rows: Node = FORMATS["text"].load().parse(decode(read_bytes(path), shown(path), problems, encoding), problems)
    return rows


def read_catalog(path: Path, language: "Language", problems: Problems, memo: Memo | None = None) -> "Catalog":
    """Read a file of translations. Raises Fault if it cannot be used."""
    catalog: Catalog = FORMATS["po"].load().read_catalog(path, language, problems, memo)
    return catalog


def worksheets_of(path: Path, problems: Problems, encoding: str | None = None) -> list[str]:
    """List what `worksheet` may name in this file: a workbook's sheets that hold something, or a tree's lists."""
    with problems.catching(top_of(path)):
        if shape_of(path) == "tree":
            from printkit.source.card_lists import every_list

            return list(every_list(read_tree(path, problems, encoding)))
        if book := open_workbook(path, read_bytes(path)):
            return [title for title in book.visible if book.top_values(title)]
    return []


def other_sheets(path: Path, read: Collection[str]) -> dict[str, list[str]]:
    """Give what the first rows hold in each visible sheet that is not in `read`. Faults are left to `read_rows`."""
    known = {title.strip().casefold() for title in read}
    with suppress(Fault):
        if book := open_workbook(path, read_bytes(path)):
            return {title: book.top_values(title) for title in book.visible if title.strip().casefold() not in known}
    return {}


def has_several_documents(data: bytes) -> bool:
    """Tell whether a YAML file has a line of three dashes below its first, and so may hold a card in each part."""
    return b"\n---" in data


def read_tree(path: Path, problems: Problems, encoding: str | None, memo: Memo | None = None) -> Node:
    """Read the whole of a JSON or YAML data file. Several documents in one are read as a list."""
    found = format_of(path)
    assert found is not None
    data = read_bytes(path)
    node: Node | None
    if found is not FORMATS["yaml"]:
        node = found.load().parse(decode(data, shown(path), problems, encoding), problems)
    elif has_several_documents(data) or re.search(_BARE_COLOR, data):
        from printkit.source.formats.yaml.parsing import parse_documents

        node = parse_documents(decode(data, shown(path), problems, encoding), problems)
    else:
        node = read_yaml(path, problems, encoding, memo)
    if node is None:
        raise AlreadyReported
    return node


def _sheet_format(path: Path) -> FileFormat:
    """Choose the format of a text file of rows. One with an unknown ending is tried as CSV."""
    found = format_of(path)
    if found and found.shape == "sheet":
        return found
    return FORMATS["csv"]


def open_workbook(path: Path, data: bytes) -> "Workbook | None":
    found = _workbook_format(path, data)
    if found is None:
        return None
    book: Workbook = found.load().open_workbook(data)
    return book


def _workbook_format(path: Path, data: bytes) -> FileFormat | None:
    """Tell which kind of workbook a file is, if any. Its contents go before its ending, since people rename files."""
    suffix = path.suffix.lower()
    if shape_of(path) == "package":
        raise Fault("this is a package of flash cards, and no spreadsheet", 'write "written_for: anki" beside its name')
    if program := UNREADABLE_WORKBOOKS.get(suffix):
        raise Fault(f"printkit cannot read {suffix} files", f"in {program}, save or export it as .xlsx or CSV")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("this workbook has a password, or is in Excel's old format", "save a plain copy as .xlsx")
    is_named_so = shape_of(path) == "workbook"
    if not is_named_so and not data.startswith(b"PK\x03\x04"):
        return None
    if b"opendocument.spreadsheet" in data[:200]:
        return FORMATS["ods"]
    if is_named_so and b"xl/workbook" not in data:
        return format_of(path)
    return FORMATS["xlsx"]
