"""A Markdown file as a tree, with its expressions kept from the parser, and the way from the tree back to the file."""

import re
from collections.abc import Iterable, Sequence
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
from printkit.content.richtext.live import EXPRESSION, INDEX, Prose, Signal, linked
from printkit.content.richtext.wording import quoted
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.nodes import Node, Scalar, Series, Table

_HELD = re.compile("\ufdec([0-9]+)\ufded")
_NONCHARACTERS = re.compile("[\ufdd0-\ufdef]")
# A card's name may have spaces and brackets in it, which CommonMark allows only between < and >.
_SPACED_TARGET = re.compile(r'\]\(((?:card|index):(?:[^()"<>\n]|\([^()\n]*\))*?)( +"[^"\n]*")?\)')
_BAR = re.compile(r"(?<!\\)\|")
_BLOCK = re.compile(r"\{%[-+]?\s*(end)?(for|if)\b")
COMMENT = re.compile("<!--.*?-->", re.DOTALL)
_ENTITY = re.compile(r"&(?=#?\w+;|$)")
_OUTSIDE = ("http://", "https://", "mailto:")
_EMPHASIS = {"strong": (Signal.BOLD, Signal.NOT_BOLD), "em": (Signal.ITALIC, Signal.NOT_ITALIC)}


class _BookParser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Names of cards and files stay as they were typed."""
        return url


class MarkdownFile:
    def __init__(self, file: SourceFile, problems: Problems) -> None:
        self.file = file
        self.problems = problems
        self._expressions: list[str] = []
        text = _NONCHARACTERS.sub("", "\n".join(file.lines)) + "\n"
        check_size(file, text)
        if front := dialects.front_matter(text):
            problems.note(Place(file), "the settings at the top of this file are left out", "printkit's go in YAML")
            text = "\n" * text.count("\n", 0, front) + text[front:]
        text = dialects.asides_quoted(self._held(dialects.without_comments(text)))
        self._numbers = [1]  # each parsed line's number in the file, as an expression may span several
        for line in text.split("\n"):
            self._numbers.append(self._numbers[-1] + 1 + self.restored(line).count("\n"))
        self._parser = (
            _BookParser("commonmark", {"maxNesting": MOST_NESTING})
            .enable(["table", "strikethrough"])
            .disable("text_join")
        )
        self._parser.block.ruler.before("table", "line_mark", dialects.line_mark, {"alt": ["paragraph", "blockquote"]})
        self._parser.inline.ruler.after("image", "loose_target", dialects.loose_target)
        self._definitions: dict[str, Any] = {}  # of links, as in [name]: #target
        self._lines = text.split("\n")
        tokens = self._parser.parse(text, self._definitions)
        if (deepest := too_deep(tokens)) is not None:
            raise Fault("lists and quotations are nested too deeply here", place=Place(file, self._numbers[deepest]))
        self.blocks: Sequence[SyntaxTreeNode] = _tree(tokens, Place(file))
        for definition in self._definitions.get("references", {}).values():
            number = self._numbers[definition["map"][0]]
            if message := dialects.lost_definition(file.lines[number - 1], definition["href"]):
                problems.warning(Place(file, number), message, "to print it, put \\ before the square bracket")

    def lost_cells(self, row: SyntaxTreeNode) -> list[str]:
        """Those past the header's last, which the parser drops."""
        line = self._lines[row.map[0] if row.map else 0].strip(" \t>")
        return [self.restored(cell) for cell in _BAR.split(line.removeprefix("|"))[len(row.children) :] if cell.strip()]

    def inline(self, block: SyntaxTreeNode, text: str) -> Sequence[SyntaxTreeNode]:
        """Part of a block's text, parsed by itself."""
        tokens = self._parser.parseInline(COMMENT.sub("", text).strip(), self._definitions)
        tokens[0].map = list(block.map or (0, 1))
        return _tree(tokens, self.place(block))[0].children

    def alone(self, text: str) -> Sequence[SyntaxTreeNode]:
        """Words that are not in the file."""
        tokens = self._parser.parseInline(self._held(_NONCHARACTERS.sub("", text).strip()))
        return _tree(tokens, Place(self.file))[0].children

    def _held(self, text: str) -> str:
        return _SPACED_TARGET.sub(lambda link: f"](<{link[1]}>{link[2] or ''})", EXPRESSION.sub(self._hold, text))

    def _hold(self, expression: re.Match[str]) -> str:
        self._expressions.append(expression[0])
        return f"\ufdec{len(self._expressions) - 1}\ufded"

    def restored(self, text: str) -> str:
        return _HELD.sub(lambda held: self._expressions[int(held[1])], text)

    def place(self, node: SyntaxTreeNode, words: str = "") -> Place:
        """The node's first line, or where `words` stand in it."""
        while not node.map and node.parent:
            node = node.parent
        first, end = node.map or (0, 1)
        lines = self.file.lines[self._numbers[first] - 1 : self._numbers[end] - 1] or [""]
        for number, line in enumerate(lines if words else (), self._numbers[first]):
            if words in line:
                return Place(self.file, number, line.index(words) + 1, len(words))
        return Place(self.file, self._numbers[first], 1, max(len(lines[0]), 1))

    def later(self, place: Place, lines: int) -> Place:
        number = min(place.line + lines, len(self.file.lines))
        return Place(self.file, number, 1, max(len(self.file.lines[number - 1]), 1)) if lines else place

    def prose(self, nodes: Iterable[SyntaxTreeNode], place: Place, marker: str = "", depth: int = 0) -> Scalar:
        """Inline nodes as one paragraph."""
        words = self._words(nodes)
        self._check_blocks(words, place)
        rest = words.lstrip(f" {Signal.NEXT_LINE}")  # a picture may have stood before the words
        prose = Prose(Signal.START + words[: len(words) - len(rest)].replace(" ", "") + rest)
        prose.marker = marker
        prose.depth = depth
        return Scalar(prose, place, quoted=True)

    def _check_blocks(self, words: str, place: Place) -> None:
        found = _BLOCK.findall(words)
        for word in ("for", "if"):
            if found.count(("", word)) != found.count(("end", word)):
                hint = "for a list of cards, write ![](table:DECK#name,text); for more, use a part of your own"
                message = f"{{% {word} %}} and its {{% end{word} %}} must be in the same paragraph"
                raise Fault(message, hint if word == "for" else "give each paragraph its own pair", place)

    def verbatim(self, text: str, place: Place) -> Scalar:
        typed = self.restored(text).expandtabs(4)
        lines = (Signal.START + _as_typed(line.replace("  ", "\u00a0 ")) for line in typed.splitlines())
        return Scalar(Prose("\n".join(lines)), place, quoted=True)

    def _words(self, nodes: Iterable[SyntaxTreeNode]) -> str:
        return "".join(map(self._inline, nodes))

    def _inline(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "text":
                words = dialects.with_loose_bold(node.content)
                self._warn_of_marks(node, words)
                return self.restored(words.replace("*", r"\*").replace("{#", f"{Signal.BRACE}#"))
            case "text_special":
                if node.content[:1] == "\\" and node.content[1:] and (rest := node.next_sibling):  # no escape
                    self._warn_of_marks(node, node.content + rest.content.partition(" ")[0])
                return _as_typed(node.content)
            case "code_inline":
                return _as_typed(self.restored(node.content))
            case "html_inline":  # an icon, a style or a tag, for rich text to read
                return self.restored(COMMENT.sub("", node.content))
            case "softbreak":
                return f"{Signal.NEXT_LINE} "
            case "hardbreak":
                return f"{Signal.NEXT_LINE}\n{Signal.START}"
            case "strong" | "em":
                return self._words(node.children).join(_EMPHASIS[node.type])
            case "s":
                return f"<s>{self._words(node.children)}</s>"
            case "link":
                return self._link(node)
        raise Fault("a picture cannot go here", "give it a paragraph of its own", self.place(node, "!["))

    def _warn_of_marks(self, node: SyntaxTreeNode, words: str) -> None:
        for mark, hint in dialects.unread(words):
            typed = self.restored(mark)
            self.problems.warning(self.place(node, typed), f"{quoted(typed)} will print as it is typed", hint)

    def _link(self, node: SyntaxTreeNode) -> str:
        target = self.restored(str(node.attrs["href"]))
        words = self._words(node.children)
        if not target.startswith(("#", INDEX, *_OUTSIDE)):
            hint = "link to a heading, as in (#setup), or to a web address that starts with https://"
            if target.startswith("card:"):
                hint = 'to show the card, put a "!" before the square bracket'
            self.problems.error(self.place(node, target), f"{quoted(target)} leads nowhere in a printed book", hint)
            return words
        return linked(words, target.replace("*", r"\*"))

    def yaml(self, text: str, start: Place) -> Node:
        """YAML that stands in the file from `start` on."""
        inner = SourceFile(self.file.name, self.restored(text).split("\n"))

        def moved(place: Place) -> Place:
            return Place(self.file, place.line + start.line - 1, place.column + start.column - 1, place.length)

        def in_file(node: Node) -> Node:
            if isinstance(node, Scalar):
                return node._replace(place=moved(node.place))
            if isinstance(node, Series):
                return Series(tuple(map(in_file, node.items)), moved(node.place))
            values = {key: in_file(value) for key, value in node.values.items()}
            return Table(values, {key: moved(place) for key, place in node.key_places.items()}, moved(node.place))

        found = Problems()
        try:
            return in_file(parse_yaml(inner, found))
        except Fault as fault:
            raise Fault(fault.message, fault.hint, moved(fault.place) if fault.place else start) from None
        finally:
            self.problems.extend(replace(one, line=one.line + start.line - 1) for one in found.in_file_order())


def _tree(tokens: Sequence[Token], place: Place) -> Sequence[SyntaxTreeNode]:
    for token in tokens:
        if max(accumulate(child.nesting for child in token.children or ()), default=0) > MOST_NESTING:
            at = place if place.line > 1 or not token.map else place._replace(line=token.map[0] + 1)
            raise Fault(f"bold and italic are nested more than {MOST_NESTING} deep here", place=at)
    return SyntaxTreeNode(tokens).children


def _as_typed(text: str) -> str:
    return _ENTITY.sub("&amp;", text).replace("*", r"\*").replace("<", r"\<").replace("{", Signal.BRACE)


def lone_paragraph(markdown: Scalar, marker: str, depth: int, problems: Problems) -> Scalar:
    """A paragraph that stands in another file, such as a translation. Its line breaks are kept."""
    found = Problems()
    try:
        own = MarkdownFile(SourceFile("", ()), found)
        prose = own.prose(own.alone(markdown.text.replace("\n", "\\\n")), markdown.place, marker, depth)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, markdown.place) from None
    for problem in found.in_file_order():
        problems.report(problem.severity, markdown.place, problem.message, problem.hint)
    words = Prose(prose.text.replace(Signal.NEXT_LINE, ""))
    words.marker = marker
    words.depth = depth
    return prose._replace(text=words)
