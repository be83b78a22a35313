"""A PDF's links and bookmarks, from the anchors and links in its frames."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import quote

from printkit.base.frames import Anchor, Frame, Group, Page
from printkit.base.geometry import IDENTITY, Matrix, bounding
from printkit.export.document import PdfFile
from printkit.export.operators import text_string
from printkit.export.writer import page_box

_DEEPEST = 2  # groups between a file's page and a document's page: a sheet of paper, and a spread on it
_Destination = list[object]


@dataclass
class _Bookmark:
    title: str
    destination: _Destination
    level: int = 0
    children: list["_Bookmark"] = field(default_factory=list)


class Navigation:
    """A link may lead to a later page, so links are written last. Of several copies, the first is the one led to."""

    def __init__(self, document: PdfFile) -> None:
        self._document = document
        self.pages = 0
        self._links: list[tuple[str, str, str]] = []  # each one's reference, rectangle and target
        self._destinations: dict[str, _Destination] = {}
        self._parts: list[tuple[_Bookmark | None, list[Anchor]]] = [(None, [])]

    def links(self, page: Frame) -> list[str]:
        first = len(self._links)
        for frame, matrix in _placed_pages(page, IDENTITY, _DEEPEST):
            for area, target in frame.links:
                self._links.append((self._document.reserve(), page_box(bounding(area, matrix), page.height), target))
        return [reference for reference, _, _ in self._links[first:]]

    def note(self, page: Page, reference: str) -> None:
        self.pages += 1
        if page.bookmark:
            self._parts.append((_Bookmark(page.bookmark, [reference, "/Fit"]), []))
        for frame, matrix in _placed_pages(page.frame, IDENTITY, _DEEPEST):
            for anchor in frame.anchors:
                if anchor.name not in self._destinations:
                    x, y = matrix.apply(anchor.x, anchor.y)
                    self._destinations[anchor.name] = [reference, "/XYZ", x, page.frame.height - y, "null"]
                    self._parts[-1][1].append(anchor)

    def finish(self) -> str | None:
        """The catalog's Outlines."""
        for reference, rect, target in self._links:
            entries: dict[str, object] = {"Type": "/Annot", "Subtype": "/Link", "Rect": rect, "Border": [0, 0, 0]}
            if target.startswith("#"):
                entries["Dest"] = self._destinations.get(target[1:])
            else:
                address = quote(target, safe="%/:?#[]@!$&'()*+,;=").encode("ascii")
                entries["A"] = {"S": "/URI", "URI": f"<{address.hex()}>"}
            self._document.add(entries, reference)
        top = self._bookmarks()
        if not top:
            return None
        root = self._document.reserve()
        return self._document.add({"Type": "/Outlines", **self._add_level(top, root), "Count": len(top)}, root)

    def _bookmarks(self) -> list[_Bookmark]:
        root = _Bookmark("", [], -1)
        for part, anchors in self._parts:
            root.children += filter(None, [part])
            branch = [part or root]
            for anchor in sorted((one for one in anchors if one.title), key=lambda one: one.order):
                while branch[-1].level >= anchor.level:
                    branch.pop()
                branch.append(_Bookmark(anchor.title, self._destinations[anchor.name], anchor.level))
                branch[-2].children.append(branch[-1])
        return root.children

    def _add_level(self, bookmarks: list[_Bookmark], parent: str) -> dict[str, object]:
        chain = [None, *(self._document.reserve() for _ in bookmarks), None]
        for index, bookmark in enumerate(bookmarks):
            before, own, after = chain[index : index + 3]
            entries: dict[str, object] = {"Title": text_string(bookmark.title), "Parent": parent}
            entries |= {"Dest": bookmark.destination, "Prev": before, "Next": after}
            if bookmark.children and own:  # a negative count shows them folded away
                entries |= self._add_level(bookmark.children, own) | {"Count": -len(bookmark.children)}
            self._document.add(entries, own)
        return {"First": chain[1], "Last": chain[-2]}


def _placed_pages(frame: Frame, matrix: Matrix, depth: int) -> Iterator[tuple[Frame, Matrix]]:
    if frame.anchors or frame.links:
        yield frame, matrix
    elif depth:
        for item in frame.items:
            if type(item) is Group and not item.frame.role and (depth > 1 or item.frame.anchors or item.frame.links):
                yield from _placed_pages(item.frame, item.matrix.then(matrix), depth - 1)
