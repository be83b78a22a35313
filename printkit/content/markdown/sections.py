"""Markdown's blocks as sections. Words are a section's text, and all else uses a part in templates/book/."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from printkit.base.files import shown
from printkit.base.known_names import suggest
from printkit.base.limits import LONG_TEXT
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.markdown.dialects import PICTURE_ENDING
from printkit.content.markdown.parsing import COMMENT, MarkdownFile
from printkit.content.richtext.live import Signal
from printkit.content.richtext.wording import quoted
from printkit.source.decoding import decode, read_bytes
from printkit.source.nodes import Node, Scalar, Series, Table

_LISTS = ("components", "contents", "index")
_BULLETS = "•–"
_SIDES = ("left", "right")
_WIDTH = re.compile(r"[0-9.]+(?:%|mm|cm|in|pt)")
_HEADING_KEYS = re.compile(r" +\{(?:#([^\s{}]+)|(\w+: .*))\}$")
_SIDEBAR_KIND = re.compile(r"\[!([\w-]+)\][-+]? *")  # in Obsidian, a sign folds it
_TASK = re.compile(r"\[([ xX])\] +")
_NOT_A_CAPTION = re.compile(rf"^\S.*{PICTURE_ENDING}$|(?:^|\|)[0-9]+x[0-9]+$|\|[0-9]+$", re.I)
_NO_WORDS = "\u200b"  # for an item that has only its number to show
_BLANK = f" {Signal.START}{Signal.NEXT_LINE}"
_HTML_BLOCK = re.compile(r"</?(?:div|table|img|style|script|details|center|section|iframe|h[1-6]|[uo]l|p)\b", re.I)
_BREAKS = ("softbreak", "hardbreak")
_SAME_ITEM = "\u00a0"  # the marker of an item's later paragraphs
_COLUMN_WIDTH = 44  # letters
_IN_A_SIDEBAR = ("text", "use", "with")


def read_markdown(path: Path, problems: Problems, encoding: str | None) -> tuple[Series, str]:
    """The sections, and the book's title if it opens with its only first-level heading."""
    markdown = MarkdownFile(decode(read_bytes(path), shown(path), problems, encoding), problems)
    blocks = [block for block in markdown.blocks if not _is_unseen(block)]
    chapters = [block for block in blocks if block.type == "heading" and block.tag == "h1"]
    title = _title(markdown, blocks[0]) if chapters == blocks[:1] and len(blocks) > 1 else ""
    mark = problems.reports
    sections = _Sections(markdown).of(blocks[1:] if title else blocks)
    if not sections and problems.reports == mark:
        raise Fault("there is nothing to print in this file", place=Place(markdown.file))
    return Series(tuple(sections), Place(markdown.file)), title


def _is_unseen(block: SyntaxTreeNode) -> bool:
    """A comment, or one of the empty headings that Google Docs leaves."""
    if block.type == "html_block":
        return not COMMENT.sub("", block.content).strip()
    return block.type == "heading" and not block[0].content


def _title(markdown: MarkdownFile, heading: SyntaxTreeNode) -> str:
    """Its words without their emphasis, unless it has more than words."""
    typed = heading[0].content
    nodes = list(heading[0].walk(include_self=False))
    if typed != markdown.restored(typed) or _HEADING_KEYS.search(typed):
        return ""
    is_plain = all(one.type in ("text", "text_special", "strong", "em") for one in nodes)
    return "".join(one.content for one in nodes if not one.children) if is_plain else ""


def _table(place: Place, **values: Node | str | None) -> Table:
    given = {key.rstrip("_"): value for key, value in values.items() if value}
    nodes = {key: Scalar(value, place) if isinstance(value, str) else value for key, value in given.items()}
    return Table(nodes, dict.fromkeys(nodes, place), place)


def _least_width(rows: Sequence[SyntaxTreeNode]) -> int:
    """Of a table, in letters: each column's longest word, and the room round it."""
    columns = zip(*(row.children for row in rows), strict=False)
    texts = (
        " ".join(part.content for cell in column for part in cell[0].children if part.type != "html_inline")
        for column in columns
    )
    return sum(max(map(len, text.split()), default=0) + 3 for text in texts)


def _has_words(node: SyntaxTreeNode) -> bool:
    return node.type not in ("image", *_BREAKS) and (node.type != "text" or bool(node.content.strip()))


