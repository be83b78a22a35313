"""markdown-it, with the plug-ins and the rules that one file needs."""

import re
from functools import partial
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.subscript import sub_plugin
from mdit_py_plugins.superscript import superscript_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from printkit.base.limits import MOST_NESTING
from printkit.content.markdown import dialects, wiki_links
from printkit.content.markdown.programs.signs import Dialect
from printkit.content.markdown.syntax import lines, marks, paragraph_marks
from printkit.content.markdown.syntax.block_tags import BlockTags, closed_tags
from printkit.content.markdown.syntax.inline_tags import InlineTags
from printkit.content.markdown.syntax.lettered import lettered_item
from printkit.content.markdown.syntax.nesting import nest_elements
from printkit.content.markdown.syntax.text_tables import line_block, text_table
from printkit.content.markdown.syntax.tokens import INTERRUPTS

_ADMONITION = r'(?m)^ *(?:!!!|\?\?\?\+?) [\w-]+(?: ".*")? *\n\n? {4}'


class BookParser(MarkdownIt):
    """An inline token's `meta["anchors"]` lists the ids that stand among its words."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        super().__init__("commonmark", {"maxNesting": MOST_NESTING})
        self._dialect = dialect
        self._closed_tags = closed_tags(text)
        self._block_tags = BlockTags(self._closed_tags, dialect.is_in_a_game)
        self._keeps_line_ends = paragraph_marks.keeps_line_ends(text, dialect)
        self.enable(["table", "strikethrough"])
        self.disable("text_join")  # so that an escaped sign stays apart from the words round it
        self.disable("html_block")  # which would leave the Markdown inside it unread
        self._add_plugins(text)
        self._add_block_rules()
        self._add_inline_rules()
        self.core.ruler.before("inline", "split_paragraphs", self._block_tags.split_paragraphs)
        self.core.ruler.before("inline", "nest_elements", partial(nest_elements, dialect.is_homebrewery))
        self.core.ruler.before("inline", "read_edges", partial(paragraph_marks.read_edges, dialect))
        if dialect.is_pandoc and not dialect.is_in_a_game:
            self.core.ruler.before("inline", "name_headings", paragraph_marks.name_headings)
        self.core.ruler.push("finish_words", self._finish_words)

    def normalizeLink(self, url: str) -> str:
        """Leave the names of cards and files as they were typed."""
        return url

    def _add_plugins(self, text: str) -> None:
        self.use(footnote_plugin, move_to_end=False)
        self.use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_blank_lines=False, double_inline=True)
        for plugin in (deflist_plugin, sub_plugin, superscript_plugin, tasklists_plugin):
            self.use(plugin)
        if re.search(_ADMONITION, text):
            self.use(admon_plugin)  # or "??? cards" would lose its question marks

    def _add_block_rules(self) -> None:
        dialect = self._dialect
        rules = self.block.ruler
        rules.before("table", "line_mark", partial(lines.line_mark, dialect), {"alt": INTERRUPTS})
        rules.before("table", "attribute_line", partial(lines.attribute_line, dialect), {"alt": INTERRUPTS})
        rules.before("table", "html", self._block_tags.lines_of_html, {"alt": INTERRUPTS})
        if dialect.is_homebrewery:
            rules.before("table", "brace_fence", lines.brace_fence, {"alt": INTERRUPTS})
        else:
            rules.before("table", "colon_fence", lines.colon_fence, {"alt": INTERRUPTS})
        rules.after("table", "text_table", text_table)
        rules.after("text_table", "line_block", line_block)
        rules.after("list", "lettered_item", partial(lettered_item, dialect.is_printkits), {"alt": INTERRUPTS})
        if not dialect.is_in_a_game or dialect.is_homebrewery:
            rules.after("heading", "tight_heading", partial(lines.tight_heading, dialect), {"alt": INTERRUPTS})
        if not dialect.is_in_a_game:
            after_a_block = partial(lines.line_after_a_block, self._keeps_line_ends)
            rules.before("paragraph", "line_after_a_block", after_a_block, {"alt": ["paragraph", "blockquote"]})
        rules.before("deflist", "above_a_caption", lines.above_a_caption)

    def _add_inline_rules(self) -> None:
        dialect = self._dialect
        rules = self.inline.ruler
        if dialect.is_homebrewery:
            rules.before("math_inline", "brewed_span", marks.brewed_span)
            rules.before("math_inline", "brewed_lowered", marks.brewed_lowered)
        elif not (dialect.is_in_a_game or dialect.is_pandoc):
            rules.before("math_inline", "struck_once", marks.struck_once)
        rules.before("math_inline", "plain_sign", partial(marks.plain_sign, dialect))
        if dialect.has_mathjax:
            rules.before("escape", "mathjax", marks.mathjax)
        rules.before("emphasis", "times_sign", marks.times_sign)
        rules.before("link", "bracketed_span", marks.bracketed_span)
        rules.before("link", "wiki_link", wiki_links.wiki_link)
        rules.after("image", "loose_target", dialects.loose_target)
        rules.after("image", "loose_address", wiki_links.loose_address)
        rules.push("highlight", marks.highlight)
        rules.push("attribute_list", partial(marks.attribute_list, dialect))

    def _finish_words(self, state: StateCore) -> None:
        notes = state.env.get("footnotes", {}).get("list", {})
        for token in state.tokens:
            if token.type == "inline":
                token.meta["anchors"] = []
                self._finish(token, token.meta["anchors"], notes)

    def _finish(self, parent: Token, anchors: list[str], notes: dict[int, dict[str, list[Token]]]) -> None:
        """Read the tags among some words, and set their line ends and dashes as their home does."""
        dialect = self._dialect
        tokens = parent.children or []
        if any(token.type == "html_inline" for token in tokens):
            tokens = InlineTags(self._closed_tags, self._block_tags.names, dialect.is_in_a_game).read(tokens)
        has_labels = not dialect.is_in_a_game and paragraph_marks.has_labelled_lines(parent.content)
        for token in tokens:
            if token.type == "anchor":
                anchors.append(token.content)
            elif token.type == "span_open" and "id" in token.attrs:
                anchors.append(str(token.attrs["id"]))
            elif token.type == "softbreak" and (self._keeps_line_ends or has_labels):
                token.type = "hardbreak"
            elif token.type == "footnote_ref" and "label" not in token.meta:
                token.children = notes[token.meta["id"]]["tokens"]
                token.content = str(notes[token.meta["id"]]["content"])
            if token.children:
                self._finish(token, anchors, notes)
        tokens = [token for token in tokens if token.type != "anchor"]
        for previous, token in pairwise(tokens):
            if previous.type == token.type == "footnote_ref":
                token.meta["follows_a_note"] = True
        if not dialect.is_in_a_game:
            tokens = paragraph_marks.with_breaks_tidied(tokens)
            paragraph_marks.close_up_spaces(tokens)
        if dialect.has_typed_dashes:
            paragraph_marks.set_dashes(tokens)
        elif not dialect.is_in_a_game:
            paragraph_marks.set_dashes_between_words(tokens)
        parent.children = tokens
