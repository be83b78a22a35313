"""A book's sections, from one Markdown file or from several."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from printkit.base.counts import plural
from printkit.base.file_names import folded
from printkit.base.limits import MOST_EMBEDDING, MOST_MARKDOWN
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.components.kind import WrittenEntries
from printkit.content.markdown import outline
from printkit.content.markdown.anchors import with_named_pages
from printkit.content.markdown.book_files import BookPlan, PageReader
from printkit.content.markdown.embedded_notes import LastEmbed, give_way, length_of, level_under, narrowed
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.folder import ends_with, nearest_first, steps_of
from printkit.content.markdown.home import Home
from printkit.content.markdown.notion_tables import is_a_table
from printkit.content.markdown.order import Chapter
from printkit.content.markdown.outline import DEEPEST_CHAPTER
from printkit.content.markdown.pages import INDEX_NAMES, NOTION_ID, BookPage, PageFinder, title_of_folder
from printkit.content.markdown.picture_files import BookPictures
from printkit.content.markdown.private_pages import PRINT_IT, is_unpublished, private_name
from printkit.content.markdown.programs.signs import Dialect, dialect_of_book
from printkit.content.markdown.section_list import SectionList, part_of
from printkit.content.markdown.sections import neighbour_reader, sections_of, setting_of
from printkit.content.markdown.tidying import means_contents
from printkit.content.markdown.wide_tables import with_gaps, with_room
from printkit.content.richtext.typed_citations import name_and_words
from printkit.content.richtext.wording import quoted
from printkit.source.formats import YAML_SUFFIXES
from printkit.source.nodes import Series, Table

_MOST_LISTED = 60  # files in a note
_NO_TITLES = (*INDEX_NAMES, "introduction", "welcome", "overview")


class _ReadPage(NamedTuple):
    sections: list[Table]
    title: str  # that it gives itself, which is not among its sections


class BookReader:
    def __init__(self, plan: BookPlan, reader: PageReader, problems: Problems, is_in_a_game: bool) -> None:
        self._is_in_a_game = is_in_a_game
        self._plan = plan
        self._left_out = set(plan.left_out)
        self._reader = reader
        self._problems = problems
        self._pages = {chapter.page.path: chapter.page for chapter in plan.chapters if chapter.page}
        self._finder = PageFinder(self._pages.values(), plan.folder or reader.folder.top)
        self._pictures = BookPictures(reader.folder, prefers_games_folder=len(self._pages) == 1)
        self._dialect = Dialect(is_in_a_game)
        if len(self._pages) > 1:
            self._dialect = dialect_of_book([page.source.file for page in self._pages.values()], is_in_a_game)
        self._read: dict[Path, _ReadPage] = {}
        self._read_again: dict[Path, _ReadPage] = {}
        self._is_reading_again = False
        self._open: list[Path] = []  # the files that are being read, each embedded in the one before
        self._length = 0  # in characters, of the files and of all that they embed
        self._is_too_long = False
        self._outlines: dict[tuple[Path, bool], outline.FileOutline] = {}  # by file, and whether it is still being read
        self._moved: set[Path] = set()  # the chapters that print where another embeds them
        self._last_embeds: dict[SectionList, LastEmbed] = {}
        self._subtitle = ""
        self._facts: dict[str, object] = {}

    def book(self, place: Place) -> WrittenEntries:
        """Read the book. `place` is where its files are named."""
        reports = self._problems.reports
        if len(self._pages) == 1:
            (page,) = self._pages.values()
            sections, title = self._read_page(page)
            if not title and not place.file.name.lower().endswith(YAML_SUFFIXES):  # whose name is the title
                title = _better_than_its_name(page, sections, self._plan)
            place = Place(page.source.file)
        else:
            sections, title = self._joined()
        if self._is_too_long:  # so none of it is laid out
            raise AlreadyReported
        if not sections and self._problems.reports == reports:
            raise Fault("there is nothing to print in this file", place=place)
        if (self._plan.folder and len(self._pages) > 1) or self._plan.left_out:
            self._note_the_order(place)
        finished = SectionList(is_sidebar=False)
        for section in sections:
            for part in with_room(section):
                finished.add(part)
        sources = tuple(self._reader.pages[path].source for path in self._read if not is_a_table(path))
        sections = finished.finished()
        if not self._is_in_a_game:
            sections = with_gaps(sections)
        entries = Series(tuple(sections), place)
        return WrittenEntries(entries, title, "rulebook", True, self._subtitle, self._facts, sources)

    def _read_page(self, page: BookPage) -> _ReadPage:
        if page.path not in self._read:
            self._length += sum(map(len, page.source.file.lines)) + 1
            self._read[page.path] = self._parsed(page)
        return self._read[page.path]

    def _parsed(self, page: BookPage) -> _ReadPage:
        read_neighbour = neighbour_reader(page.path, self._reader.folder.files)
        markdown = MarkdownFile(
            page.source.file,
            self._problems,
            self._is_in_a_game,
            read_neighbour,
            self._dialect,
            self._reader.private_lines,
        )
        is_whole_book = len(self._pages) == 1 and page.path in self._pages
        embed = partial(self._embed, page)
        is_first = page is next(iter(self._pages.values()))
        markdown.home = Home(page, self._reader.folder, self._finder, self._pictures, is_whole_book, is_first, embed)
        self._open.append(page.path)
        try:
            series, title = sections_of(markdown)
        finally:
            self._open.pop()
        if page is self._plan.chapters[0].page:
            self._subtitle = setting_of(markdown, "subtitle")
            self._facts = {
                "author": setting_of(markdown, "author", "authors") or None,
                "has_typed_contents": markdown.has_typed_contents,
                "is_paged": markdown.dialect.is_homebrewery,
            }
            if markdown.has_a_date:
                self._facts["date"] = setting_of(markdown, "date")
        sections = [section for section in series.items if isinstance(section, Table)]
        if not is_first and not markdown.dialect.is_printkits:
            # The book's contents stand for a page's own.
            sections = [section for section in sections if part_of(section) != "book/contents"]
        return _ReadPage(with_named_pages(sections, page), title)

    # Several files.

    def _joined(self) -> _ReadPage:
        for page in self._pages.values():
            with self._problems.catching(Place(page.source.file)):
                self._read_page(page)
        chapters = self._plan.chapters
        title = self._plan.title
        if not (chapters[0].page and self._opens_the_book(chapters[0])):
            self._subtitle = ""  # which is that chapter's own
        sections: list[Table] = []
        for index, chapter in enumerate(chapters):
            if chapter.page is None:
                first = next(later.page for later in chapters[index:] if later.page)
                level = min(chapter.depth, DEEPEST_CHAPTER)
                sections.append(outline.made_heading(chapter.title, level, Place(first.source.file)))
            elif chapter.page.path in self._moved or chapter.page.path not in self._read:
                continue
            elif index == 0 and self._opens_the_book(chapter):
                own = self._read[chapter.page.path]
                if own.title and folded(own.title) not in _NO_TITLES and not means_contents(own.title):
                    title = own.title
                sections += own.sections
            elif self._continues_a_chapter(chapter.page):
                sections += self._read[chapter.page.path].sections
            else:
                sections += self._headed(chapter.page, min(chapter.depth, DEEPEST_CHAPTER))
        return _ReadPage(sections, title)

    def _opens_the_book(self, first: Chapter) -> bool:
        """Tell whether the first file gives the book its title: as an index, or as the only one to have a title."""
        own, *others = (path for path in self._pages if path in self._read)
        has_titles = [bool(self._pages[path].setting("title")) for path in (own, *others)]
        if first.depth == 0 or (has_titles[0] and not any(has_titles[1:])):
            return True
        if self._plan.folder:
            return False
        return bool(self._read[own].title) and all(_goes_on(self._read[path]) for path in others)

    def _continues_a_chapter(self, page: BookPage) -> bool:
        """Tell whether a file has only lower headings, in a book for Pandoc, which joins files as they are."""
        return self._dialect.is_pandoc and _goes_on(self._read[page.path]) and self._has_typed_chapters

    @cached_property
    def _has_typed_chapters(self) -> bool:
        return any(line.startswith("# ") for page in self._pages.values() for line in page.source.file.lines)

    def _headed(self, page: BookPage, level: int) -> list[Table]:
        """Give a file's sections under a heading of this level: its own, or else its name."""
        sections, title = self._read[page.path]
        headings = outline.headings_in(sections)
        if not title and outline.opens_with_a_heading(sections):
            if not self._plan.folder:  # whose author has chosen every level
                return sections
            is_highest = all(headings[0].level <= heading.level for heading in headings)
            is_a_chapter = headings[0].level == 1 and not self._dialect.is_obsidian  # where a note's name heads it
            if is_highest and (is_a_chapter or outline.are_alike(headings[0].words, page.name)):
                return outline.starting_at(level, sections)
        if self._plan.folder or any(heading.level <= level for heading in headings):
            sections = outline.starting_at(level + 1, sections)
        return [outline.made_heading(title or page.name, level, Place(page.source.file)), *sections]

    def _note_the_order(self, place: Place) -> None:
        printed = [path for path in self._pages if path not in self._moved]
        message = f"this book is made of {plural(len(printed), 'file')}, in this order: {self._listed(printed)}"
        if self._plan.left_out:
            message += f"; it leaves out {self._listed(self._plan.left_out)}"
        hint = 'to choose for yourself, list them in a YAML file, as in "sections: [setup.md, play.md]"'
        self._problems.note(place, message, hint)

    def _listed(self, paths: Sequence[Path]) -> str:
        names = [self._reader.folder.name_of(path) for path in paths[:_MOST_LISTED]]
        if len(paths) > _MOST_LISTED:
            names.append(f"and {len(paths) - _MOST_LISTED:,} more")
        return ", ".join(names)

    # Embedded notes.

    def _embed(self, host: BookPage, typed: str, place: Place, sections: SectionList) -> bool:
        self._count(0, place)
        name, _ = name_and_words(typed)
        note, _, heading = name.partition("#")
        if is_a_table(Path(typed)):
            heading = ""
            page = self._linked_table(typed, host, place)
            if page is None:
                return False
        else:
            page = self._note_called(note, host) if note else host
        if page is None:
            return self._not_embedded(f"there is no note {quoted(note)} to print here", place, "missing")
        if page.path in self._left_out and private_name(page, self._plan.folder or self._reader.folder.path):
            message = f"the name of {quoted(note)} says that it is private, so only that prints"
            self._problems.warning(place, message, PRINT_IT, "embedding private")
            return False
        if page.path in self._left_out and is_unpublished(page):
            return self._not_embedded(f"the settings of {quoted(note)} say that it is not published", place, "draft")
        if self._is_reading_again and page.path in self._open:
            return False
        if page.path in self._open and not heading:
            return self._not_embedded(f"{quoted(name)} would be printed inside itself", place, "loop")
        if len(self._open) > MOST_EMBEDDING:
            raise Fault(f"notes are embedded in one another more than {MOST_EMBEDDING} deep here", place=place)

        whole = self._outline_of(page)
        level = level_under(sections, self._last_embeds.get(sections))
        shown = whole.sections
        if heading.startswith("^"):
            shown = whole.block_called(heading[1:])
            if not shown:
                return self._not_embedded(f"{quoted(note)} has no paragraph {quoted(heading)} to print", place, name)
        elif heading:
            shown = whole.under(heading.rpartition("#")[2])
            if not shown:
                return self._not_embedded(f"{quoted(note)} has no heading {quoted(heading)} to print", place, name)
        self._count(length_of(shown), place)
        if not heading and self._may_move(page, host):
            self._moved.add(page.path)
            shown = self._headed(page, level)
        elif page.path in self._pages:
            shown = outline.as_a_copy(shown, place)
        for section in outline.starting_at(give_way(sections, shown) or level, shown):
            sections.add(narrowed(section) if sections.is_sidebar else section)
        self._last_embeds[sections] = LastEmbed(len(sections.finished()), level)
        return True

    def _outline_of(self, page: BookPage) -> outline.FileOutline:
        key = page.path, page.path in self._open
        if key not in self._outlines:
            self._outlines[key] = outline.FileOutline(self._with_its_title(page))
        return self._outlines[key]

    def _with_its_title(self, page: BookPage) -> list[Table]:
        """Give all of a note's sections. One that is still being read is read again, without embedding itself."""
        if page.path not in self._open:
            sections, title = self._read_page(page)
        else:
            if page.path not in self._read_again:
                self._is_reading_again = True
                try:
                    self._read_again[page.path] = self._parsed(page)
                finally:
                    self._is_reading_again = False
            sections, title = self._read_again[page.path]
        if not title:
            return sections
        return [outline.made_heading(title, 1, Place(page.source.file)), *sections]

    def _may_move(self, page: BookPage, host: BookPage) -> bool:
        """Tell whether a chapter of a folder can print where it is embedded, and not a second time by itself."""
        if self._is_reading_again:
            return False
        is_a_chapter = page.path in self._pages and page is not self._plan.chapters[0].page
        return bool(self._plan.folder) and is_a_chapter and host.path in self._pages and page.path not in self._moved

    def _linked_table(self, address: str, host: BookPage, place: Place) -> BookPage | None:
        try:
            return self._reader.table_at(address, host.path.parent)
        except Fault:
            message = "the table that this leads to is not in the book's folder, so only its name prints"
            self._problems.warning(place, message, "export the page from Notion again, with its subpages", message)
            return None

    def _note_called(self, name: str, host: BookPage) -> BookPage | None:
        if page := self._finder.called(name, host.path.parent):
            return page
        steps = steps_of(name.removesuffix(".md") + ".md")
        paths = [path for path in self._reader.folder.called(steps[-1]) if ends_with(steps_of(path), steps)]
        if not paths:
            return None
        return self._reader.page(nearest_first(paths, host.path.parent)[0])

    def _not_embedded(self, message: str, place: Place, cause: str) -> bool:
        hint = 'its name prints instead; for a link, take away the "!"'
        self._problems.warning(place, message, hint, f"embedding {cause}")
        return False

    def _count(self, length: int, place: Place) -> None:
        self._length += length
        if self._length > 2 * MOST_MARKDOWN:
            self._is_too_long = True
            message = f"with the notes that it embeds, this book has more than {MOST_MARKDOWN:,} characters"
            raise Fault(message, "embed fewer of them", place).sharing("embedding too much")


def _goes_on(page: _ReadPage) -> bool:
    """Tell whether a file opens with a lower heading, and so goes on from the one before it."""
    has_chapters = page.title or any(heading.level == 1 for heading in outline.headings_in(page.sections))
    return outline.opens_with_a_heading(page.sections) and not has_chapters


def _better_than_its_name(page: BookPage, sections: Sequence[Table], plan: BookPlan) -> str:
    """Give a title for a book whose file's name is none, as README is not. Give nothing if that name will do."""
    if folded(page.path.stem) in INDEX_NAMES and not page.setting("title"):
        headings = outline.headings_in(sections)
        if headings and headings[0].level == 1:
            return headings[0].words
        return plan.title or title_of_folder(page.path.parent)
    if plan.folder or page.setting("title") or NOTION_ID.search(page.path.stem) or page.path.stem.endswith(".docx"):
        return page.name
    return ""
