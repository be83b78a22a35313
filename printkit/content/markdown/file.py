"""A Markdown file as a tree, and the way from the tree back to places in the file."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printkit.base.limits import MOST_NESTING
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.content.markdown import dialects
from printkit.content.markdown.limits import check_size, too_deep
from printkit.content.markdown.masking import ShortenedText, StandIns
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.nodes import Node, Scalar, Series, Table

COMMENT = re.compile("<!--.*?-->", re.DOTALL)
_BAR = re.compile(r"(?<!\\)\|")


class _BookParser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("commonmark", {"maxNesting": MOST_NESTING})
        self.enable(["table", "strikethrough"])
        self.disable("text_join")  # so that an escaped sign stays apart from the words round it
        self.block.ruler.before("table", "line_mark", dialects.line_mark, {"alt": ["paragraph", "blockquote"]})
        self.inline.ruler.after("image", "loose_target", dialects.loose_target)

    def normalizeLink(self, url: str) -> str:
        """Leave the names of cards and files as they were typed."""
        return url


class MarkdownFile:
    """The tree is in `blocks`. Its texts have stand-ins for expressions, which `restored` takes out."""

    def __init__(self, file: SourceFile, problems: Problems) -> None:
        self.file = file
        self.problems = problems
        self.stand_ins = StandIns()
        self.shown = self._without_what_is_private()
        text = dialects.asides_quoted(self.stand_ins.masked(self.shown.text))
        self._lines = text.split("\n")
        self._numbers = [1]  # each parsed line's number in the file, as an expression may span several
        for line in self._lines:
            self._numbers.append(self._numbers[-1] + 1 + self.restored(line).count("\n"))
        self._parser = _BookParser()
        self._definitions: dict[str, Any] = {}  # of links, as in [name]: #target
        tokens = self._parser.parse(text, self._definitions)
        deepest = too_deep(tokens)
        if deepest is not None:
            raise Fault("lists and quotations are nested too deeply here", place=Place(file, self._numbers[deepest]))
        self.blocks = _tree(tokens, Place(file)).children
        self._warn_of_definitions()

    def _without_what_is_private(self) -> ShortenedText:
        """Cut out another program's settings, and comments."""
        text = "\n".join(self.file.lines) + "\n"
        check_size(self.file, text)
        settings_end = dialects.front_matter(text)
        if settings_end:
            message = "the settings at the top of this file are left out"
            self.problems.note(Place(self.file), message, "printkit's go in YAML")
        return ShortenedText(text, [(0, settings_end), *dialects.comments(text, settings_end)])

    def _warn_of_definitions(self) -> None:
        for definition in self._definitions.get("references", {}).values():
            number = self._numbers[definition["map"][0]]
            if message := dialects.lost_definition(self.file.lines[number - 1], definition["href"]):
                hint = "to print it, put \\ before the square bracket"
                self.problems.warning(Place(self.file, number), message, hint)

    def restored(self, text: str) -> str:
        return self.stand_ins.restored(text)

    def lost_cells(self, row: SyntaxTreeNode) -> list[str]:
        """List a row's cells past the header's last, which the parser drops."""
        first, _ = row.map or (0, 1)
        cells = _BAR.split(self._lines[first].strip(" \t>").removeprefix("|"))
        return [self.restored(cell) for cell in cells[len(row.children) :] if cell.strip()]

    def inline(self, block: SyntaxTreeNode, text: str) -> Sequence[SyntaxTreeNode]:
        """Parse part of a block's text by itself."""
        tokens = self._parser.parseInline(COMMENT.sub("", text).strip(), self._definitions)
        tokens[0].map = list(block.map or (0, 1))
        return _tree(tokens, self.place(block))[0].children

    def alone(self, text: str) -> Sequence[SyntaxTreeNode]:
        """Parse words that are not in the file."""
        tokens = self._parser.parseInline(self.stand_ins.masked(text.strip()))
        return _tree(tokens, Place(self.file))[0].children

    def place(self, node: SyntaxTreeNode, words: str = "") -> Place:
        """Give a node's first line, or where `words` stand in it."""
        while not node.map and node.parent:
            node = node.parent
        first, end = node.map or (0, 1)
        first_number = self._numbers[first]
        lines = self.file.lines[first_number - 1 : self._numbers[end] - 1] or [""]
        for number, line in enumerate(lines, first_number):
            if not words:
                break
            if words in line:
                return Place(self.file, number, line.index(words) + 1, len(words))
        return Place(self.file, first_number, 1, max(len(lines[0]), 1))

    def later(self, place: Place, lines: int) -> Place:
        """Give the place so many lines further on."""
        if not lines:
            return place
        number = min(place.line + lines, len(self.file.lines))
        return Place(self.file, number, 1, max(len(self.file.lines[number - 1]), 1))

    def yaml(self, text: str, start: Place) -> Node:
        """Parse YAML that stands in the file from `start` on."""
        inner = SourceFile(self.file.name, self.restored(text).split("\n"))
        found = Problems()
        try:
            return _moved_node(parse_yaml(inner, found), start)
        except Fault as fault:
            place = _moved(fault.place, start) if fault.place else start
            raise Fault(fault.message, fault.hint, place) from None
        finally:
            lines_above = start.line - 1
            self.problems.extend(replace(problem, line=problem.line + lines_above) for problem in found.in_file_order())


def _moved(place: Place, start: Place) -> Place:
    """Give a place in a text that itself begins at `start`."""
    return place._replace(file=start.file, line=place.line + start.line - 1, column=place.column + start.column - 1)


def _moved_node(node: Node, start: Place) -> Node:
    place = _moved(node.place, start)
    if isinstance(node, Scalar):
        return node._replace(place=place)
    if isinstance(node, Series):
        return Series(tuple(_moved_node(item, start) for item in node.items), place)
    values = {key: _moved_node(value, start) for key, value in node.values.items()}
    key_places = {key: _moved(key_place, start) for key, key_place in node.key_places.items()}
    return Table(values, key_places, place)


def _tree(tokens: Sequence[Token], place: Place) -> SyntaxTreeNode:
    for token in tokens:
        depths = accumulate(child.nesting for child in token.children or ())
        if max(depths, default=0) > MOST_NESTING:
            if place.line == 1 and token.map:
                place = place._replace(line=token.map[0] + 1)
            raise Fault(f"bold and italic are nested more than {MOST_NESTING} deep here", place=place)
    return SyntaxTreeNode(tokens)
