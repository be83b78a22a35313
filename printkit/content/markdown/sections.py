"""Markdown's blocks as sections. Words are a section's text, and all else uses a part in templates/book/."""

import re
from collections.abc import Sequence
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from printkit.base.files import shown
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.markdown import pictures
from printkit.content.markdown.file import COMMENT, MarkdownFile
from printkit.content.markdown.headings import add_heading, title_of
from printkit.content.markdown.inlines import prose_of, prose_of_code
from printkit.content.markdown.paragraphs import SAME_ITEM, add_paragraph, add_words
from printkit.content.markdown.section_list import SectionList, keys_at
from printkit.content.markdown.tables import add_table
from printkit.content.richtext.paragraphs import BULLETS
from printkit.source.decoding import decode, read_bytes
from printkit.source.nodes import Node, Series, Table

_SIDEBAR_KIND = re.compile(r"\[!([\w-]+)\][-+]? *")  # in Obsidian, a sign folds it
_TASK = re.compile(r"\[([ xX])\] +")
_HTML_BLOCK = re.compile(r"(?i)</?(?:div|table|img|style|script|details|center|section|iframe|h[1-6]|[uo]l|p)\b")


def read_markdown(path: Path, problems: Problems, encoding: str | None) -> tuple[Series, str]:
    file = decode(read_bytes(path), shown(path), problems, encoding)
    return sections_of(MarkdownFile(file, problems))


def sections_of(markdown: MarkdownFile) -> tuple[Series, str]:
    """Give the sections, and the book's title if it opens with its only first-level heading."""
    blocks = [block for block in markdown.blocks if not _is_unseen(block)]
    chapters = [block for block in blocks if block.type == "heading" and block.tag == "h1"]
    title = ""
    if chapters == blocks[:1] and len(blocks) > 1:
        title = title_of(markdown, blocks[0])
    if title:
        blocks = blocks[1:]
    reports_before = markdown.problems.reports
    sections = _BlockReader(markdown, is_sidebar=False).sections_of(blocks)
    if not sections and markdown.problems.reports == reports_before:
        raise Fault("there is nothing to print in this file", place=Place(markdown.file))
    return Series(tuple(sections), Place(markdown.file)), title


def _is_unseen(block: SyntaxTreeNode) -> bool:
    """Tell whether it is a comment, or one of the empty headings that Google Docs leaves."""
    if block.type == "html_block":
        return not COMMENT.sub("", block.content).strip()
    return block.type == "heading" and not block[0].content


class _BlockReader:
    """Reads the blocks of a book or a sidebar. `marker` and `depth` are those of the item that a block is in."""

    def __init__(self, markdown: MarkdownFile, is_sidebar: bool) -> None:
        self._markdown = markdown
        self._sections = SectionList(is_sidebar)

    def sections_of(self, blocks: Sequence[SyntaxTreeNode]) -> list[Table]:
        for block in blocks:
            with self._markdown.problems.catching(self._markdown.place(block)):
                self._block(block, marker="", depth=0)
        return self._sections.finished()

    def _block(self, node: SyntaxTreeNode, marker: str, depth: int) -> None:
        markdown = self._markdown
        place = markdown.place(node)
        match node.type:
            case "page_break":
                self._sections.add(keys_at(place, new_page=True))
            case "column_break":
                self._sections.add_part("book/column-break", place)
            case "contents":
                pictures.add_list("contents", place, self._sections)
            case "paragraph" if marker and (task := _TASK.match(node[0].content)):
                self._task(node, task, marker, depth)
            case "paragraph":
                self._paragraph(node[0].children, place, marker, depth)
            case "bullet_list" | "ordered_list":
                self._list(node, depth + 1 if marker else depth)
            case "heading":
                add_heading(markdown, node, self._sections)
            case "blockquote":
                self._sidebar(node, place)
            case "table":
                add_table(markdown, node, self._sections)
            case "hr":
                self._sections.add_part("book/divider", place)
            case "fence" if node.info.strip() == "printkit":
                self._written_sections(markdown.yaml(node.content, Place(place.file, place.line + 1)))
            case "fence" | "code_block":
                lines = keys_at(place, text=prose_of_code(markdown, node.content, place))
                self._sections.add_part("book/sidebar", place, kind="code", blocks=Series((lines,), place))
            case _:
                self._html(node, place, marker, depth)

    def _task(self, node: SyntaxTreeNode, task: re.Match[str], marker: str, depth: int) -> None:
        """Add an item with a tick box, which takes a bullet's place, or follows a number."""
        box = "☐" if task[1] == " " else "☑"
        words = node[0].content[task.end() :]
        if marker in BULLETS:
            marker = box
        else:
            words = f"{box} {words}"
        self._paragraph(self._markdown.inline(node, words), self._markdown.place(node), marker, depth)

    def _html(self, node: SyntaxTreeNode, place: Place, marker: str, depth: int) -> None:
        """Add what only looks like HTML, as a line with nothing but an icon or a comment does, and refuse the rest."""
        if tag := _HTML_BLOCK.match(node.content.strip()):
            raise Fault(f"printkit does not lay out HTML such as {tag[0]}>", "write this part in Markdown")
        self._paragraph(self._markdown.inline(node, node.content), place, marker, depth)

    def _paragraph(self, nodes: Sequence[SyntaxTreeNode], place: Place, marker: str, depth: int) -> None:
        add_paragraph(self._markdown, nodes, place, self._sections, marker, depth)

    def _list(self, node: SyntaxTreeNode, depth: int) -> None:
        is_numbered = node.type == "ordered_list"
        for number, item in zip(self._numbers_of(node), node.children, strict=True):
            marker = f"{number}{node.markup}" if is_numbered else BULLETS[depth % len(BULLETS)]
            blocks = [block for block in item.children if not _is_unseen(block)]
            if blocks and blocks[0].type in ("paragraph", "html_block"):
                self._block(blocks.pop(0), marker, depth)
            elif is_numbered:
                add_words(self._markdown, (), self._markdown.place(item), self._sections, marker, depth)
            for block in blocks:
                self._block(block, SAME_ITEM, depth)

    def _numbers_of(self, node: SyntaxTreeNode) -> Sequence[int]:
        """Number a list's items. Numbers that rise or fall, as 2, 7, 12 do, are meant; others count on."""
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

    def _written_sections(self, node: Node) -> None:
        """Add the section, or the list of them, that a block of code marked "printkit" holds."""
        sections = node.items if isinstance(node, Series) else [node]
        for section in sections:
            if not isinstance(section, Table):
                raise Fault("this block should hold a section's keys", "such as use: or write:", section.place)
            self._sections.add(section)

    def _sidebar(self, node: SyntaxTreeNode, place: Place) -> None:
        markdown = self._markdown
        blocks = list(node.children)
        inner = _BlockReader(markdown, is_sidebar=True)
        kind = None
        title = None
        first_words = ""
        if blocks and blocks[0].type == "paragraph":
            first_words = blocks[0][0].content
        if label := _SIDEBAR_KIND.match(first_words):
            opening = blocks.pop(0)
            kind = label[1].lower().replace("-", " ")
            typed_title, _, rest = first_words[label.end() :].partition("\n")
            if typed_title:
                title = prose_of(markdown, markdown.inline(opening, typed_title), place)
            rest_place = markdown.place(opening, rest.partition("\n")[0])
            inner._paragraph(markdown.inline(opening, rest), rest_place, marker="", depth=0)
        contents = Series(tuple(inner.sections_of(blocks)), place)
        self._sections.add_part("book/sidebar", place, kind=kind, title=title, blocks=contents)
