"""The sections that a book's blocks have come to so far."""

from collections.abc import Iterator
from contextlib import contextmanager

from printkit.base.limits import LONG_TEXT
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.richtext.prose import Prose
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Node, Scalar, Series, Table, table_at

_IN_A_SIDEBAR = ("text", "use", "with")
_LONGEST_TEXT = LONG_TEXT // 2  # characters, after which paragraphs go on in a new section
_LONGEST_LIST = 4 * LONG_TEXT  # a list is seldom parted


def keys_at(place: Place, **values: Node | str | bool | None) -> Table:
    """Make keys as if they were typed at one place. Empty ones are left out, and with_ stands for "with"."""
    nodes: dict[str, Node] = {}
    for name, value in values.items():
        key = name.rstrip("_")
        if not value:
            continue
        if value is True:
            nodes[key] = Scalar("yes", place)
        elif isinstance(value, str):
            nodes[key] = Scalar(value, place)
        else:
            nodes[key] = value
    return table_at(nodes, place)


class SectionList:
    """Gathers paragraphs that follow one another into one section of text."""

    def __init__(self, is_sidebar: bool) -> None:
        self.is_sidebar = is_sidebar
        self._sections: list[Table] = []
        self._paragraphs: list[Scalar] = []
        self._length = 0
        self._figure: Table | None = None  # that the next paragraphs run round
        self._align = ""
        self._names: list[str] = []  # by which links lead to whatever comes next

    def finished(self) -> list[Table]:
        self._end_text()
        if self._sections:
            self._add_anchors(self._sections[-1].place, is_last=True)
        return self._sections

    @contextmanager
    def aligning(self, align: str) -> Iterator[None]:
        """Align the paragraphs that are added in the block. With no alignment, they keep the one that they have."""
        outer = self._align
        if align in ("", outer):
            yield
            return
        self._end_text()
        self._align = align
        try:
            yield
        finally:
            self._end_text()
            self._align = outer

    def name_next(self, *names: str) -> None:
        self._names += names

    def take_last(self) -> Table:
        return self._sections.pop()

    def take_name(self) -> str:
        """Give a heading one of the names that are waiting, if there are any."""
        if self._names:
            return self._names.pop()
        return ""

    def _add_anchors(self, place: Place, is_last: bool = False, is_wide: bool = False) -> None:
        names = dict.fromkeys(self._names)
        if names:
            self._end_text()
            self._names = []
        for name in names:
            params = keys_at(place, id=name, is_last=is_last)
            self._sections.append(keys_at(place, use="book/anchor", with_=params, wide=is_wide))

    def add_paragraph(self, paragraph: Scalar) -> None:
        prose = paragraph.text
        assert isinstance(prose, Prose)
        if prose.is_blank:
            return
        self._add_anchors(paragraph.place)
        longest = _LONGEST_LIST if prose.marker else _LONGEST_TEXT
        if self._length > longest:
            self._end_text()
        self._paragraphs.append(paragraph)
        self._length += prose.size

    def add_figure_beside_text(self, figure: Table) -> None:
        self._end_text()
        self._figure = figure

    def add_part(self, name: str, place: Place, is_wide: bool = False, **params: Node | str | None) -> None:
        self.add(keys_at(place, use=name, with_=keys_at(place, **params), wide=is_wide))

    def add(self, section: Table) -> None:
        self._end_text()
        for key in section.values:
            if self.is_sidebar and key not in _IN_A_SIDEBAR:
                raise Fault(f"a sidebar cannot hold {quoted(key)}", "move this out of it", section.place)
        if "wide" in section.values and not _is_heading(section):
            self._widen_headings()
        if not _is_a_break(section):
            self._add_anchors(section.place, is_wide="wide" in section.values)
        self._sections.append(section)

    def _end_text(self) -> None:
        text = None
        if self._paragraphs:
            text = Series(tuple(self._paragraphs), self._paragraphs[0].place)
        if self._figure:
            params = keys_at(self._figure.place, **self._figure.values, text=text)
            self._sections.append(keys_at(params.place, use="book/figure", with_=params))
        elif text and self._align not in ("", "left"):
            params = keys_at(text.place, text=text, align=self._align)
            self._sections.append(keys_at(text.place, use="book/aligned", with_=params))
        elif text:
            self._sections.append(keys_at(text.place, text=text))
        self._paragraphs = []
        self._length = 0
        self._figure = None

    def _widen_headings(self) -> None:
        """Widen the headings over something wide, which would otherwise be left at the foot of a column."""
        for index in reversed(range(len(self._sections))):
            section = self._sections[index]
            if "wide" in section.values or not _is_heading(section):
                break
            self._sections[index] = keys_at(section.place, **section.values, wide=True)


def part_of(section: Table) -> str:
    """Name the part that a section uses, if it uses one."""
    part = section.values.get("use")
    return part.text if isinstance(part, Scalar) else ""


def _is_heading(section: Table) -> bool:
    return part_of(section) in ("book/heading", "book/caption", "book/anchor")


def _is_a_break(section: Table) -> bool:
    return "new_page" in section.values or part_of(section) == "book/column-break"
