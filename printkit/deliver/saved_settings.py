"""Print options that the user has saved: their own file, and one in the working folder that overrides it."""

import json
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from printkit.base.files import shown
from printkit.base.hints import Hint
from printkit.base.problems import Fault, PrintkitError, Problems, UsageError
from printkit.base.saving import FileChange, contents_of, save
from printkit.content.keys import Keys, one, several
from printkit.deliver.options import PrintOptions
from printkit.deliver.targets import find_profile, find_target
from printkit.deliver.values import parse_dpi, parse_flip, parse_gap, parse_offset, parse_paper, parse_switch
from printkit.source.decoding import decode
from printkit.source.formats import YAML_SUFFIXES
from printkit.source.nodes import Node, Table
from printkit.source.read import read_yaml

FOLDER_FILE = Path("printkit-settings.yaml")
_SWITCHES = ("backs", "separate_backs", "ink_saver", "share_sheets", "booklet", "fillable", "round_corners")


def own_file() -> Path:
    if named := os.environ.get("PRINTKIT_SETTINGS"):
        return Path(named)
    from platformdirs import user_config_path

    return user_config_path("printkit", appauthor=False) / "settings.yaml"


def parse_options(options: PrintOptions) -> dict[str, Any]:
    """Parse the options that were given, as if they came from a settings file."""
    parsers = _parsers(Path())
    try:
        values = {key: parsers[key](str(value).strip()) for key, value in _given(options).items() if key != "allow"}
        return values | {"allow": tuple(_folder(str(folder), Path()) for folder in _folders(options))}
    except Fault as fault:
        raise UsageError(fault.message, fault.hint) from None


def read_settings(problems: Problems) -> dict[str, Any]:
    own = own_file()
    settings = _read(own, problems, is_own=True)
    if FOLDER_FILE.resolve() != own.resolve():
        settings |= _read(FOLDER_FILE, problems, is_own=False)
    return settings


def saved_lines(path: Path) -> list[str]:
    node = _readable_file(path)
    if node is None:
        return []
    return [line for line in node.place.file.lines if line.strip()]


def save_settings(options: PrintOptions, path: Path) -> None:
    """Set the given options in a settings file, and leave its other lines as they are."""
    parsed = parse_options(options)
    # The user's own file may be a link to anywhere. The one in the current folder may have come with a game.
    folder = Path()
    if path != FOLDER_FILE:
        folder = Path(os.path.realpath(path)).parent
    before = contents_of(path, folder)
    node = _readable_file(path)
    values = _given(options)
    for key in ("target", "icc"):
        if key in values and os.path.isfile(values[key]):  # noqa: PTH113
            values[key] = Path(values[key]).resolve().as_posix()
    if parsed["allow"]:
        earlier = _read(path, Problems(), is_own=True).get("allow", ())
        values["allow"] = [folder.as_posix() for folder in dict.fromkeys((*earlier, *parsed["allow"]))]
    if node:
        lines = _lines_without(node, set(values), path)
    else:
        lines = _comments_in(before, path)
    while lines and not lines[-1].strip():
        lines.pop()
    lines += [f"{key}: {_as_yaml(value)}" for key, value in values.items()]
    save(FileChange(path, before, "".join(f"{line}\n" for line in lines).encode()), within=folder)


def _comments_in(data: bytes | None, path: Path) -> list[str]:
    """Give the lines of a file that holds no settings."""
    if not data:
        return []
    try:
        return list(decode(data, shown(path), Problems()).lines)
    except Fault as fault:
        raise PrintkitError(f'"{shown(path)}" was left alone: {fault.message}', "mend it or delete it") from None


def _readable_file(path: Path) -> Table | None:
    """Parse a settings file, and refuse one that has a fault. Give None if it holds no settings."""
    problems = Problems()
    node = _parsed(path, problems)
    if problems.has_errors or not (node is None or isinstance(node, Table)):
        raise PrintkitError(f'"{shown(path)}" is not a file of settings that can be read', "mend it or delete it")
    return node


def _lines_without(table: Table, unwanted: set[str], path: Path) -> list[str]:
    """Give a file's lines without those of some keys. Comments and blank lines stay."""
    starts = {place.line: key for key, place in table.key_places.items()}
    if any(place.column != 1 for place in table.key_places.values()):
        raise PrintkitError(f'"{shown(path)}" was left alone', "start each of its keys on a line of its own")
    kept = []
    key = ""
    for number, line in enumerate(table.place.file.lines, 1):
        key = starts.get(number, key)
        if key not in unwanted or line.lstrip().startswith("#") or not line.strip():
            kept.append(line)
    return kept


def _as_yaml(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"\w[\w.-]*", value):
        return value
    return json.dumps(value, ensure_ascii=False, default=str)


def _given(options: PrintOptions) -> dict[str, Any]:
    return {key: value for key, value in options._asdict().items() if value is not None and key != "allow"}


def _folders(options: PrintOptions) -> list[str | Path]:
    if isinstance(options.allow, str | Path):
        return [options.allow]
    return list(options.allow)


def _parsed(path: Path, problems: Problems) -> Node | None:
    if not _has_text(path):
        return None
    return read_yaml(path, problems)


def _has_text(path: Path) -> bool:
    """Tell whether the file is there, and has more than comments in it."""
    try:
        return path.is_file() and re.search(rb"(?m)^\s*[^#\s]", path.read_bytes()) is not None
    except OSError:
        return True  # reading it will say why not


def _read(path: Path, problems: Problems, is_own: bool) -> dict[str, Any]:
    node = _parsed(path, problems)
    if node is None:
        return {}
    parsers: dict[str, Callable[[Node], object]] = {key: one(parse) for key, parse in _parsers(path.parent).items()}
    if is_own:
        parsers["allow"] = several(partial(_folder, base=path.parent))
    else:
        parsers["allow"] = several(_refuse_allow)
    return Keys(node, parsers, "a settings file", problems, node.place).values(parsers)


def _parsers(folder: Path) -> dict[str, Callable[[str], object]]:
    return {
        "paper": parse_paper,
        "target": partial(_target, folder=folder),
        "flip": parse_flip,
        "back_offset": parse_offset,
        "gap": parse_gap,
        "press_sheet": parse_paper,
        "icc": partial(find_profile, folder=folder),
        "dpi": parse_dpi,
        "base_url": _base_url,
        **dict.fromkeys(_SWITCHES, parse_switch),
    }


def _target(text: str, folder: Path) -> Path:
    if Path(text).suffix in YAML_SUFFIXES:
        return find_target(str(folder / text))
    return find_target(text)


def _base_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise Fault(f'"{text}" is not the web address of a folder', "write one such as https://example.com/my-game")
    return text.rstrip("/")


def _folder(text: str, base: Path) -> Path:
    return Path(os.path.realpath(base / os.path.expanduser(text)))  # noqa: PTH111


def _refuse_allow(text: str) -> Path:
    # Such a file can come with a stranger's game.
    raise Fault(
        f'"allow" does not count in {FOLDER_FILE}',
        Hint(f'if you trust this game, add: --allow "{text}"', on_page="take this line out"),
    )
