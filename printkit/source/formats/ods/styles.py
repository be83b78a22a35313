"""What an OpenDocument workbook's styles say: how words look, how numbers are shown, and which sheets are hidden."""

from collections.abc import Iterator
from itertools import chain
from xml.etree.ElementTree import Element

from printkit.base.limits import MOST_NESTING
from printkit.source import looks

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "style", "table", "text")
)
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_NUMBER = "{urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0}"
_NUMBER_STYLES = {f"{_NUMBER}{kind}-style" for kind in ("number", "percentage", "currency")}
_MOST_FIGURES = 30


class Styles:
    def __init__(self, *documents: Element) -> None:
        self._styles: dict[tuple[str, str], Element] = {}  # by family and name
        self._number_styles: dict[str, Element] = {}
        self._settings: dict[tuple[str, str], dict[str, bool]] = {}
        self.language = ""
        groups = chain.from_iterable(documents)
        for element in chain.from_iterable(groups):
            name = element.get(f"{STYLE}name", "")
            family = element.get(f"{STYLE}family", "")
            if element.tag == f"{STYLE}style":
                self._styles[family, name] = element
            elif element.tag in _NUMBER_STYLES:
                self._number_styles[name] = element
            elif element.tag == f"{STYLE}default-style" and family == "table-cell":
                self.language = _language_of(element)

    def hides(self, table: Element) -> bool:
        style = self._styles.get(("table", table.get(f"{TABLE}style-name", "")))
        return style is not None and any(properties.get(f"{TABLE}display") == "false" for properties in style)

    def looks(self, family: str, name: str, around: frozenset[str] = frozenset()) -> frozenset[str]:
        """Give the looks of words in this style. What it does not set, they have from the words around them."""
        if (family, name) not in self._settings:
            self._settings[family, name] = {}
            for style in reversed(list(self._lineage(family, name))):
                self._settings[family, name].update(_settings(style))
        settings = self._settings[family, name]
        return frozenset(look for look in (*around, *settings) if settings.get(look, True))

    def strikes_on_condition(self, name: str) -> bool:
        """Say whether this style of cell turns into a struck one when some test holds."""
        style = self._styles.get(("table-cell", name))
        if style is None:
            return False
        conditions = style.iterfind(f"{STYLE}map")
        others = (condition.get(f"{STYLE}apply-style-name", "") for condition in conditions)
        return any(looks.STRUCK in self.looks("table-cell", other) for other in others)

    def number_format(self, name: str) -> str | None:
        """Give this style of cell's number format, as Excel would write it."""
        names = (style.get(f"{STYLE}data-style-name") for style in self._lineage("table-cell", name))
        style = self._number_styles.get(next(filter(None, names), ""))
        if style is None:
            return None
        sections = [style]
        for condition in style.findall(f"{STYLE}map")[:1]:  # the style for numbers that are not negative
            positive = self._number_styles.get(condition.get(f"{STYLE}apply-style-name", ""))
            if positive is not None:
                sections.insert(0, positive)
        return ";".join("".join(_format_parts(section)) for section in sections)[:255]

    def _lineage(self, family: str, name: str) -> Iterator[Element]:
        """Give the style, and then those that it is based on."""
        for _ in range(MOST_NESTING):
            style = self._styles.get((family, name))
            if style is None:
                return
            yield style
            name = style.get(f"{STYLE}parent-style-name", "")


def _language_of(style: Element) -> str:
    for properties in style.iterfind(f"{STYLE}text-properties"):
        return "-".join(filter(None, (properties.get(f"{_FO}language"), properties.get(f"{_FO}country"))))
    return ""


def _settings(style: Element) -> Iterator[tuple[str, bool]]:
    """Give each look that the style turns on or off."""
    for properties in style.iterfind(f"{STYLE}text-properties"):
        if weight := properties.get(f"{_FO}font-weight"):
            yield looks.BOLD, weight in ("bold", "600", "700", "800", "900")
        if slant := properties.get(f"{_FO}font-style"):
            yield looks.ITALIC, slant != "normal"
        if line := properties.get(f"{STYLE}text-underline-style"):
            yield looks.UNDERLINED, line != "none"
        strikes = [properties.get(f"{STYLE}text-line-through-{key}") for key in ("style", "type")]
        if any(strikes):
            yield looks.STRUCK, "none" not in strikes
        if position := properties.get(f"{STYLE}text-position", "").split():
            is_lowered = position[0] == "sub" or position[0].startswith("-")
            yield looks.LOWERED, is_lowered
            yield looks.RAISED, not is_lowered and position[0] not in ("0", "0%")


def _format_parts(style: Element) -> Iterator[str]:
    for part in style:
        if part.tag == f"{_NUMBER}number":
            yield _figures(part)
        elif part.tag in (f"{_NUMBER}text", f"{_NUMBER}currency-symbol"):
            is_percentage = style.tag == f"{_NUMBER}percentage-style"
            for sign in part.text or "":
                if sign == "%" and is_percentage:
                    yield sign
                else:
                    yield f"\\{sign}"
        elif part.tag.startswith(_NUMBER):
            yield "General"


def _figures(number: Element) -> str:
    def count(key: str) -> int:
        return min(int(number.get(f"{_NUMBER}{key}", "0")), _MOST_FIGURES)

    if number.get(f"{_NUMBER}decimal-places") is None:
        return "General"
    whole = "0" * count("min-integer-digits") or "#"
    if number.get(f"{_NUMBER}grouping") == "true":
        whole = f"#,##{whole}"
    return f"{whole}.{'0' * count('decimal-places')}".rstrip(".")
