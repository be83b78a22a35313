"""The way in: a path to its nodes. Both readers give None for a file that cannot be used, and say why."""

from pathlib import Path

from printkit.base.files import shown
from printkit.base.problems import Fault, Place, Problems, SourceFile
from printkit.source.decoding import decode, read_bytes
from printkit.source.nodes import Node, Scalar, Series

YAML_SUFFIXES = (".yaml", ".yml")
_UNREADABLE = {".xls": "Excel", ".ods": "LibreOffice", ".numbers": "Numbers"}
# The unreadable ones are listed so that they get advice, and are not taken for YAML.
SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", *_UNREADABLE)
CONTENT_SUFFIXES = (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES)


def read_yaml(path: Path, problems: Problems) -> Node | None:
    """An empty file is an empty Table. After slips that could be mended, this is the file as mended."""
    from printkit.source.yaml_file import parse_yaml

    name = shown(path)
    with problems.catching(Place(SourceFile(name))):
        return parse_yaml(decode(read_bytes(path), name, problems), problems)
    return None


def read_spreadsheet(path: Path, problems: Problems, sheet: Scalar | None = None) -> Series | None:
    """A Table for each row, keyed by the headers, without its empty cells."""
    name, suffix = shown(path), path.suffix.lower()
    with problems.catching(Place(SourceFile(name))):
        if suffix in _UNREADABLE:
            hint = f"in {_UNREADABLE[suffix]}, save or export it as .xlsx or CSV"
            raise Fault(f"printkit cannot read {suffix} files", hint)
        data = read_bytes(path)
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise Fault("this workbook has a password, or is in Excel's old format", "save a plain copy as .xlsx")
        if data.startswith(b"PK\x03\x04") or suffix in (".xlsx", ".xlsm"):
            from printkit.source.workbook import parse_workbook

            return parse_workbook(data, name, sheet, problems)
        from printkit.source.delimited import parse_delimited

        if sheet:
            problems.error(sheet.place, f'"{path.name}" is not a workbook, so it has no sheets', 'take out "worksheet"')
        return parse_delimited(decode(data, name, problems), problems)
    return None
