"""The LaTeX that Pandoc lets through, rewritten as the HTML and Markdown that do the same."""

import re
from collections.abc import Iterator

from printkit.content.markdown.programs.mathjax import MATHJAX, has_tex
from printkit.content.markdown.programs.rewriting import CODE, Rewrite, RewrittenText, Unprintable
from printkit.content.markdown.programs.signs import MATHS
from printkit.content.richtext.wording import quoted

_PAGE = "\n\\page\n"
_WORDS = {
    **dict.fromkeys(("page", "newpage", "pagebreak", "clearpage", "cleardoublepage", "cleartoverso"), _PAGE),
    **dict.fromkeys(("column", "columnbreak", "newcolumn"), "\n\\column\n"),
    **dict.fromkeys(("newline", "linebreak"), "<br/>"),
    **dict.fromkeys(("quad", "qquad", "hfill", "enspace", "space"), " "),
    **dict.fromkeys(("ldots", "dots", "dotfill"), "…"),
    **{"tableofcontents": "\n[TOC]\n", "par": "\n\n", "hrule": "\n\n---\n\n", "hrulefill": "\\_" * 12},
    "printindex": "\n\n![](list:index)\n\n",
    **{"LaTeX": "LaTeX", "TeX": "TeX", "copyright": "©", "textcopyright": "©", "texttrademark": "™"},
    **{"textregistered": "®", "textdegree": "°", "textbullet": "•", "textbackslash": "\\\\", "S": "§", "dag": "†"},
    **{"textendash": "–", "textemdash": "—", "checkmark": "✓", "ss": "ß", "euro": "€", "pounds": "£"},
}
# Those that only set the type or the spacing, by how many arguments they take.
_SETTINGS = (
    """tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge bf it em sc bfseries itshape scshape
    normalfont rmfamily sffamily ttfamily selectfont centering raggedright raggedleft raggedbottom flushbottom
    raggedcolumns noindent indent null vfill bigskip medskip smallskip nopagebreak sloppy frontmatter mainmatter
    backmatter appendix maketitle listoftables listoffigures phantomsection hline toprule midrule bottomrule endhead
    endfirsthead onecolumn twocolumn protect relax tightlist makeindex FloatBarrier begingroup endgroup vskip hskip
    break strut""",
    """vspace hspace pagestyle thispagestyle pagenumbering enlargethispage usepackage color cline cmidrule
    rowcolor cellcolor needspace Needspace linespread setstretch markright phantom newgeometry""",
    "setlength addtolength setcounter addtocounter newcommand renewcommand fontsize markboth rule",
    "addcontentsline definecolor",
)
_ARGUMENT_COUNTS = {name: count for count, names in enumerate(_SETTINGS) for name in names.split()}
# Those whose last argument prints, with the tag that goes round it, and how many arguments come before it.
_TAGS = {
    **{"textbf": "b", "textit": "i", "emph": "i", "textsl": "i", "underline": "u", "uline": "u", "sout": "s"},
    **{"textsuperscript": "sup", "textsubscript": "sub", "hl": "mark", "caption": "figcaption", "centerline": "center"},
    **{"part": "h1", "chapter": "h1", "section": "h2", "subsection": "h3", "subsubsection": "h4", "paragraph": "h5"},
    **dict.fromkeys(("textsc", "texttt", "textsf", "textrm", "text", "mbox", "fbox", "makebox", "url", "href"), ""),
    **dict.fromkeys(("textcolor", "colorbox", "parbox", "raisebox", "multicolumn", "multirow", "lettrine"), ""),
}
_ARGUMENTS_BEFORE = {"multicolumn": 2, "multirow": 2} | dict.fromkeys(
    ("textcolor", "colorbox", "parbox", "raisebox", "href"), 1
)
_ENVIRONMENTS = {
    **dict.fromkeys(("tabular", "tabularx", "longtable", "tabulary", "supertabular"), "table"),
    **dict.fromkeys(("quote", "quotation", "tcolorbox", "framed", "mdframed", "shaded"), "blockquote"),
    **{"itemize": "ul", "description": "ul", "enumerate": "ol", "center": "center"},
}
_DRAWINGS = ("tikzpicture", "picture", "pspicture")
_MARK = (
    r"\\(?P<edge>begin|end)\{(?P<environment>[a-zA-Z]{1,40})\*?\}|\\(?P<command>[a-zA-Z]{1,40})\*?"
    r"|(?P<row>\\\\(?:\[[^\[\]\n]{1,20}\])?)|\\(?P<space>[ ,;])|\\.|(?P<sign>[{}&%~]|(?<=\n)[ \t]+)"
)
_LINE_TO_WRITE_ON = r" *\\draw *\(0,0\) *-- *\([0-9.]+,0\);"
_EXPRESSION = r"\{\{ [^{}\\]{1,400} \}\}"
_OPTION = r"\[[^\[\]]{0,400}\]"
_HEADER = r"(?s)(?:(?!\\\\)[^&])*+&(?:(?!\\\\).)*+\\\\\s*\\(?:midrule|hline)"
_NOT_IN_A_TERM = r'\\[a-zA-Z]*|[{}()<>"\n]'
_LONGEST_ARGUMENT = 2_000
_WRITE_MARKDOWN = "printkit reads only the commonest LaTeX, so write this in Markdown, or put a picture in its place"


