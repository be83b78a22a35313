"""An SVG file as a tree of elements, read within limits. Nothing outside the file is ever opened."""

import zlib
from xml.parsers import expat

from printkit.base.limits import MOST_ITEMS, MOST_NESTING, MOST_STEPS, MOST_TEXT_BYTES
from printkit.base.problems import Fault

_SVG = ("", "http://www.w3.org/2000/svg")
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_SIMPLIFY = "simplify it, or export it as a PNG"


class SvgElement:
    def __init__(self, tag: str, attributes: dict[str, str], parent: "SvgElement | None") -> None:
        self.tag = tag  # '' for an editor's own elements
        self.attributes = attributes
        self.parent = parent
        self.children: list[SvgElement] = []


class SvgDocument:
    """One file's elements, with an account of the work done on them and of what has been left out."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.by_id: dict[str, SvgElement] = {}
        self.skipped: dict[str, None] = {}
        self.css: list[str] = []
        self._open = self._top = SvgElement("", {}, None)
        self._depth = self._count = self._steps = 0
        self._parse(self._unpacked(data))
        self.root = self._top.children[0]
        if self.root.tag != "svg":
            raise Fault(f'"{name}" is a web page or other text, not an SVG picture', "save the picture itself")
        self._count_with_copies(self.root, {})

    def skip(self, what: str) -> None:
        self.skipped[what] = None

    def spend(self, steps: int) -> None:
        """Count work, so that parts which multiply each other are stopped."""
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise self.too_intricate()

    def check_depth(self, depth: int) -> None:
        if depth > MOST_NESTING:
            message = f'the drawing "{self.name}" is nested more than {MOST_NESTING} deep, or a part of it uses itself'
            raise Fault(message, _SIMPLIFY)

    def linked(self, reference: str) -> SvgElement | None:
        """Find the element that '#id' or 'url(#id)' means. If this file has none, that is noted."""
        target = reference.strip().removeprefix("url(").partition(")")[0].strip("'\" ")
        found = self.by_id.get(target[1:]) if target.startswith("#") else None
        if found is None:
            where = "is not in the file" if target[:1] in ("#", "") else "is in another file"
            self.skip(f'the part "{target[:60]}", which {where}')
        return found

    def _count_with_copies(self, element: SvgElement, counts: dict[SvgElement, int], depth: int = 0) -> int:
        """Count the elements that it draws. Copies of copies are refused at once, before they use up the steps."""
        if element not in counts:
            self.check_depth(depth)
            parts = element.children
            copied = element.attributes.get("href", "")[1:]
            if element.tag == "use" and copied in self.by_id:
                parts = [self.by_id[copied]]
            counts[element] = 1 + sum(self._count_with_copies(part, counts, depth + 1) for part in parts)
            if counts[element] > MOST_ITEMS:
                raise self.too_intricate()
        return counts[element]

    def too_intricate(self) -> Fault:
        return Fault(f'the drawing "{self.name}" has too many shapes and points to print', _SIMPLIFY)

    def _damaged(self, line: int | None = None) -> Fault:
        where = f", at its line {line}" if line else ""
        return Fault(f'the drawing "{self.name}" is damaged or cut short{where}', "save or export it again")

    def _unpacked(self, data: bytes) -> bytes:
        if data.startswith(b"\x1f\x8b"):  # .svgz
            try:
                data = zlib.decompressobj(wbits=31).decompress(data, MOST_TEXT_BYTES + 1)
            except zlib.error as error:
                raise self._damaged() from error
        if len(data) > MOST_TEXT_BYTES:
            raise Fault(f'the drawing "{self.name}" is over the limit of {MOST_TEXT_BYTES // 2**20} MB', _SIMPLIFY)
        return data.lstrip()

    def _parse(self, data: bytes) -> None:
        uses = data.count(b"&")

        def admit_entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
            # Illustrator abbreviates namespaces and styles. Such plain words can neither grow nor fetch anything.
            if is_parameter or value is None or "&" in value or "<" in value or len(value) * uses > MOST_TEXT_BYTES:
                message = (
                    f'the drawing "{self.name}" defines "{name[:40]}", an XML entity that printkit will not expand'
                )
                raise Fault(message, "save it as plain SVG")

        def refuse_default(_element: str, _name: str, _kind: str, default: str | None, _required: bool) -> None:
            if default and len(default) > 100:  # it would be copied to every element
                raise self.too_intricate()

        def note_style_sheet(target: str, _: str) -> None:
            if target == "xml-stylesheet":
                self.skip("styles from another file")

        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.EntityDeclHandler = admit_entity
        parser.AttlistDeclHandler = refuse_default
        parser.ProcessingInstructionHandler = note_style_sheet
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, LookupError, ValueError) as error:  # the last two: an encoding that it lacks
            raise self._damaged(parser.ErrorLineNumber) from error

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._count += 1
        self.check_depth(self._depth)
        self.spend(len(attributes) // 8)
        if self._count > MOST_ITEMS:
            raise self.too_intricate()
        if _XLINK_HREF in attributes:
            attributes.setdefault("href", attributes[_XLINK_HREF])
        namespace, _, tag = name.rpartition(" ")
        if namespace not in _SVG:
            tag = ""
        element = SvgElement(tag, attributes, self._open)
        if "id" in attributes:
            self.by_id.setdefault(attributes["id"], element)
        self._open.children.append(element)
        self._open = element

    def _end(self, _: str) -> None:
        self._depth -= 1
        self._open = self._open.parent or self._top

    def _text(self, text: str) -> None:
        if self._open.tag == "style":
            self.css.append(text)
