"""The style of each element: its attributes, then the style sheets, then its `style`, then what it inherits."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit.art.svg.document import Document, Element

Style = Mapping[str, str]

INITIAL: Style = {  # what is inherited
    "clip-rule": "nonzero",
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "marker": "none",
    "marker-end": "none",
    "marker-mid": "none",
    "marker-start": "none",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
_KNOWN = {*INITIAL, "clip-path", "display", "filter", "mask", "mask-type", "mix-blend-mode", "opacity", "overflow"}
_KNOWN |= {"stop-color", "stop-opacity", "transform", "transform-box", "transform-origin", "vector-effect"}
_KNOWN |= {"backdrop-filter", "background", "background-color"}
_LONGEST_VALUE = 1000

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_COMPOUND = re.compile(r"(?:[\w-]++|\*)?(?:[.#][\w-]++)*+")
_SIMPLE = re.compile(r"[.#]?[\w-]+")


class _Rule(NamedTuple):
    rank: tuple[int, int, int, int]  # ids, classes, tags, and its place in the sheet
    steps: tuple[frozenset[str] | None, ...]  # from the element outwards; None stands for '>'
    declarations: Style


class Styles:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._rules: dict[str, list[_Rule]] = {}  # by one of the names that the element must have
        self._own: dict[Element, Style] = {}
        self._names: dict[Element, frozenset[str]] = {}
        for order, (selectors, body) in enumerate(self._blocks(_COMMENT.sub("", "".join(document.css)))):
            if declarations := self._declarations(body):
                document.spend(10 * selectors.count(",") + len(selectors) // 8)
                for selector in selectors.split(","):
                    self._add(selector.strip(), declarations, order)

    def of(self, element: Element, inherited: Style) -> Style:
        """The element's style, where it is drawn inside one with the style `inherited`."""
        if element not in self._own:
            self._own[element] = self._cascade(element)
        style = {name: inherited[name] for name in INITIAL}
        for name, value in self._own[element].items():
            if value == "inherit" or (name == "color" and value.lower() == "currentcolor"):
                if name in inherited:
                    style[name] = inherited[name]
            else:
                style[name] = value
        return style

    def in_place(self, element: Element | None) -> Style:
        """Its style where it stands in the file, which is what gradients, clips and masks go by."""
        self._document.spend(1)
        return self.of(element, self.in_place(element.parent)) if element else INITIAL

    def _cascade(self, element: Element) -> Style:
        candidates = [rule for name in self._names_of(element) for rule in self._rules.get(name, ())]
        rules = sorted((rule for rule in candidates if self._matches(rule.steps, element)), key=lambda rule: rule.rank)
        layers = [rule.declarations for rule in rules] + [self._declarations(element.attributes.get("style", ""))]
        own = {name: value.strip() for name, value in element.attributes.items() if name in _KNOWN and value.strip()}
        for layer in layers:
            own.update({name: value for name, value in layer.items() if not value.endswith("!important")})
        for layer in layers:
            own.update({name: value[:-10].strip() for name, value in layer.items() if value.endswith("!important")})
        # A value is read again by every shape that inherits it, so it must be short.
        for name in [name for name, value in own.items() if len(value) > _LONGEST_VALUE]:
            self._document.skip(f"a {name} of over {_LONGEST_VALUE:,} characters")
            del own[name]
        return own

    def _declarations(self, text: str) -> Style:
        self._document.spend(text.count(";") // 8)
        pairs = (part.partition(":") for part in _COMMENT.sub("", text).split(";"))
        return {name: value.strip() for key, _, value in pairs if (name := key.strip().lower()) in _KNOWN}

    def _blocks(self, css: str) -> Iterator[tuple[str, str]]:
        """The selectors and the body of each rule that is not inside an @ rule."""
        depth = start = 0
        selectors = ""
        for brace in re.finditer("[{}]", css):
            self._document.spend(2)
            if depth == 0:
                selectors, start = css[start : brace.start()].rpartition(";")[2].strip(), brace.end()
            depth = max(0, depth + (1 if brace[0] == "{" else -1))
            if depth == 0:
                if not selectors.startswith("@"):
                    yield selectors, css[start : brace.start()]
                elif not selectors.startswith("@font-face") and "prefers-color-scheme" not in selectors:
                    self._document.skip(f'the styles under "{selectors[:40]}"')
                start = brace.end()
        if "@import" in css:
            self._document.skip("styles from another file")

    def _add(self, selector: str, declarations: Style, order: int) -> None:
        parts = selector.replace(">", " > ").split()
        if not 0 < len(parts) <= 32 or parts[-1] == ">" or not all(_COMPOUND.fullmatch(p) or p == ">" for p in parts):
            self._document.skip(f'the styles for "{selector[:40]}"')
            return
        steps = tuple(None if part == ">" else frozenset(_SIMPLE.findall(part)) for part in reversed(parts))
        ids, classes = selector.count("#"), selector.count(".")
        rank = ids, classes, len(_SIMPLE.findall(selector)) - ids - classes, order
        self._rules.setdefault(min(steps[0] or "*"), []).append(_Rule(rank, steps, declarations))

    def _names_of(self, element: Element) -> frozenset[str]:
        if element not in self._names:
            classes = (f".{name}" for name in element.attributes.get("class", "").split())
            self._names[element] = frozenset(("*", element.tag, f"#{element.attributes.get('id', '')}", *classes))
        return self._names[element]

    def _matches(self, steps: tuple[frozenset[str] | None, ...], element: Element | None) -> bool:
        self._document.spend(1)
        if element is None or steps[0] is None or not steps[0] <= self._names_of(element):
            return False
        if len(steps) == 1:
            return True
        if steps[1] is None:
            return len(steps) > 2 and self._matches(steps[2:], element.parent)
        while element := element.parent:
            if self._matches(steps[1:], element):
                return True
        return False
