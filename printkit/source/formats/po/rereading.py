"""Reading a PO file again. Only the entries that differ are parsed, and the others stay the same objects."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress

from printkit.base.differences import changed_lines
from printkit.base.languages import Language
from printkit.base.limits import MOST_TRANSLATIONS
from printkit.base.memo import Memo
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.source.catalogs import Catalog, Translation
from printkit.source.formats.po.reading import parse_catalog


def parse_catalog_again(file: SourceFile, language: Language, charset: str | None, memo: Memo) -> Catalog:
    """Give a catalog with the translations that `parse_catalog` would. Only the header of its `po` is up to date."""
    name = "translations", file.name

    def parse() -> Catalog:
        last: Catalog | None = memo.last_value(name)
        if last and last.language == language and charset is None:
            with suppress(Fault):  # which parsing the whole file raises again, with the right line
                if patched := _patched(last, file):
                    return patched
        return parse_catalog(file, language, charset)

    return memo.lasting(name, (language, charset, file.lines), parse)


def _patched(old: Catalog, new: SourceFile) -> Catalog | None:
    """Parse again the entries that differ. Give None if that might not be the same as parsing the whole file."""
    # 1. Find the gaps between entries that are just before and just after the change, in both versions.
    before = old.file.lines
    lines = new.lines
    change = changed_lines(before, lines)
    shift = change.shift
    above = reversed(range(change.start))
    start = next((at for at in above if _is_a_gap(before, at) and _is_a_gap(lines, at)), None)
    below = range(change.old_end, len(before))
    end = next((at for at in below if _is_a_gap(before, at) and _is_a_gap(lines, at + shift)), len(before))
    if start is None or old.po is None or not old.entries:
        return None

    # 2. Parse what is between them, under the header. A comment that polib drops is added to the header's own.
    header_end = next(at for at in range(start + 1) if _is_a_gap(lines, at))
    if old.entries[0].place.line <= header_end:  # the file has no header
        return None
    part = parse_catalog(SourceFile(new.name, [*lines[:header_end], *lines[start : end + shift]]), old.language, None)
    if part.po is None or (part.po.header, part.po.metadata) != (old.po.header, old.po.metadata):
        return None

    # 3. Put those entries among the others, and move all that follows to its new lines.
    file = SourceFile(
        new.name, [*before[: change.start], *lines[change.start : change.new_end], *before[change.old_end :]]
    )
    first = bisect_right(old.entries, start, key=_line_of)
    last = bisect_right(old.entries, end, key=_line_of)
    parsed = [_moved(translation, file, start - header_end) for translation in part.entries]
    if len(old.entries) - (last - first) + len(parsed) >= MOST_TRANSLATIONS:
        return None
    moved = []
    if shift:
        moved = [_moved(translation, file, shift) for translation in old.entries[last:]]
    return old.patched(slice(first, last), parsed, moved, file)


def _is_a_gap(lines: Sequence[str], index: int) -> bool:
    """Tell whether this is a blank line that has a whole translation above it, and the start of an entry below."""
    if index >= len(lines) or lines[index]:
        return False
    above = index - 1
    while above > 0 and lines[above].startswith('"'):
        above -= 1
    below = index + 1
    while below < len(lines) and lines[below].startswith(("# ", "#.", "#:", "#,", "#|")):
        below += 1
    if above < 0 or below == len(lines):
        return False
    return lines[above].startswith("msgstr") and lines[below].startswith(("msgctxt ", "msgid "))


def _line_of(translation: Translation) -> int:
    return translation.place.line


def _moved(translation: Translation, file: SourceFile, shift: int) -> Translation:
    message, forms, place, entry, is_ready = translation
    return Translation(message, forms, Place(file, place.line + shift, place.column, place.length), entry, is_ready)
