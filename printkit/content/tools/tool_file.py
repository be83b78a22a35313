"""A data file that may be a tool's, read in each of the ways that a description can ask for."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from printkit.base.files import top_of
from printkit.base.problems import Problems
from printkit.content.tools.descriptions import Tool
from printkit.source.decoding import decoded, read_bytes
from printkit.source.formats import shape_of
from printkit.source.nodes import Node, Series
from printkit.source.read import read_export, read_tree

_START = 100_000  # bytes


class ToolFile:
    """Nothing is read until it is asked for, or read twice."""

    def __init__(
        self, path: Path, problems: Problems, encoding: str | None, read_rows: Callable[[], Series | None]
    ) -> None:
        self.path = path
        self.problems = problems
        self._encoding = encoding
        self._read_rows = read_rows
        self._own_problems = Problems()  # of reading it in a tool's way, which count only if it is that tool's

    @cached_property
    def rows(self) -> Series | None:
        """Its entries, as they are if it is no tool's."""
        return self._read_rows()

    @cached_property
    def start(self) -> str:
        return decoded(read_bytes(self.path)[:_START], self._encoding).text

    def whole(self, tool: Tool) -> Node | None:
        """Give all that it holds, as that tool would read it."""
        if shape_of(self.path) == "tree":
            return self._tree
        if self._is_headless_for(tool):
            return self._headless
        return self.rows

    def commit_to(self, tool: Tool) -> Node | None:
        """Give the same, and report what was wrong in reading it so."""
        whole = self.whole(tool)
        if shape_of(self.path) == "tree" or self._is_headless_for(tool):
            self.problems.extend(self._own_problems.unfolded())
        return whole

    @property
    def starts_with_settings(self) -> bool:
        return self.start.startswith("#")

    def _is_headless_for(self, tool: Tool) -> bool:
        return tool.header_row != "always" and shape_of(self.path) in ("sheet", "export", "package")

    @cached_property
    def _tree(self) -> Node | None:
        with self._own_problems.catching(top_of(self.path)):
            return read_tree(self.path, self._own_problems, self._encoding)
        return None

    @cached_property
    def _headless(self) -> Node | None:
        with self._own_problems.catching(top_of(self.path)):
            return read_export(self.path, self._own_problems, self._encoding)
        return None
