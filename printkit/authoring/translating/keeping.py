"""What a translator wrote in an old entry, kept in comments wherever the new entry has no place for it."""

import polib

from printkit.checks.existing_translations import is_stamp, stamp
from printkit.content.editions.implied import ADVICE


def has_work(entry: polib.POEntry) -> bool:
    """Say whether an entry holds a translation, or a comment that printkit did not write."""
    return bool(_forms(entry) or _comments(entry))


def keep_work(old: polib.POEntry, heir: polib.POEntry) -> None:
    """Add to the comments of `heir` each comment and translation of `old` that it would not otherwise be saved with."""
    saved = set(heir.tcomment.split("\n"))
    if not heir.obsolete:  # polib saves no "#." comment with a deleted entry
        saved.update(heir.comment.split("\n"))
    for line in _comments(old):
        if line not in saved:
            add_comment(heir, line)
    if old.comment == stamp(old.msgstr):
        return  # these are the data's words, and not the translator's
    saved_forms = list(heir.msgstr_plural.values()) or [heir.msgstr]
    for form in _forms(old):
        if form not in saved_forms:
            add_comment(heir, f"Before: {form}")


def add_comment(entry: polib.POEntry, text: str) -> None:
    entry.tcomment = "\n".join(filter(None, (entry.tcomment, *text.splitlines())))


def _forms(entry: polib.POEntry) -> list[str]:
    return [form for form in dict.fromkeys((entry.msgstr, *entry.msgstr_plural.values())) if form]


def _comments(entry: polib.POEntry) -> list[str]:
    others = [line for line in entry.comment.split("\n") if not is_stamp(line) and line not in ADVICE.values()]
    return [line for line in (*entry.tcomment.split("\n"), *others) if line.strip()]
