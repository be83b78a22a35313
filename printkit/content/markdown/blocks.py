"""Markdown's blocks as sections. Words are a section's text, and all else uses a part in templates/book/."""

import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.markdown import elements, pictures
from printkit.content.markdown.diagrams import add_diagram, is_a_diagram
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.headings import add_heading, plain_words
from printkit.content.markdown.inlines import prose_of, prose_of_code
from printkit.content.markdown.notion_tables import is_a_table
from printkit.content.markdown.numbering import markers_of
from printkit.content.markdown.paragraphs import NO_WORDS, SAME_ITEM, add_paragraph, add_words
from printkit.content.markdown.section_list import SectionList, keys_at
from printkit.content.markdown.syntax.attributes import classes_in
from printkit.content.markdown.tables import TABLE_PARTS, add_caption, add_table
from printkit.content.markdown.tidying import tidied
from printkit.content.richtext.paragraphs import BULLETS
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Node, Series, Table

# In Obsidian, a sign folds it, and words after a bar are for a style sheet.
_SIDEBAR_KIND = re.compile(r"\[!([\w -]+?) *(?:\|[^\[\]\n]*)?\][-+]? *")
_TITLES = ("summary", "admonition_title")
_DRAWN_BY_A_PROGRAM = (
    *("mermaid", "dataview", "dataviewjs", "query", "plantuml", "leaflet", "tikz", "geojson", "topojson", "stl"),
    *("base", "tasks", "button", "chart", "meta-bind", "meta-bind-button", "folder-overview"),
)
_PROSE = (  # marks that code does not have
    r"(?<![\w*(])(\*\*?)[^\W\d][^*\n]{0,200}(?<! )\1(?!\w)|!\[\]\[image|\]\((?:https?:|#)|\[\[\ue000"
    r"|\w\\[.!](?!\S)| \\[-+=][ 0-9]"
)
_LONGEST_SIDEBAR = 80  # blocks
_LONGEST_FOLD = 12  # blocks, past which what was folded away is too long for a sidebar


