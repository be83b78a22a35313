"""A folder of Markdown that is a book with no YAML file, and the language that such a book is in."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.file_names import folded, names_in
from printkit.base.files import Files, shown
from printkit.base.languages import ENGLISH, Language, parse_language
from printkit.base.limits import MOST_MARKDOWN
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.content.markdown.folder import files_under
from printkit.content.markdown.languages import UNKNOWN, language_of
from printkit.content.markdown.order import is_paperwork, without_translations
from printkit.content.markdown.pages import INDEX_NAMES, NOTION_ID, settings_in
from printkit.source.formats import MARKDOWN_SUFFIXES

_HEAD = 20_000  # bytes in which a file's settings are looked for
_SAMPLE = 200_000  # bytes, by which a book's language is told
_MOST_ASKED = 20  # files


def is_book_folder(folder: Path, content: Sequence[Path], files: Files) -> bool:
    """Tell whether a folder's Markdown is all that it has to print. `content` are other programs' files in it."""
    try:
        under = list(files_under(folder))
    except Fault:
        return False
    if any(path.name == "game.yaml" and path.parent != folder for path in under):  # so games are kept here
        return False
    pages = [path for path in under if path.suffix.lower() in MARKDOWN_SUFFIXES and not is_paperwork(path, folder)]
    if any(NOTION_ID.search(path.stem) for path in content) and all(page.parent != folder for page in pages):
        return False  # a database's table, with a page for each of its rows
    is_only_a_readme = all(page.stem.lower() == "readme" for page in pages)
    if content and is_only_a_readme:  # so a file that has the name of a site's may be a deck after all
        return False
    return bool(pages) and not _is_a_deck_of_pictures(folder, pages, files)


def _is_a_deck_of_pictures(folder: Path, pages: Sequence[Path], files: Files) -> bool:
    """Tell pictures with a word about them from a book with its pictures beside it."""
    names = names_in(folder)
    pictures = [folded(name) for name in names if name.lower().endswith(PICTURE_SUFFIXES) and name[0] not in ".~"]
    if not pictures or {".obsidian", "_config.yml", "SUMMARY.md"}.intersection(names):
        return False
    chapters = [page for page in pages if page.stem.lower() != "readme"]
    if len(chapters) > len(pictures):
        return False
    text = folded(unquote("\n".join(_start_of(page, MOST_MARKDOWN // len(pages), files) for page in pages)))
    return not chapters or 2 * sum(name in text for name in pictures) <= len(pictures)


def language_of_book(path: Path, files: Files, problems: Problems) -> Language | None:
    """Find the language in the settings of a Markdown file, or in those of a folder's first files or of its site.

    If none states one, go by their words.
    """
    paths = [path]
    if path.is_dir():
        paths = [found for found in files_under(path) if found.suffix.lower() in MARKDOWN_SUFFIXES]
        paths = without_translations(paths, path)
        paths.sort(key=lambda found: (found.stem.lower() not in INDEX_NAMES, len(found.parts)))
        paths[1:1] = [path / name for name in ("_config.yml", "metadata.yaml") if (path / name).exists()]
    for asked in paths[:_MOST_ASKED]:
        lines = _start_of(asked, _HEAD, files).splitlines()
        if asked.suffix.lower() not in MARKDOWN_SUFFIXES:
            lines = ["---", *(line for line in lines if line != "---"), "---"]
        elif lines[:1] == ["```metadata"]:  # as Homebrewery has them
            lines = ["---" if line.startswith("```") else line for line in lines]
        settings = settings_in(lines)
        for code in [*settings.get("lang", ()), *settings.get("language", ())]:
            with suppress(Fault):
                return parse_language(code)
    pages = [path for path in paths if path.suffix.lower() in MARKDOWN_SUFFIXES][:_MOST_ASKED]
    guess = language_of("\n".join(_start_of(page, _SAMPLE // len(pages), files) for page in pages))
    if guess == UNKNOWN:
        message = "this book's language is not known, so printkit's own words, such as \"Contents\", print in English"
        hint = 'name it at the top of the file, with a line such as "lang: ca" between two lines of ---'
        problems.warning(Place(SourceFile(shown(pages[0]))), message, hint)
        return None
    if guess is None or guess == ENGLISH.code:
        return None
    return parse_language(guess)


def _start_of(path: Path, length: int, files: Files) -> str:
    """Read the start of a file. One that cannot be read is reported when it is printed."""
    with suppress(Fault, OSError), files.admit(path).open("rb") as file:
        return file.read(length).decode("utf-8-sig", errors="replace")
    return ""
