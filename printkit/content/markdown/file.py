"""A Markdown file as a tree, and the way from the tree back to places in the file."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printkit.base.limits import MOST_NESTING
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.content.markdown.footnotes import Footnotes
from printkit.content.markdown.home import Home
from printkit.content.markdown.limits import check_addresses, check_size, too_deep
from printkit.content.markdown.masking import StandIns
from printkit.content.markdown.notion_tables import private_properties
from printkit.content.markdown.programs.front_matter import PRINTED_SETTINGS, front_matter
from printkit.content.markdown.programs.hidden import hidden_elements
from printkit.content.markdown.programs.latex import Latex
from printkit.content.markdown.programs.liquid import Includes, Liquid, NeighbourReader, raw_stretches
from printkit.content.markdown.programs.mending import (
    notions_slips,
    plain_tildes,
    rows_as_a_table,
    small_marks,
    special_fences,
)
from printkit.content.markdown.programs.rewriting import Rewrite, RewrittenText
from printkit.content.markdown.programs.signs import Dialect, dialect_of
from printkit.content.markdown.programs.unprinted import unprinted
from printkit.content.markdown.syntax.lettered import with_lists_joined, with_shallow_lists_nested
from printkit.content.markdown.syntax.parser import BookParser
from printkit.content.markdown.syntax.text_tables import BAR
from printkit.content.markdown.unread import lost_definition
from printkit.content.richtext.prose import ProsePiece
from printkit.content.richtext.wording import quoted
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.nodes import Node, Scalar, Series, Table

COMMENT = re.compile("<!--.*?-->", re.DOTALL)
_INCLUDES_DEEP = 3


class MarkdownFile:
    """The tree is in `blocks`. Its texts have stand-ins for expressions, which `restored` takes out."""

    home: Home | None = None  # which the reader of its book gives it
    has_typed_contents = False  # which print as they are, as is known once its sections are read
    source_pieces: Sequence[ProsePiece] = ()  # of the paragraph that it translates, if it is a translation

    def __init__(
        self,
        file: SourceFile,
        problems: Problems,
        is_in_a_game: bool = True,
        read_neighbour: NeighbourReader = lambda name: None,
        books_dialect: Dialect | None = None,
        private_lines: Collection[str] = (),
    ) -> None:
        self.file = file
        self.problems = problems
        whole = "\n".join(file.lines) + "\n"
        check_size(file, whole)
        self._line_starts = _line_starts(file.lines)

        # 1. Do to the text what its own program would do before it read the Markdown.
        front = front_matter(whole)
        self.settings = front.settings
        self.dialect = dialect_of(whole, file.name, front.settings, is_in_a_game).within(books_dialect)
        self.shown = RewrittenText(whole)
        self._note_unused_settings()
        self._rewrite([Rewrite(0, front.length)])
        if file.name.endswith(".csv"):
            self._rewrite(rows_as_a_table(self.shown.text))
        self._rewrite(special_fences(self.shown.text, self.dialect))
        self._take_out_the_unseen()
        if self.dialect.is_notion:
            self._take_out_properties(private_lines)
            self._rewrite(notions_slips(self.shown.text))
        if self.dialect.is_jekyll:
            self._work_out_liquid(read_neighbour)
        if not self.dialect.is_printkits:
            self._rewrite(small_marks(self.shown.text, self.dialect))
        if self.dialect.is_pandoc:
            self._rewrite(Latex(self.shown.text).rewrites())
        elif "~ " in whole:
            self._rewrite(plain_tildes(self.shown.text))

        # 2. Parse it.
        self.stand_ins = StandIns(self.dialect.is_an_expression)
        text = self.stand_ins.masked(self.shown.text)
        self._lines = text.split("\n")
        self._numbers = self._line_numbers()
        self._parser = BookParser(text, self.dialect)
        self._definitions: dict[str, Any] = {}  # of links, as in [name]: #target, and of footnotes
        tokens = self._parser.parse(text, self._definitions)
        check_addresses(file, tokens)
        deepest = too_deep(tokens)
        if deepest is not None:
            raise Fault("lists and quotations are nested too deeply here", place=Place(file, self._numbers[deepest]))

        # 3. Put its tree in order.
        root = _tree(tokens, Place(file))
        for node in root.walk():
            if node.children and node.type != "inline":
                node.children = with_lists_joined(node.children)
            if node.type == "element" and "is_unclosed" in node.meta:
                message = "this block has no end, so it takes in the rest of the file"
                problems.warning(self.place(node), message, "put ::: on a line of its own where it ends")
        if not is_in_a_game:
            root.children = with_shallow_lists_nested(root.children, self._lines)
        self.blocks = root.children
        self.footnotes = Footnotes(root)
        self._warn_of_definitions()

    @property
    def has_a_date(self) -> bool:
        """Tell whether its settings have a date for the title page, which no program has to work out."""
        date = self.settings.get("date", "")
        return self.dialect.is_pandoc and bool(date) and not re.search("[`{]|today|^now$|last-modified", date)

    def _note_unused_settings(self) -> None:
        unused = self.settings.keys() - PRINTED_SETTINGS
        if self.has_a_date:
            unused.remove("date")
        if unused:
            keys = quoted(", ".join(sorted(unused)))
            message = f"these settings at the top of this file are left out: {keys}"
            hint = "to print one, write it in the text; printkit's own settings go in YAML"
            self.problems.note(Place(self.file), message, hint, f"settings {keys}")

    def _take_out_the_unseen(self) -> None:
        self._rewrite(unprinted(self.shown.text))
        if hidden := list(hidden_elements(self.shown.text)):
            self.note_hidden(Place(self.file, self._number_at(hidden[0].start)))
            self._rewrite(hidden)

    def note_hidden(self, place: Place) -> None:
        message = "tags, abbreviations and hidden blocks are left out"
        self.problems.note(place, message, "they are for a screen", message)

    def _take_out_properties(self, private_lines: Collection[str]) -> None:
        if private := list(private_properties(self.shown.text, private_lines)):
            place = Place(self.file, self._number_at(private[0].start))
            message = "the author's own notes among a page's properties do not print"
            self.problems.note(place, message, "to print a property, give it another name", message)
            self._rewrite(private)

    def _work_out_liquid(self, read_neighbour: NeighbourReader) -> None:
        includes = Includes(read_neighbour)
        self._rewrite(raw_stretches(self.shown.text))
        for _ in range(_INCLUDES_DEEP):
            if self._rewrite(includes.rewrites(self.shown.text)):
                check_size(self.file, self.shown.text)
                self._take_out_the_unseen()
        self._rewrite(Liquid(self.settings, read_neighbour, self.dialect.is_in_a_game).rewrites(self.shown.text))
        check_size(self.file, self.shown.text)

    def _rewrite(self, changes: Iterable[Rewrite]) -> bool:
        """Change the text, say what that leaves out, and tell whether there was anything to change."""
        rewrites = list(changes)
        for rewrite in rewrites:
            if omission := rewrite.omission:
                place = Place(self.file, self._number_at(rewrite.start))
                self.problems.warning(place, omission.message, omission.hint, omission.hint)
        self.shown.rewrite(rewrites)
        return bool(rewrites)

    def _number_at(self, offset: int) -> int:
        """Give the number of the file's line that a character of the rewritten text is from."""
        return bisect_right(self._line_starts, self.shown.offset_in_whole(offset))

    def _line_numbers(self) -> list[int]:
        """Give each parsed line's number in the file. An expression may span several, and a cut take some away."""
        starts = _line_starts(self.shown.text.split("\n"))
        shown_lines = accumulate((1 + self.restored(line).count("\n") for line in self._lines), initial=0)
        return [self._number_at(starts[line]) for line in shown_lines]

    def _warn_of_definitions(self) -> None:
        for definition in self._definitions.get("references", {}).values():
            number = self._numbers[definition["map"][0]]
            if message := lost_definition(self.file.lines[number - 1], definition["href"]):
                hint = "to print it, put \\ before the square bracket"
                self.problems.warning(Place(self.file, number), message, hint)

    def restored(self, text: str) -> str:
        return self.stand_ins.restored(text)

    def typed_cells(self, row: SyntaxTreeNode) -> list[str]:
        """Cut a row's line at its bars."""
        first, _ = row.map or (0, 1)
        return BAR.split(self._lines[first].strip(" \t>").removeprefix("|"))

    def lost_cells(self, row: SyntaxTreeNode) -> list[str]:
        """List a row's cells past the header's last, which the parser drops."""
        if not (row.map and row.parent and row.parent.type in ("thead", "tbody")):  # it is not one of GitHub's
            return []
        lost = self.typed_cells(row)[len(row.children) :]
        while lost and not lost[-1].strip():
            lost.pop()
        return lost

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
        lines = self.file.lines[first_number - 1 : max(self._numbers[end] - 1, first_number)] or [""]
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


def _line_starts(lines: Iterable[str]) -> list[int]:
    return list(accumulate((len(line) + 1 for line in lines), initial=0))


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


def _depth(tokens: Sequence[Token]) -> int:
    """Measure how deeply some words are nested, with the captions and footnotes among them."""
    deepest = 0
    depth = 0
    for token in tokens:
        depth += token.nesting
        inner = 1 + _depth(token.children) if token.children else 0
        deepest = max(deepest, depth + inner)
    return deepest


def _tree(tokens: Sequence[Token], place: Place) -> SyntaxTreeNode:
    for token in tokens:
        if token.children and _depth(token.children) > MOST_NESTING:
            if place.line == 1 and token.map:
                place = place._replace(line=token.map[0] + 1)
            raise Fault(f"bold and italic are nested more than {MOST_NESTING} deep here", place=place)
    return SyntaxTreeNode(tokens)