class BlockReader:
    """Reads the blocks of a book or a sidebar. `marker` and `depth` are those of the item that a block is in."""

    def __init__(self, markdown: MarkdownFile, sections: SectionList | None = None) -> None:
        self._markdown = markdown
        self._sections = sections or SectionList(is_sidebar=False)

    def sections_of_file(self, blocks: Sequence[SyntaxTreeNode]) -> list[Table]:
        """Read a file's blocks, with each chapter's footnotes at its end."""
        markdown = self._markdown
        if abstract := markdown.settings.get("abstract"):
            top = Place(markdown.file)
            self._sections.add_part(
                "book/aligned", top, is_wide=True, text=prose_of(markdown, markdown.alone(abstract), top)
            )
        blocks = tidied(markdown, blocks)
        while blocks and blocks[-1].type in ("page_break", "column_break") and not markdown.dialect.is_in_a_game:
            blocks.pop()
        for index, block in enumerate(blocks):
            starts = [block]
            if block.type == "page_break":
                starts = blocks[index : index + 2]
            if starts[-1].tag == "h1":
                self._footnotes()
            self._block(block)
        self._footnotes()
        for note in markdown.footnotes.uncited():
            message = f"nothing refers to the footnote {quoted(note.meta['label'])} on this line, so it will not print"
            hint = "put its mark among the words, and give each footnote a name of its own"
            markdown.problems.warning(markdown.place(note), message, hint, hint)
        return self._sections.finished()

    def _blocks(self, blocks: Sequence[SyntaxTreeNode], marker: str = "", depth: int = 0) -> None:
        for block in tidied(self._markdown, blocks):
            self._block(block, marker, depth)
            if marker:
                marker = SAME_ITEM

    def _block(self, node: SyntaxTreeNode, marker: str = "", depth: int = 0) -> None:
        """Add a block, with what its attributes ask for."""
        markdown = self._markdown
        place = markdown.place(node)
        with markdown.problems.catching(place):
            self._break(elements.break_at(node, "before"), place)
            if node.type != "heading":
                self._sections.name_next(*map(markdown.restored, _names_of(node)))
            with self._sections.aligning(elements.alignment_of(node)):
                self._add(node, place, marker, depth)
            self._break(elements.break_at(node, "after"), place)

    def _add(self, node: SyntaxTreeNode, place: Place, marker: str, depth: int) -> None:
        markdown = self._markdown
        match node.type:
            case _ if elements.is_contents(node):
                self._contents(node, place)
            case "page_break" | "column_break":
                self._break(node.type.removesuffix("_break"), place)
            case "paragraph" if re.fullmatch("={3,}", node[0].content) and not markdown.dialect.is_in_a_game:
                self._rule(node, place)
            case "paragraph" if not marker and self._callout_of(node) is not None:
                self._callout(node, place)
            case "paragraph" if not marker and _is_displayed_maths(node):
                with self._sections.aligning("center"):
                    self._paragraph(node[0].children, place)
            case "paragraph":
                self._paragraph(node[0].children, place, marker, depth)
            case "inline":
                self._paragraph(node.children, place, marker, depth)
            case "bullet_list" | "ordered_list" if marker:
                self._list(node, depth + 1)
            case "bullet_list" | "ordered_list":
                self._list(node, depth)
            case "heading" if not _has_only_pictures(markdown, node):
                add_heading(markdown, node, self._sections)
            case "blockquote":
                self._quotation(node, place)
            case "table":
                self._table(node, place)
            case "hr":
                self._rule(node, place)
            case "fence" | "code_block":
                self._code(node, place)
            case "math_block" | "math_block_label":
                with self._sections.aligning("center"):
                    self._paragraph([node], place)
            case "dt":
                self._paragraph(markdown.inline(node, f"<b>{node[0].content}</b>"), place, marker, depth)
            case "dd":
                self._blocks(node.children, marker, depth)
            case "summary":
                add_caption(markdown, node[0].children, place, self._sections)
            case "caption":
                self._sections.add_part("book/legend", place, text=prose_of(markdown, node[0].children, place))
            case _:
                self._element(node, place, marker, depth)

    def _paragraph(self, nodes: Sequence[SyntaxTreeNode], place: Place, marker: str = "", depth: int = 0) -> None:
        if marker and marker in BULLETS and nodes and nodes[0].type == "tick_box":
            marker = nodes[0].content
            nodes = nodes[1:]
        if not marker and self._adds_a_linked_table(nodes, place):
            return
        add_paragraph(self._markdown, nodes, place, self._sections, marker, depth)

    def _adds_a_linked_table(self, nodes: Sequence[SyntaxTreeNode], place: Place) -> bool:
        """Add the database that a paragraph is a link to, as Notion shows it there, and tell whether it is one."""
        home = self._markdown.home
        if home is None or [node.type for node in nodes] != ["link"]:
            return False
        address = unquote(str(nodes[0].attrs["href"]))
        return is_a_table(Path(address)) and home.embed(address, place, self._sections)

    def _break(self, kind: str, place: Place) -> None:
        if self._sections.is_sidebar:  # which goes on in the next column by itself
            return
        if kind == "page":
            self._sections.add(keys_at(place, new_page=True))
        elif kind == "column":
            self._sections.add_part("book/column-break", place)

    def _rule(self, node: SyntaxTreeNode, place: Place) -> None:
        if elements.break_at(node, "before") or elements.break_at(node, "after"):
            return
        if not self._markdown.dialect.is_homebrewery:
            self._sections.add_part("book/divider", place)
        elif self._sections.is_sidebar:  # Homebrewery shows one only in a stat block
            self._sections.add_part("book/rule", place)

    def _contents(self, node: SyntaxTreeNode, place: Place) -> None:
        """Add the contents, in place of any that were typed with another program's page numbers."""
        markdown = self._markdown
        if "is_contents" in node.meta or (node.children and not node.type.endswith(("paragraph", "list"))):
            message = "these contents are made again, with this book's pages"
            markdown.problems.note(place, message, cause=message)
        title = ""
        if heading := node.meta.get("title"):  # to which links may lead back
            title = plain_words(markdown, heading[0].children)
            self._sections.name_next(title, *map(markdown.restored, _names_of(heading)))
        if title:
            self._sections.add_part("book/contents", place, not self._sections.is_sidebar, title=title)
        elif not self._sections.is_sidebar:
            pictures.add_list("contents", place, self._sections)

    def _list(self, node: SyntaxTreeNode, depth: int) -> None:
        items = [child for child in node.children if child.type == "list_item"]
        markers = [BULLETS[depth % len(BULLETS)]] * len(items)
        if node.type == "ordered_list" and items:
            markers = markers_of(self._markdown, node, items)
        elif node.meta.get("is_plain"):
            markers = [""] * len(items)
        marker_of = dict(zip(items, markers, strict=True))
        for child in node.children:
            if child in marker_of:
                self._item(child, marker_of[child], depth)
            else:  # HTML may have a list straight inside a list
                self._blocks([child], SAME_ITEM, depth)

    def _item(self, item: SyntaxTreeNode, marker: str, depth: int) -> None:
        markdown = self._markdown
        blocks = tidied(markdown, item.children)
        first = blocks[0] if blocks else None
        is_counted = marker not in BULLETS
        self._sections.name_next(*_names_of(item))
        if first and (first.type == "paragraph" or first.tag == "p"):
            self._block(blocks.pop(0), marker, depth)
        elif first and first.type == "heading" and is_counted:
            add_heading(markdown, blocks.pop(0), self._sections, marker)
        elif is_counted:
            add_words(markdown, markdown.alone(NO_WORDS), markdown.place(item), self._sections, marker, depth)
        self._blocks(blocks, SAME_ITEM, depth)

    def _table(self, node: SyntaxTreeNode, place: Place) -> None:
        markdown = self._markdown
        caption = node.meta.get("caption", ())
        for child in node.children:
            if child.type == "caption":
                caption = child[0].children
            elif child.type not in TABLE_PARTS:  # a browser puts what is in no cell above the table
                self._blocks([child])
        add_caption(markdown, caption, place, self._sections)
        cells = [cell for row in node.children if row.type == "tr" for cell in row.children]
        if all(cell[0].type == "inline" and len(cell.children) == 1 for cell in cells):
            add_table(markdown, node, self._sections)
        else:  # it only sets other tables side by side
            self._blocks(cells)

    def _code(self, node: SyntaxTreeNode, place: Place) -> None:
        markdown = self._markdown
        language = node.info.strip()
        if language == "printkit":
            self._written_sections(markdown.yaml(node.content, Place(place.file, place.line + 1)))
            return
        if language in _DRAWN_BY_A_PROGRAM:
            message = f"this block is for {language} to draw, so it is left out"
            hint = "put a picture or a table in its place; to print it as it is typed, take its name off its first line"
            markdown.problems.warning(place, message, hint, hint)
            return
        if node.type == "code_block" and not markdown.dialect.is_in_a_game and re.search(_PROSE, node.content):
            for words in re.split(r"\n\s*\n", node.content):  # which are only indented, as Google Docs saves them
                self._paragraph(markdown.inline(node, words.replace("\n", "  \n")), place)
            return
        if is_a_diagram(node.content):
            add_diagram(markdown.restored(node.content), place, self._sections)
            return
        lines = keys_at(place, text=prose_of_code(markdown, node.content, place))
        self._sections.add_part("book/sidebar", place, kind="code", blocks=Series((lines,), place))

    def _written_sections(self, node: Node) -> None:
        """Add the section, or the list of them, that a block of code marked "printkit" holds."""
        sections = node.items if isinstance(node, Series) else [node]
        for section in sections:
            if not isinstance(section, Table):
                raise Fault("this block should hold a section's keys", "such as use: or write:", section.place)
            self._sections.add(section)

    def _element(self, node: SyntaxTreeNode, place: Place, marker: str, depth: int) -> None:
        """Add an element as a sidebar if it is one, and else just the blocks inside it."""
        markdown = self._markdown
        blocks = tidied(markdown, node.children)
        label = elements.label_of(node)
        if label is None or not _fit_a_sidebar(node, blocks):
            self._blocks(blocks, marker, depth)
            return
        title = None
        if blocks[0].type in _TITLES:
            words = blocks.pop(0)[0].children
            if plain_words(markdown, words).lower() != label:
                title = prose_of(markdown, words, place)
        is_wide = "wide" in classes_in(node.attrs) and not self._sections.is_sidebar
        inner = self._inner_reader()
        if _opens_with_an_emoji(blocks):
            emoji = blocks.pop(0)[0]
            blocks[0][0].children[:0] = [*emoji.children, *markdown.alone("&#32;")]
        _lower_later_headings(markdown, blocks)
        inner._blocks(blocks)
        held = inner._held(place)
        if is_wide and "monster" in classes_in(node.attrs):
            held = Series((keys_at(place, use="book/columns", with_=keys_at(place, blocks=held)),), place)
        self._sections.add_part("book/sidebar", place, is_wide, kind=label, title=title, blocks=held)

    def _callout_of(self, node: SyntaxTreeNode) -> str | None:
        if node.attrs and self._markdown.dialect.is_jekyll:
            return elements.callout_of(node)
        return None

    def _callout(self, paragraph: SyntaxTreeNode, place: Place) -> None:
        inner = self._inner_reader()
        inner._paragraph(paragraph[0].children, place)
        self._sections.add_part("book/sidebar", place, kind=self._callout_of(paragraph), blocks=inner._held(place))

    def _quotation(self, node: SyntaxTreeNode, place: Place) -> None:
        markdown = self._markdown
        blocks = list(node.children)
        inner = self._inner_reader()
        kind = self._callout_of(node)
        title = None
        first_words = ""
        if blocks and blocks[0].type == "paragraph":
            first_words = blocks[0][0].content
        if label := _SIDEBAR_KIND.match(first_words):
            opening = blocks.pop(0)
            inner._sections.name_next(*_names_of(opening))
            kind = label[1].lower().replace("-", " ")
            typed_title, _, rest = first_words[label.end() :].partition("\n")
            if typed_title:
                title = prose_of(markdown, markdown.inline(opening, re.sub("^#{1,6} ", "", typed_title)), place)
            inner._paragraph(markdown.inline(opening, rest), markdown.place(opening, rest.partition("\n")[0]))
        _lower_later_headings(markdown, blocks)
        inner._blocks(blocks)
        held = inner._held(place)
        if held.items or kind or markdown.dialect.is_in_a_game:  # Notion leaves empty ones
            self._sections.add_part("book/sidebar", place, kind=kind, title=title, blocks=held)

    def _footnotes(self) -> None:
        """Add the footnotes that have been cited so far, and any that those cite."""
        inner = self._inner_reader()
        place = None
        while waiting := self._markdown.footnotes.take_waiting():
            for number, note in waiting:
                place = self._markdown.place(note)
                with self._markdown.problems.catching(place):
                    if note.type == "footnote_ref":  # it is typed in its place
                        inner._paragraph(note.children, place, f"{number}.")
                    else:
                        inner._item(note, f"{number}.", depth=0)
        if place:
            self._sections.add_part("book/footnotes", place, blocks=inner._held(place))

    def _inner_reader(self) -> "BlockReader":
        return BlockReader(self._markdown, SectionList(is_sidebar=True))

    def _held(self, place: Place) -> Series:
        return Series(tuple(self._sections.finished()), place)


