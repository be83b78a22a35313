"""Where a Markdown file stands: among the other files of its book, and the pictures in their folder."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.base.places import Place
from printkit.content.markdown.folder import BookFolder
from printkit.content.markdown.pages import BookPage, PageFinder
from printkit.content.markdown.picture_files import BookPictures
from printkit.content.markdown.section_list import SectionList
from printkit.content.richtext.typed_citations import link_into


class Home(NamedTuple):
    page: BookPage
    folder: BookFolder
    chapters: PageFinder
    pictures: BookPictures
    is_whole_book: bool
    is_first: bool  # of the book's files
    # Adds another note's sections, and says whether it could. It is given what is typed in ![[ ]].
    embed: Callable[[str, Place, SectionList], bool]

    def link_to(self, page: BookPage, fragment: str) -> str:
        """Give the target of a link to a heading in one of the book's files, or to that file's start."""
        if self.is_whole_book:
            return f"#{fragment}"
        return link_into(self.folder.name_of(page.path), fragment)
