"""A deck's data file, read for the tool that its `written_for` names, or that its signs show."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.files import Files, top_of
from printkit.base.problems import AlreadyReported, Fault
from printkit.content.components.own_templates import has_own_default
from printkit.content.keys import Keys, one_of
from printkit.content.tools.descriptions import Tool, known_tools
from printkit.content.tools.signs import tool_of
from printkit.content.tools.tool_file import ToolFile

if TYPE_CHECKING:
    from printkit.content.tools.art import ToolPicture
    from printkit.content.tools.reading import ToolReading

NO_TOOL = "printkit"
# A deck with any of these reads the file's own keys, so they must stay as they are.
_KEYS_THAT_READ_COLUMNS = ("fields", "rename", "generate", "leave_out", "rich", "template", "where", "sort", "rules")


def tool_reading(file: ToolFile, keys: Keys, folder: Path, files: Files, may_recognise: bool) -> "ToolReading | None":
    """Read the file for its tool, or give None if it is no tool's. `folder` is the game's."""
    with keys.problems.catching(top_of(file.path)):
        tool = _tool_for(file, keys, may_recognise and not has_own_default(folder))
        if tool is None:
            return None
        from printkit.content.tools.reading import read_for

        reading = read_for(tool, file, partial(_picture_in_game, file.path.parent, folder, files))
        if "written_for" not in keys:
            hint = f'if that is wrong, write "written_for: {NO_TOOL}" in the deck\'s YAML file'
            keys.problems.note(reading.entries.place, f"this file is read as one for {tool.title}", hint)
            if reading.account.doubts_first_row:
                hint = (
                    f'if it holds headers, delete it; if not, write "written_for: {tool.name}" in a deck\'s YAML file'
                )
                keys.problems.warning(reading.entries.place, "the first row prints as a card, and may be headers", hint)
        return reading
    raise AlreadyReported


def _tool_for(file: ToolFile, keys: Keys, may_recognise: bool) -> Tool | None:
    if "written_for" in keys:
        tools = known_tools()
        name = keys.parsed("written_for", lambda text: one_of(text, [*tools, NO_TOOL], "written_for"), None)
        if name is None:
            raise AlreadyReported
        return tools.get(name)
    if may_recognise and not any(key in keys for key in _KEYS_THAT_READ_COLUMNS):
        return tool_of(file)
    return None


def _picture_in_game(beside: Path, folder: Path, files: Files, name: str) -> "ToolPicture | None":
    """Look for a picture from the game's folder, and then from the data file's."""
    from printkit.content.tools.art import ToolPicture

    names = [name]
    if beside != folder and beside.is_relative_to(folder):
        names.append(f"{beside.relative_to(folder).as_posix()}/{name}")
    for candidate in names:
        with suppress(Fault):
            return ToolPicture(candidate, files.find(candidate, folder))
    return None
