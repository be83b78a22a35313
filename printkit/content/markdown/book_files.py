"""The Markdown files that `sections` names: one, a list, a folder or a pattern."""

import os
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.base.limits import MOST_BOOK_FILES, MOST_MARKDOWN
from printkit.base.problems import Fault, Problems
from printkit.content.markdown.folder import BookFolder, absolute, files_under, steps_of
from printkit.content.markdown.notion_tables import NotionTable, fullest, is_a_table, is_only_a_row, read_table
from printkit.content.markdown.order import (
    NAVIGATION,
    Chapter,
    ChapterOrder,
    index_of,
    is_paperwork,
    names_for_its_folder,
    natural_key,
    without_translations,
)
from printkit.content.markdown.pages import BookPage, settings_in, title_of_folder
from printkit.content.markdown.private_pages import is_unpublished, tell_of_private_names, without_private_names
from printkit.content.markdown.stored_pictures import take_out_pictures
from printkit.content.richtext.wording import quoted
from printkit.source.decoding import decode, read_bytes
from printkit.source.formats import MARKDOWN_SUFFIXES
from printkit.source.nodes import Scalar

_SITE_SETTINGS = ("_config.yml", "mkdocs.yml", "book.toml", "metadata.yaml")
_SITE_TITLE = re.compile(r"(?m)^(?:title|site_name) ?[:=] +([^\n#>|]{1,200})")


class BookPlan(NamedTuple):
    chapters: list[Chapter]
    left_out: list[Path]
    folder: Path | None  # the one that the whole book is, if it is one
    title: str = ""  # that this folder gives it


