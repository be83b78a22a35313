"""A sheet or a rulebook: sections of text, written in YAML or in Markdown."""

from pathlib import Path

from printkit.components.documents import DocumentKind
from printkit.content.components.kind import WrittenEntries
from printkit.content.components.rulebooks import markdown_sections
from printkit.content.expressions.scope import Scope
from printkit.content.fields.declarations import SECTION_FIELDS, SECTION_KEYS
from printkit.content.keys import Keys


class SectionsKind(DocumentKind):
    key = "sections"
    help = "The sections of a sheet or booklet: a list, or the name of a Markdown file."
    noun = "section"
    plural = "sections"
    usual_template = "sheet"
    usual_fields = SECTION_FIELDS
    entry_keys = SECTION_KEYS
    bare_key = "text"
    is_prose = True
    may_be_empty = True
    label = "A sheet of rules"
    first_entry = {"heading": "How to play", "text": "Write the rules here."}

    def read_entries(self, keys: Keys, folder: Path, game_scope: Scope, encoding: str | None) -> WrittenEntries:
        markdown = markdown_sections(keys, folder, game_scope.context.files, encoding)
        return markdown or super().read_entries(keys, folder, game_scope, encoding)

    def read_facts(self, keys: Keys) -> dict[str, object]:
        if "contents" not in keys:
            return {"contents": None}  # the template decides
        return {"contents": keys.flag("contents")}


KIND = SectionsKind()
