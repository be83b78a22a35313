"""A data file that may be a tool's, read in each of the ways that a description can ask for."""

from functools import cached_property
from pathlib import Path

from printkit.base.files import top_of
from printkit.base.memo import Memo
from printkit.base.problems import Problems
from printkit.content.tools.descriptions import Tool
from printkit.source.decoding import decoded, read_bytes
from printkit.source.formats import shape_of
from printkit.source.nodes import Node, Scalar, Series
from printkit.source.read import read_export, read_rows, read_tree, starts_with_settings

_START = 100_000  # bytes


class DataFile:
    """Nothing is read until it is asked for, or read twice."""

    def __init__(
        self,
        path: Path,
        problems: Problems,
        sheet: Scalar | None = None,
        encoding: str | None = None,
        language: str = "",
        memo: Memo | None = None,
    ) -> None:
        self.path = path
        self.problems = problems
        self._sheet = sheet
        self._encoding = encoding
        self._language = language
        self._memo = memo
        self._problems_if_headless = Problems()  # which count only if it is then read in that way

    @cached_property
    def rows(self) -> Series | None:
        """Its entries, as they are if it is no tool's."""
        return read_rows(self.path, self.problems, self._sheet, self._encoding, self._language, self._memo)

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
        if self._is_headless_for(tool):
            self.problems.extend(self._problems_if_headless.unfolded())
        return whole

    @property
    def states_its_columns(self) -> bool:
        return starts_with_settings(self.start)

    def _is_headless_for(self, tool: Tool) -> bool:
        return tool.header_row != "always" and shape_of(self.path) in ("sheet", "export")

    @cached_property
    def _tree(self) -> Node | None:
        with self.problems.catching(top_of(self.path)):
            return read_tree(self.path, self.problems, self._encoding)
        return None

    @cached_property
    def _headless(self) -> Node | None:
        with self._problems_if_headless.catching(top_of(self.path)):
            return read_export(self.path, self._problems_if_headless, self._encoding)
        return None