def _picture_runs(nodes: Sequence[SyntaxTreeNode]) -> Iterator[tuple[int, int]]:
    """Where each stretch without words starts and ends, if it has a picture in it."""
    start = 0
    for has_words, group in groupby(nodes, _has_words):
        kinds = [one.type for one in group]
        if not has_words and "image" in kinds:
            yield start, start + len(kinds)
        start += len(kinds)


def _is_heading(section: Table) -> bool:
    return isinstance(part := section.values.get("use"), Scalar) and part.text == "book/heading"


class _Sections:
    def __init__(self, markdown: MarkdownFile, is_sidebar: bool = False) -> None:
        self._markdown = markdown
        self._is_sidebar = is_sidebar
        self._sections: list[Table] = []
        self._paragraphs: list[Scalar] = []
        self._length = 0
        self._figure: Table | None = None  # that the next paragraphs run round

    def of(self, blocks: Sequence[SyntaxTreeNode]) -> list[Table]:
        for block in blocks:
            with self._markdown.problems.catching(self._markdown.place(block)):
                self._block(block)
        self._end_text()
        return self._sections

    def _block(self, node: SyntaxTreeNode, marker: str = "", depth: int = 0) -> None:
        markdown = self._markdown
        place = self._markdown.place(node)
        match node.type:
            case "page_break":
                self._add(_table(place, new_page="yes"))
            case "column_break":
                self._part("book/column-break", place)
            case "contents":
                self._named_part("list", "contents", place, is_wide=True)
            case "paragraph" if marker and (task := _TASK.match(node[0].content)):
                box = "☐" if task[1] == " " else "☑"
                words = node[0].content[task.end() :]
                is_bullet = marker in _BULLETS
                nodes = markdown.inline(node, words if is_bullet else f"{box} {words}")
                self._paragraph(nodes, place, box if is_bullet else marker, depth)
            case "paragraph":
                self._paragraph(node[0].children, place, marker, depth)
            case "bullet_list" | "ordered_list":
                self._list(node, depth + bool(marker))
            case "heading":
                self._heading(node, place)
            case "blockquote":
                self._sidebar(node, place)
            case "table":
                self._markdown_table(node, place)
            case "hr":
                self._part("book/divider", place)
            case "fence" if node.info.strip() == "printkit":
                self._written_section(markdown.yaml(node.content, Place(place.file, place.line + 1)))
            case "fence" | "code_block":
                lines = _table(place, text=markdown.verbatim(node.content, place))
                self._part("book/sidebar", place, kind="code", blocks=Series((lines,), place))
            case _:
                self._html(node, place, marker, depth)

    def _html(self, node: SyntaxTreeNode, place: Place, marker: str, depth: int) -> None:
        """A line that holds only an icon looks like HTML, and so does a comment."""
        if tag := _HTML_BLOCK.match(node.content.strip()):
            raise Fault(f"printkit does not lay out HTML such as {tag[0]}>", "write this part in Markdown")
        self._paragraph(self._markdown.inline(node, node.content), place, marker, depth)

    def _paragraph(self, nodes: Sequence[SyntaxTreeNode], place: Place, marker: str, depth: int) -> None:
        """Pictures part the words where they stand, except those that the words run round."""
        pictures = [one for one in nodes if one.type == "image"]
        if any(word in _SIDES for one in pictures for word in str(one.attrs.get("title", "")).split()):
            self._pictures(pictures, place)
            self._words([one for one in nodes if one.type != "image"], place, marker, depth)
            return
        self._warn_of_icons(nodes)
        start = 0
        for first, last in _picture_runs(nodes):
            if first or last == len(nodes):  # or else the item's number waits for its words
                self._words(nodes[start:first], place, marker, depth)
                marker = marker and _SAME_ITEM
            self._pictures([one for one in nodes[first:last] if one.type == "image"], place)
            place = self._markdown.later(place, sum(one.type in _BREAKS for one in nodes[start:last]))
            start = last
        self._words(nodes[start:], place, marker, depth)

    def _warn_of_icons(self, nodes: Sequence[SyntaxTreeNode]) -> None:
        for before, node, after in zip(nodes, nodes[1:], nodes[2:], strict=False):
            if node.type == "image" and ":" not in str(node.attrs["src"]) and _has_words(before) and _has_words(after):
                message = "this picture will print as a figure, and break its sentence in two"
                hint = "for a picture among words, name it among the theme's icons, and write that name as <coin>"
                self._markdown.problems.warning(self._markdown.place(node, str(node.attrs["src"])), message, hint)

    def _words(self, nodes: Sequence[SyntaxTreeNode], place: Place, marker: str, depth: int) -> None:
        prose = self._markdown.prose(nodes, place, marker, depth)
        if marker[:1].isdigit() and not prose.text.strip(_BLANK):
            prose = self._markdown.prose(self._markdown.alone(_NO_WORDS), place, marker, depth)
        if prose.text.strip(_BLANK):
            if self._length > (4 * LONG_TEXT if marker else LONG_TEXT // 2):  # a list is seldom parted
                self._end_text()
            self._paragraphs.append(prose)
            self._length += len(prose.text)

    def _list(self, node: SyntaxTreeNode, depth: int) -> None:
        for number, item in zip(self._numbers_of(node), node.children, strict=True):
            marker = f"{number}{node.markup}" if node.type == "ordered_list" else _BULLETS[depth % len(_BULLETS)]
            blocks = [block for block in item.children if not _is_unseen(block)]
            opens_with_words = bool(blocks) and blocks[0].type in ("paragraph", "html_block")
            if not opens_with_words and node.type == "ordered_list":
                self._words((), self._markdown.place(item), marker, depth)
            for index, block in enumerate(blocks):
                self._block(block, marker if opens_with_words and not index else _SAME_ITEM, depth)

    def _numbers_of(self, node: SyntaxTreeNode) -> Sequence[int]:
        """Numbers that rise or fall, as 2, 7, 12 do, are meant. Otherwise Markdown counts on from the first."""
        typed = [int(item.info) for item in node.children if item.info]
        if typed and sorted(set(typed)) in (typed, typed[::-1]):
            return typed
        start = int(node.attrs.get("start", 1))
        counted = range(start, start + len(node.children))
        if len(set(typed)) > 1:  # one number for every item asks for the counting
            index = next(index for index, own in enumerate(typed) if own != counted[index])
            hint = f"number the items in order; to keep {typed[index]}, write {typed[index]}\\{node.markup}"
            message = f"item {typed[index]} will print as {counted[index]}"
            self._markdown.problems.warning(self._markdown.place(node.children[index]), message, hint)
        return counted

    def _end_text(self) -> None:
        text = Series(tuple(self._paragraphs), self._paragraphs[0].place) if self._paragraphs else None
        if self._figure:
            params = _table(self._figure.place, **self._figure.values, text=text)
            self._sections.append(_table(params.place, use="book/figure", with_=params))
        elif text:
            self._sections.append(_table(text.place, text=text))
        self._paragraphs = []
        self._length = 0
        self._figure = None

    def _add(self, section: Table) -> None:
        self._end_text()
        if self._is_sidebar and (keys := [key for key in section.values if key not in _IN_A_SIDEBAR]):
            raise Fault(f"a sidebar cannot hold {quoted(keys[0])}", "move this out of it", section.place)
        if "wide" in section.values and not _is_heading(section):
            self._widen_headings()
        self._sections.append(section)

    def _widen_headings(self) -> None:
        """Those over something wide would otherwise be left at the foot of a column."""
        for index in reversed(range(len(self._sections))):
            section = self._sections[index]
            if "wide" in section.values or not _is_heading(section):
                break
            self._sections[index] = _table(section.place, **section.values, wide="yes")

    def _part(self, name: str, place: Place, is_wide: bool = False, **params: Node | str | None) -> None:
        self._add(_table(place, use=name, with_=_table(place, **params), wide="yes" if is_wide else None))

    def _written_section(self, node: Node) -> None:
        for section in node.items if isinstance(node, Series) else [node]:
            if not isinstance(section, Table):
                raise Fault("this block should hold a section's keys", "such as use: or write:", section.place)
            self._add(section)

    def _heading(self, node: SyntaxTreeNode, place: Place) -> None:
        markdown = self._markdown
        level = node.tag[1]
        typed = node[0].content
        more = _table(place)
        if keys := _HEADING_KEYS.search(typed):
            typed = typed[: keys.start()]
            start = markdown.place(node, "{" + (keys[2] or "#").partition(" ")[0])
            given = _table(place, id=keys[1]) if keys[1] else markdown.yaml(keys[0].strip(), start)
            assert isinstance(given, Table)
            more = given
        title = markdown.prose(markdown.inline(node, typed), place)
        own = {key: more.values.get(key) for key in ("id", "icon")}
        others = {key: at for key, at in more.key_places.items() if key not in own}
        rest = Table({key: more.values[key] for key in others}, others, place)
        if rest.values and level != "1":
            key = next(iter(rest.values))
            raise Fault(f"this heading takes an id and an icon, but not {quoted(key)}", place=more.key_places[key])
        is_wide = level == "1" and not self._is_sidebar
        self._part("book/heading", place, is_wide, title=title, level=level, more=rest, **own)

    def _sidebar(self, node: SyntaxTreeNode, place: Place) -> None:
        markdown = self._markdown
        blocks = list(node.children)
        inner = _Sections(markdown, is_sidebar=True)
        kind = None
        title = None
        if blocks and blocks[0].type == "paragraph" and (alert := _SIDEBAR_KIND.match(typed := blocks[0][0].content)):
            first, _, rest = typed[alert.end() :].partition("\n")
            kind = alert[1].lower().replace("-", " ")
            opening = blocks.pop(0)
            title = markdown.prose(markdown.inline(opening, first), place) if first else None
            inner._paragraph(markdown.inline(opening, rest), markdown.place(opening, rest.partition("\n")[0]), "", 0)
        self._part("book/sidebar", place, kind=kind, title=title, blocks=Series(tuple(inner.of(blocks)), place))

    def _markdown_table(self, node: SyntaxTreeNode, place: Place) -> None:
        def cells(row: SyntaxTreeNode) -> Series:
            at = self._markdown.place(row)
            prose = self._markdown.prose
            if lost := self._markdown.lost_cells(row):
                message = f"this row has more cells than the header, so {quoted(lost[0].strip())} would be lost"
                self._markdown.problems.error(at, message, "add a column; for a bar inside a cell, write \\|")
            # Unquoted, they stay a list of cells, and are not joined as the paragraphs of one text.
            return Series(tuple(prose(one[0].children, at)._replace(quoted=False) for one in row.children), at)

        head, *rows = (row for group in node.children for row in group.children)
        sides = (str(cell.attrs.get("style", "start")).removeprefix("text-align:") for cell in head.children)
        align = Series(tuple(Scalar(side, place) for side in sides), place)
        is_wide = not self._is_sidebar and _least_width([head, *rows]) > _COLUMN_WIDTH
        body = Series(tuple(map(cells, rows)), place)
        self._part("book/table", place, is_wide, head=cells(head), rows=body, align=align)

    def _pictures(self, nodes: Sequence[SyntaxTreeNode], place: Place) -> None:
        markdown = self._markdown
        options = [word for node in nodes for word in self._options(node)]
        pictures = []
        for node in nodes:
            source = markdown.restored(str(node.attrs["src"]))
            at = markdown.place(node, source)
            (scheme, _, name) = source.partition(":")
            if scheme in ("list", "part", "table"):
                self._named_part(scheme, name, at, "wide" in options)
            elif scheme in ("http", "https"):
                raise Fault("printkit fetches no pictures from the web", "save it in the game's folder", at)
            else:
                # Editors put the file's name there, or a size in pixels.
                typed = _NOT_A_CAPTION.sub("", node.content)
                words = node.children if typed == node.content else markdown.inline(node, typed)
                caption = markdown.prose(words, at) if words else None
                # A card's name and its call-outs may have percent signs of their own.
                image = source.replace("%20", " ") if scheme == "card" else unquote(source)
                pictures.append(_table(at, image=image, caption=caption))
        side, width = (next(filter(test, options), None) for test in (_SIDES.__contains__, _WIDTH.fullmatch))
        figure = _table(place, pictures=Series(tuple(pictures), place), side=side, width=width)
        if pictures and side:
            self._end_text()
            self._figure = figure
        elif pictures:
            self._add(_table(place, use="book/figure", with_=figure, wide="yes" if "wide" in options else None))

    def _options(self, node: SyntaxTreeNode) -> list[str]:
        title = str(node.attrs.get("title", ""))
        if all(word in (*_SIDES, "wide") or _WIDTH.fullmatch(word) for word in title.split()):
            return title.split()
        hint = 'to place a picture, write "left", "right" or "wide", and a width such as 30mm or 50%'
        self._markdown.problems.note(self._markdown.place(node, title), "a picture's title is not printed", hint)
        return []

    def _named_part(self, scheme: str, name: str, place: Place, is_wide: bool) -> None:
        if scheme == "list" and name not in _LISTS:
            raise Fault(f"there is no list called {quoted(name)}", suggest(name, _LISTS), place)
        if scheme == "table":
            rows, _, columns = name.partition("#")
            chosen = Series(tuple(Scalar(key, place) for key in columns.split(",")), place) if columns else None
            self._add(_table(place, table=rows, columns=chosen, wide="yes" if is_wide else None))
        else:
            self._part(f"book/{name}" if scheme == "list" else name, place, is_wide or scheme == "list")
