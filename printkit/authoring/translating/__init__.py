"""Writing a game's PO file, or bringing it up to date."""

from dataclasses import replace
from pathlib import Path

from printkit.authoring.translating.updating import updated
from printkit.base.backups import restore_backups
from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.base.folders import BUILT_IN_GAMES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems, UsageError
from printkit.base.reads import OMISSION
from printkit.base.saving import FileChange, contents_of, save
from printkit.base.swapping import free_name_beside
from printkit.checks.existing_translations import from_columns, from_file
from printkit.checks.printed_texts import in_source_order, on_the_cover, with_implied
from printkit.content.editions.edition import FOLDER, Edition, po_path
from printkit.content.editions.own_words import OWN, shipped, words_around_the_game
from printkit.content.richtext.wording import PrintedWords
from printkit.pipeline.request import Request
from printkit.pipeline.stages import lay_out, read
from printkit.source.catalogs import Catalog, Message
from printkit.source.formats.po import is_encoding_guessed
from printkit.source.read import read_catalog


def translate(request: Request, existing: Path | None, problems: Problems) -> list[str]:
    """Says what was done. With any error, nothing is written."""
    request = replace(request, is_untranslated=True)
    reading = read(request)
    game = reading.game
    edition = reading.game.edition
    if game.folder.is_absolute() and game.folder.parent == BUILT_IN_GAMES:
        hint = f'copy it with "printkit new my-{game.name} --from {game.name}", and translate the copy'
        raise UsageError(f"{game.title} is built in, so its files are not yours to change", hint)
    said = restore_backups(game.folder / FOLDER, game.folder)
    path = po_path(game.folder, edition.language)
    before = contents_of(path, game.folder)
    verdicts = set(game.verdicts)
    problems.extend(one for one in reading.problems.unfolded() if one.severity == "error" and one not in verdicts)
    catalog = Catalog(edition.language)
    with problems.catching(Place(SourceFile(shown(path)))):
        catalog = read_catalog(reading.files.admit(path), edition.language, problems) if path.exists() else catalog
    given = from_columns(game) | (from_file(game, existing, request.choices().encoding, problems) if existing else {})
    messages = [] if problems.has_errors else _needed(request, edition, problems)
    if problems.has_errors:
        return said
    if not messages and not path.exists():
        hint = 'if it is not, say its language in game.yaml, as in "language: de"'
        raise UsageError(f"{game.title} is in {edition.language.name} already", hint)
    unseen = _unseen(catalog, {one.name for one in reading.chosen}, reading.path.is_dir(), bool(request.template))
    po, brought_in = updated(catalog, messages, given, unseen, edition, game.folder, game.title)
    text = str(po)
    if catalog.ending:
        text = "\n".join([text, *catalog.ending, ""])
    said += _saved(FileChange(path, before, text.encode()), game.folder)
    counts = len(po.translated_entries()), len(po.fuzzy_entries()), len(po.untranslated_entries())
    said.append(f"{shown(path)}: {counts[0]:,} translated, {counts[1]:,} to review, {counts[2]:,} to do.")
    if given:
        said.append(f"{plural(brought_in, 'translation')} came from the data; a translator's own were kept.")
    return said


def _saved(change: FileChange, folder: Path) -> list[str]:
    """Save the file. If its letters may have been misread, keep its old bytes beside it, and say so."""
    if not (change.before and is_encoding_guessed(change.before)):
        save(change, within=folder)
        return []
    earlier = free_name_beside(change.path, "earlier")
    save(change, FileChange(earlier, None, change.before), within=folder)
    return [f"The file did not say what encoding it was in, so it is also kept as it was, in {shown(earlier)}."]


def _unseen(catalog: Catalog, components: set[str], is_a_folder: bool, has_other_template: bool) -> set[Message]:
    """Entries that this run cannot judge. Files in one folder share a PO file, even if each is built alone."""

    def is_unseen(part: str) -> bool:
        return (part == "templates" and has_other_template) or not (is_a_folder or part in components)

    entries = catalog.translations.values()
    return {one.message for one in entries if not one.entry.obsolete and is_unseen(one.message.context.split("/")[0])}


def _needed(request: Request, edition: Edition, problems: Problems) -> list[Message]:
    """Whatever prints, for the fewest players and the most too, is found by laying the game out."""
    layouts = [lay_out(request)]
    if layouts[0].kit.headcount and (span := layouts[0].reading.game.players):
        others = {span[0], layouts[0].kit.headcount.most or span[0]} - {layouts[0].kit.headcount.players}
        layouts += [lay_out(replace(request, players=players)) for players in sorted(others)]
    if OMISSION in layouts[0].layout.remarks or len(layouts[0].kit.components) < len(layouts[0].reading.chosen):
        # What could not be drawn would be missing from the file. Text that is only too long is no obstacle.
        problems.extend(one for one in layouts[0].reading.problems.unfolded() if one.severity == "error")
    printed: set[Message] = set()
    for laid in layouts:
        printed |= with_implied(
            laid.reading.game, {*PrintedWords.among(laid.layout.remarks), *on_the_cover(laid.reading.game)}
        )
        edition.places |= {one: at for one, at in laid.reading.game.edition.places.items() if one not in edition.places}
    own = [one for one in in_source_order(printed, edition) if one.context == OWN] + words_around_the_game()
    is_english = edition.language.base == "en"
    lacking = [one for one in dict.fromkeys(own) if not (is_english or shipped(edition.language).find(one))]
    return [one for one in in_source_order(printed, edition) if one.context != OWN] + lacking
