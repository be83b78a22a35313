"""A PDF's links and bookmarks, from the anchors and links in its frames."""

from typing import NamedTuple
from urllib.parse import quote

from printkit.base.frames import Anchor, Frame, Group, Page
from printkit.base.geometry import IDENTITY, Matrix, bounding
from printkit.export.document import PdfFile
from printkit.export.operators import text_string
from printkit.export.writer import page_box

_Destination = list[object]
LinkedFrames = list[tuple[Frame, Matrix]]


class _Bookmark:
    def __init__(self, title: str, destination: _Destination, level: int = 0) -> None:
        self.title = title
        self.destination = destination
        self.level = level
        self.children: list[_Bookmark] = []


class _WaitingLink(NamedTuple):
    reference: str
    rect: str
    target: str


def linked_frames(page: Frame) -> LinkedFrames:
    """List the documents' pages that have anchors or links, each with its place on this page of the file.

    Such a page is the file's page itself, or lies on it, or is in a spread that lies on it.
    """
    if page.anchors or page.links:
        return [(page, IDENTITY)]
    found = []
    for placed in _plain_groups(page):
        if placed.frame.anchors or placed.frame.links:
            found.append((placed.frame, placed.matrix))
            continue
        for half in _plain_groups(placed.frame):
            if half.frame.anchors or half.frame.links:
                found.append((half.frame, half.matrix.then(placed.matrix)))
    return found


def _plain_groups(frame: Frame) -> list[Group]:
    return [item for item in frame.items if type(item) is Group and not item.frame.role]


class Navigation:
    """A link may lead to a later page, so links are written last. Of several copies, the first is the one led to."""

    def __init__(self, document: PdfFile) -> None:
        self._document = document
        self.pages = 0
        self._links: list[_WaitingLink] = []
        self._destinations: dict[str, _Destination] = {}
        self._anchors: list[Anchor] = []  # of the part that is being written
        self._parts: list[tuple[_Bookmark | None, list[Anchor]]] = [(None, self._anchors)]

    def links(self, page: Page, linked: LinkedFrames) -> list[str]:
        """Reserve an annotation for each link on the page, and return their references."""
        references = []
        for frame, matrix in linked:
            for link in frame.links:
                reference = self._document.reserve()
                rect = page_box(bounding(link.area, matrix), page.frame.height)
                self._links.append(_WaitingLink(reference, rect, link.target))
                references.append(reference)
        return references

    def note(self, page: Page, linked: LinkedFrames, reference: str) -> None:
        """Record the bookmark and the anchors of a page that has been written."""
        self.pages += 1
        if page.bookmark:
            self._anchors = []
            self._parts.append((_Bookmark(page.bookmark, [reference, "/Fit"]), self._anchors))
        for frame, matrix in linked:
            for anchor in frame.anchors:
                if anchor.name not in self._destinations:
                    x, y = matrix.apply(anchor.x, anchor.y)
                    self._destinations[anchor.name] = [reference, "/XYZ", x, page.frame.height - y, "null"]
                    self._anchors.append(anchor)

    def finish(self) -> str | None:
        """Write the links and the bookmarks, and return the catalog's Outlines."""
        for link in self._links:
            self._add_link(link)
        top = self._bookmarks()
        if not top:
            return None
        root = self._document.reserve()
        return self._document.add({"Type": "/Outlines", **self._add_level(top, root), "Count": len(top)}, root)

    def _add_link(self, link: _WaitingLink) -> None:
        entries: dict[str, object] = {"Type": "/Annot", "Subtype": "/Link", "Rect": link.rect, "Border": "[0 0 0]"}
        if link.target.startswith("#"):
            entries["Dest"] = self._destinations.get(link.target.removeprefix("#"))
        else:
            address = quote(link.target, safe="%/:?#[]@!$&'()*+,;=").encode("ascii")
            entries["A"] = {"S": "/URI", "URI": f"<{address.hex()}>"}
        self._document.add(entries, link.reference)

    def _bookmarks(self) -> list[_Bookmark]:
        """Nest the anchors that have titles by their levels, each under its own part of the file."""
        root = _Bookmark("", [], -1)
        for part, anchors in self._parts:
            if part:
                root.children.append(part)
            branch = [part or root]
            titled = [anchor for anchor in anchors if anchor.title]
            for anchor in sorted(titled, key=lambda anchor: anchor.order):
                while branch[-1].level >= anchor.level:
                    branch.pop()
                bookmark = _Bookmark(anchor.title, self._destinations[anchor.name], anchor.level)
                branch[-1].children.append(bookmark)
                branch.append(bookmark)
        return root.children

    def _add_level(self, bookmarks: list[_Bookmark], parent: str) -> dict[str, object]:
        """Write bookmarks that have one parent, and return the entries by which it finds them."""
        references = [self._document.reserve() for _ in bookmarks]
        chain = [None, *references, None]
        for index, (bookmark, reference) in enumerate(zip(bookmarks, references, strict=True)):
            entries: dict[str, object] = {
                "Title": text_string(bookmark.title),
                "Parent": parent,
                "Dest": bookmark.destination,
                "Prev": chain[index],
                "Next": chain[index + 2],
            }
            if bookmark.children:
                entries |= self._add_level(bookmark.children, reference)
                entries["Count"] = -len(bookmark.children)  # a negative count shows them folded away
            self._document.add(entries, reference)
        return {"First": references[0], "Last": references[-1]}