class Latex:
    """Goes through a text once. Braces and LaTeX's other signs count only inside a command or an environment."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0
        self._group_ends: list[str] = []  # what each open brace's partner becomes
        self._environments: list[str] = []  # the tag of each
        self._cell = "<td>"  # that the present row's cells start with
        self._has_an_index = "\\printindex" in text
        self._labels = set(re.findall(r"(?:\\label\{|\{#)([^\s{}]{1,200})", text))
        self._labels |= {"-".join(words.lower().split()) for words in re.findall(r"(?m)^#+ (.*)", text)}

    def rewrites(self) -> Iterator[Rewrite]:
        pattern = re.compile(f"{CODE}|{MATHS}|(?P<mathjax>{MATHJAX})|{_EXPRESSION}|{_MARK}", re.MULTILINE)
        blank_until = -1  # the end of the last rewrite, if nothing is left before it on its line
        while mark := pattern.search(self._text, self._position):
            self._position = mark.end()
            result = self._read(mark)
            if result is None:
                continue
            start = mark.start()
            if isinstance(result, Unprintable):
                yield Rewrite(start, self._position, omission=result)
                continue
            if not result and (start in (0, blank_until) or self._text[start - 1] == "\n"):
                if not mark[0].isspace():
                    self._skip(r" *\n| +")  # or the empty line would end a paragraph
                blank_until = self._position
            yield Rewrite(start, self._position, result)

    def _read(self, mark: re.Match[str]) -> str | Unprintable | None:
        if mark["mathjax"] and not has_tex(mark[0]):
            self._position = mark.start() + 2  # they may be only brackets, with LaTeX between them
            return None
        if mark["command"]:
            return self._command(mark["command"])
        if mark["edge"] == "begin":
            return self._begin(mark["environment"])
        if mark["edge"] and self._environments:
            return f"</{self._environments.pop()}>"
        if mark["edge"]:
            return ""
        if mark["space"]:
            is_after_a_picture = self._text.endswith((")", "}"), 0, mark.start())
            return " " if is_after_a_picture else "\u00a0"
        if mark["row"] and self._is_in_a_table:
            self._cell = "<td>"
            return "<tr><td>"
        if mark["row"] and (self._environments or self._group_ends):
            return "<br/>"
        if mark["sign"]:
            return self._sign(mark["sign"])
        return None

    @property
    def _is_in_a_table(self) -> bool:
        return self._environments[-1:] == ["table"]

    def _sign(self, sign: str) -> str | None:
        if sign == "}" and self._group_ends:
            return self._group_ends.pop()
        is_inside = bool(self._environments or self._group_ends)
        if sign == "{" and (self._group_ends or self._is_in_a_table or self._text.startswith("\\", self._position)):
            self._group_ends.append("")
            return ""
        if sign == "~" and is_inside:
            return "\u00a0"
        if sign == "&" and self._is_in_a_table:
            return self._cell
        is_after_a_figure = self._text[self._position - 2 : self._position - 1].isdigit()
        if sign == "%" and is_inside and not is_after_a_figure:
            self._skip(".*")
            return ""
        if sign.isspace() and self._environments and self._environments[-1] != "div":
            return ""
        return None

    def _begin(self, name: str) -> str | Unprintable:
        if name in _DRAWINGS:
            self._skip(rf"(?s:.*?)(?:\\end\{{{name}\}}|\Z)")
            return Unprintable(f"this {name} cannot be drawn, and is left out", _WRITE_MARKDOWN)
        tag = _ENVIRONMENTS.get(name, "div")
        self._environments.append(tag)
        self._skip(_OPTION)
        while self._argument() is not None:
            self._skip(_OPTION)
        if tag == "table":
            has_header = re.match(_HEADER, self._text[self._position : self._position + _LONGEST_ARGUMENT])
            self._cell = "<th>" if has_header else "<td>"
            return f"<table><tr>{self._cell}"
        return f"<{tag}>"

    def _command(self, name: str) -> str | Unprintable:
        if name in _WORDS:
            self._skip(r"\{\}|\[[0-9]\]")
            return _WORDS[name]
        if name in _ARGUMENT_COUNTS:
            self._skip_arguments(_ARGUMENT_COUNTS[name])
            self._skip(r"\{\}")
            if name in ("hskip", "vskip"):
                self._skip(r" *-?[0-9.]+ ?(?:pt|mm|cm|em|ex|in)\b")
            return ""
        if name in _TAGS:
            return self._opening_tag(name)
        if name == "footnote" and self._opens_group("]"):
            return "^["
        if name == "tikz":
            return self._drawing()
        if name == "item":
            return self._item()
        if name == "includegraphics":
            return self._picture()
        if name == "index":
            return self._index_entry()
        if name == "today":
            return Unprintable("\\today is left out, so that every printing is the same", "type the date in its place")
        if name == "label":
            return f'<a id="{self._argument() or ""}"></a>'
        if name in ("pageref", "ref", "autoref", "cref"):
            return self._reference(name)
        self._skip(_OPTION)
        self._opens_group("")
        command = quoted("\\" + name)
        return Unprintable(f"{command} is not understood, and is left out", _WRITE_MARKDOWN)

    def _opening_tag(self, name: str) -> str:
        tag = _TAGS[name]
        self._skip_arguments(_ARGUMENTS_BEFORE.get(name, 0))
        self._skip(_OPTION)
        if not tag:
            self._opens_group("")
        elif self._opens_group(f"</{tag}>"):
            return f"<{tag}>"
        return ""

    def _drawing(self) -> str | Unprintable:
        if re.fullmatch(_LINE_TO_WRITE_ON, self._skip(r"[^;]{0,2000};")):
            return _WORDS["hrulefill"]
        return Unprintable("this drawing cannot be made, and is left out", _WRITE_MARKDOWN)

    def _item(self) -> str:
        if term := self._skip(_OPTION):
            return f"<li><b>{term[1:-1]}</b>"
        return "<li>"

    def _index_entry(self) -> str:
        """Mark a term, which LaTeX writes as key@term!subentry|style. It shows only where the index is printed."""
        self._skip(_OPTION)
        typed, _, _ = (self._argument() or "").partition("|")
        term = ", ".join(level.rpartition("@")[2] for level in typed.split("!"))
        if not self._has_an_index:
            return ""
        return f"[\u200b](index:{re.sub(_NOT_IN_A_TERM, '', term)})"

    def _picture(self) -> str:
        options = self._skip(_OPTION)
        attributes = f'src="{self._argument() or ""}"'
        if share := re.search(r"width *= *([01]?\.[0-9]{1,4})? *\\(?:text|line|column)width", options):
            attributes += f' width="{float(share[1] or 1):.0%}"'
        elif size := re.search(r"(width|height) *= *([0-9.]{1,8}(?:mm|cm|in|pt))", options):
            attributes += f' {size[1]}="{size[2]}"'
        return f"<img {attributes}>"

    def _reference(self, name: str) -> str | Unprintable:
        label = self._argument() or ""
        if label in self._labels and name == "pageref":
            return f"[](#{label})"
        message = f"the number that \\{name}{{{label}}} stands for is not known, and is left out"
        return Unprintable(message, "write a link to a heading, as in [Setup](#setup)")

    def _opens_group(self, end: str) -> bool:
        if not self._skip(r"\{"):
            return False
        self._group_ends.append(end)
        return True

    def _skip(self, pattern: str) -> str:
        """Pass over what comes next if it fits, and give it."""
        found = re.compile(pattern).match(self._text, self._position)
        if not found:
            return ""
        self._position = found.end()
        return found[0]

    def _skip_arguments(self, count: int) -> None:
        for _ in range(count):
            self._skip(_OPTION)
            if self._argument() is None:
                self._skip(r"\\[a-zA-Z]+")

    def _argument(self) -> str | None:
        """Pass over the argument in braces that comes next, and give it."""
        start = self._position
        if not self._text.startswith("{", start):
            return None
        depth = 0
        for brace in re.finditer(r"(?<!\\)[{}]", self._text[start : start + _LONGEST_ARGUMENT]):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                self._position = start + brace.end()
                return self._text[start + 1 : self._position - 1]
        return None


def without_latex(words: str) -> str:
    """Rewrite a few words, such as a title, in which \\\\ parts two lines."""
    text = RewrittenText(words.replace("\\\\", " "))
    text.rewrite(Latex(text.text).rewrites())
    return text.text