def _names_of(node: SyntaxTreeNode) -> list[str]:
    """List the ids of a block, and those among its own words."""
    names = []
    if "id" in node.attrs:
        names = [str(node.attrs["id"])]
    inlines = node.walk() if node.type == "table" else node.children
    for inline in inlines:
        if inline.type == "inline":
            names += inline.meta["anchors"]
    return names


def _is_displayed_maths(paragraph: SyntaxTreeNode) -> bool:
    return [(node.type, node.markup) for node in paragraph[0].children] == [("math_inline", "\\[")]


def _has_only_pictures(markdown: MarkdownFile, heading: SyntaxTreeNode) -> bool:
    words = heading[0]
    return any(node.type == "image" for node in words.walk()) and not plain_words(markdown, words.children)


def _lower_later_headings(markdown: MarkdownFile, blocks: Sequence[SyntaxTreeNode]) -> None:
    """Make labels of the headings inside a stat block, so that the contents do not list each one's "Actions"."""
    if markdown.dialect.is_homebrewery:
        for heading in [block for block in blocks if block.type == "heading"][1:]:
            assert heading.nester_tokens
            heading.nester_tokens.opening.tag = "h5"


def _opens_with_an_emoji(blocks: Sequence[SyntaxTreeNode]) -> bool:
    """Tell whether the first paragraph is only the sign that Notion puts beside a call-out."""
    if len(blocks) < 2 or blocks[0].type != "paragraph" or blocks[1].type != "paragraph":
        return False
    return re.fullmatch(r"[^\w\x00-\x7f]{1,4}", blocks[0][0].content) is not None


def _fit_a_sidebar(element: SyntaxTreeNode, blocks: Sequence[SyntaxTreeNode]) -> bool:
    if not blocks or any(block.type == "page_break" or elements.is_contents(block) for block in blocks):
        return False
    if len(blocks) > _LONGEST_SIDEBAR or any(block.tag == "h1" for block in blocks[1:]):  # it frames the whole page
        return False
    has_headings = any(block.tag in ("h1", "h2", "h3") for block in blocks)
    return element.tag != "details" or not (has_headings or len(blocks) > _LONGEST_FOLD)
