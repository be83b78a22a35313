"""The style of each element: its attributes, then the style sheets, then its `style`, then what it inherits."""

from collections.abc import Mapping

from printkit.art.svg.css import StyleSheet
from printkit.art.svg.document import SvgDocument, SvgElement

SvgStyle = Mapping[str, str]

INITIAL: SvgStyle = {  # what is inherited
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


class Cascade:
    def __init__(self, document: SvgDocument) -> None:
        self._document = document
        self._sheet = StyleSheet(document, _KNOWN)
        self._own: dict[SvgElement, SvgStyle] = {}

    def of(self, element: SvgElement, inherited: SvgStyle) -> SvgStyle:
        """Work out the element's style, where it is drawn inside one with the style `inherited`."""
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

    def in_place(self, element: SvgElement | None) -> SvgStyle:
        """Work out its style where it stands in the file, which is what gradients, clips and masks go by."""
        self._document.spend(1)
        if element is None:
            return INITIAL
        return self.of(element, self.in_place(element.parent))

    def _cascade(self, element: SvgElement) -> SvgStyle:
        own = {name: value.strip() for name, value in element.attributes.items() if name in _KNOWN and value.strip()}
        own |= self._sheet.declared_for(element)
        # A value is read again by every shape that inherits it, so it must be short.
        for name in [name for name, value in own.items() if len(value) > _LONGEST_VALUE]:
            self._document.skip(f"a {name} of over {_LONGEST_VALUE:,} characters")
            del own[name]
        return own