class PageReader:
    """Reads each of a book's files once."""

    def __init__(self, folder: BookFolder, problems: Problems, encoding: str | None) -> None:
        self.folder = folder
        self.pages: dict[Path, BookPage] = {}
        self.private_lines: set[str] = set()  # in the private columns of its tables
        self._problems = problems
        self._encoding = encoding
        self._length = 0
        self._tables: dict[Path, NotionTable | None] = {}
        self._private: list[tuple[Path, list[BookPage]]] = []  # folders, with the pages left out for their names

    def page(self, path: Path) -> BookPage:
        path = absolute(path)
        if path not in self.pages:
            files = self.folder.files
            file = decode(read_bytes(files.admit(path)), shown(path), self._problems, self._encoding)
            source = take_out_pictures(file, files)
            self._keep(BookPage(path, source, settings_in(source.file.lines)))
        return self.pages[path]

    def table_at(self, address: str, start: Path) -> BookPage | None:
        """Give as a page the table of Notion's that a link leads to, if it has rows."""
        path = absolute(start / address.replace("\0", ""))
        return self._table_page(self.folder.files.find(fullest(path).name, path.parent))

    def _table_page(self, path: Path) -> BookPage | None:
        path = fullest(path)
        if path not in self._tables:
            table = read_table(path, self.folder.files, self._problems, self._encoding)
            self._tables[path] = table
            if table:
                self.private_lines |= table.private_lines
                self._keep(BookPage(path, take_out_pictures(table.file, self.folder.files), {}))
        return self.pages.get(path)

    def _keep(self, page: BookPage) -> None:
        self.pages[page.path] = page
        self._length += sum(map(len, page.source.file.lines))
        if len(self.pages) > 1 and self._length > MOST_MARKDOWN:
            raise Fault(f"this book has more than {MOST_MARKDOWN:,} characters", "split it into several books")

    def _with_tables(self, pages: Sequence[BookPage], folder: Path) -> list[BookPage]:
        """Add a folder's tables to its pages, in place of those that only repeat a row."""
        tables = filter(None, map(self._table_page, filter(is_a_table, files_under(folder))))
        by_path = {page.path: page for page in (*pages, *tables)}
        by_folder = {}
        for path, table in self._tables.items():
            for name in names_for_its_folder(path):
                by_folder[path.parent / name] = table
        for page in pages:
            table = by_folder.get(page.path.parent)
            if table and is_only_a_row(page.source.file, table):
                del by_path[page.path]
        return list(by_path.values())

    def plan(self, names: Sequence[Scalar]) -> BookPlan:
        """List the chapters that these names stand for, each once."""
        chapters: list[Chapter] = []
        left_out: list[Path] = []
        for name in names:
            try:
                found = self._plan_for(name.text.strip().replace("\\", "/"))
            except Fault as fault:
                raise Fault(fault.message, fault.hint, fault.place or name.place) from None
            earlier = {chapter.page.path for chapter in chapters if chapter.page}
            chapters += [chapter for chapter in found.chapters if not (chapter.page and chapter.page.path in earlier)]
            left_out += found.left_out
        printed = {chapter.page.path for chapter in chapters if chapter.page}
        for folder, pages in self._private:  # another of the names may have asked for one
            tell_of_private_names([page for page in pages if page.path not in printed], folder, self._problems)
        if len(names) == 1:
            return found
        chapters = [chapter._replace(depth=max(chapter.depth, 1)) for chapter in chapters]
        return BookPlan(chapters, [path for path in left_out if path not in printed], None)

    def _plan_for(self, name: str) -> BookPlan:
        path = absolute(self.folder.path / name)
        if os.path.isdir(path):  # noqa: PTH112 - never raises
            return self._folder_plan(path)
        if "*" in name and not os.path.lexists(path):
            return self._pattern_plan(name)
        page = self.page(self.folder.files.find(name, self.folder.path))
        return BookPlan([Chapter(page, 1)], [], None)

    def _pattern_plan(self, pattern: str) -> BookPlan:
        pages = list(map(self.page, self._matching(pattern)))
        published = [page for page in pages if not is_unpublished(page)]
        if not published:
            raise Fault(f"every file with a name like {quoted(pattern)} is a draft", "to print one, name it in full")
        start = Path(os.path.commonpath([page.path.parent for page in pages]))
        public = self._public(published, start)
        printed = {page.path for page in public}
        left_out = [page.path for page in pages if page.path not in printed]
        return BookPlan([Chapter(page, 1) for page in public], left_out, None)

    def _public(self, pages: Sequence[BookPage], folder: Path) -> list[BookPage]:
        public = without_private_names(pages, folder)
        kept = {page.path for page in public}
        self._private.append((folder, [page for page in pages if page.path not in kept]))
        return public

    def _markdown_under(self, folder: Path) -> list[Path]:
        files = self.folder.files
        if not files.allows(folder):
            files.admit(folder)  # which refuses it
        paths = [path for path in files_under(folder) if path.suffix.lower() in MARKDOWN_SUFFIXES]
        if len(paths) > MOST_BOOK_FILES:
            message = f'"{shown(folder)}" has {plural(len(paths), "Markdown file")}'
            raise Fault(f"{message}, and a book can have {MOST_BOOK_FILES:,} at most", "split it into several books")
        files.book_folders |= {folder.resolve(), *(path.parent.resolve() for path in paths)}
        return paths

    def _matching(self, pattern: str) -> list[Path]:
        """Find the files that a pattern names. A star stands for part of one name, and two for any folders."""
        fixed, _, _ = pattern[: pattern.index("*")].rpartition("/")
        start = absolute(self.folder.path / fixed)
        wanted = "/".join(steps_of(pattern[len(fixed) :])).replace("[", "[[]")
        paths = []
        for path in self._markdown_under(start):
            steps = steps_of(path.relative_to(start))
            has_its_depth = "**" in wanted or len(steps) == wanted.count("/") + 1
            if has_its_depth and fnmatchcase("/".join(steps), wanted.replace("**/", "*")):
                paths.append(path)
        if not paths:
            raise Fault(f"no Markdown file has a name like {quoted(pattern)}")
        return sorted(paths, key=lambda path: natural_key(str(path.with_suffix(""))))

    def _folder_plan(self, folder: Path) -> BookPlan:
        paths = self._markdown_under(folder)
        pages = [self.page(path) for path in without_translations(paths, folder) if not is_paperwork(path, folder)]
        pages = [page for page in pages if _has_text(page) and not is_unpublished(page)]
        index = index_of(pages, folder)
        if index and index.path.stem.lower() != "readme":  # which then tells how to build the site
            pages = [page for page in pages if (page.path.parent, page.path.stem.lower()) != (folder, "readme")]
        if not pages:
            raise Fault(f'there is no Markdown to print in "{shown(folder)}"')
        published = {page.path for page in pages}
        pages = self._with_tables(pages, folder)
        public = self._public(pages, folder)
        private = {page.path for page in pages} - {page.path for page in public}
        left_out = [path for path in paths if path not in published] + sorted(private)
        chapters = ChapterOrder(public, folder, *self._menu(folder)).chapters()
        return BookPlan(chapters, left_out, folder, self._title(folder))

    def _title(self, folder: Path) -> str:
        """Give the title of the site that a folder is, or else one from its name."""
        for name in _SITE_SETTINGS:
            if (folder / name).is_file() and (found := _SITE_TITLE.search(self._text_of(folder / name))):
                return found[1].strip(" \"'\r")
        return title_of_folder(folder)

    def _text_of(self, path: Path) -> str:
        return read_bytes(self.folder.files.admit(path))[:MOST_MARKDOWN].decode(errors="replace")

    def _menu(self, folder: Path) -> tuple[str, Path]:
        """Give the text of a site's list of its pages, and the folder that its addresses count from."""
        for path in files_under(folder):
            if path.name in NAVIGATION and len(path.relative_to(folder).parts) <= 2:
                return self._text_of(path), path.parent
        return "", folder


def _has_text(page: BookPage) -> bool:
    """Tell whether a file has more than its settings. One that has only a title may head others."""
    lines = [line.strip() for line in page.source.file.lines if line.strip()]
    is_only_settings = bool(page.settings) and lines.count("---") == 2 and lines[-1] == "---"
    return bool(page.setting("title")) or (bool(lines) and not is_only_settings)
