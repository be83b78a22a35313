"""Writing a game's PO file, or bringing it up to date."""

from pathlib import Path

import polib

from printkit.authoring.translating.updating import updated
from printkit.base.backups import restore_backups
from printkit.base.counts import plural
from printkit.base.files import shown, top_of
from printkit.base.folders import BUILT_IN_GAMES
from printkit.base.problems import Problems, UsageError
from printkit.base.reads import OMISSION
from printkit.base.saving import FileChange, contents_of, save
from printkit.base.swapping import free_name_beside
from printkit.checks.existing_translations import from_columns, from_file
from printkit.checks.printed_texts import SourceOrder, on_the_cover, with_implied
from printkit.content.editions.edition import FOLDER, Edition, po_path
from printkit.content.editions.own_words import OWN, shipped, words_around_the_game
from printkit.content.model import Game
from printkit.content.richtext.wording import PrintedWords
from printkit.pipeline.request import Request
from printkit.pipeline.stages import LaidGame, Reading, lay_out, read
from printkit.source.catalogs import Catalog, Message
from printkit.source.formats.po import is_encoding_guessed
from printkit.source.read import read_catalog


def translate(request: Request, existing: Path | None, problems: Problems) -> list[str]:
    """Write the PO file, and say what was done. With any error, nothing is written.

    `existing` is a second data file, whose translations are to be brought in.
    """
    # 1. Read the game, its PO file, and the translations that its data has.
    request = request._replace(is_untranslated=True)
    reading = read(request)
    game = reading.game
    _refuse_if_built_in(game)
    said = restore_backups(game.folder / FOLDER, game.folder)
    path = po_path(game.folder, game.edition.language)
    before = contents_of(path, game.folder)
    verdicts = set(game.verdicts)  # a rule that is broken changes no text
    problems.extend(error for error in reading.problems.errors() if error not in verdicts)
    catalog = _catalog_at(path, reading, problems)
    given = from_columns(game)
    if existing:
        given |= from_file(game, existing, request.choices().encoding, problems)
    if problems.has_errors:
        return said

    # 2. Find the texts that print.
    messages = _needed(request, game.edition, problems)
    if problems.has_errors:
        return said
    if not messages and not path.exists():
        hint = 'if it is not, say its language in game.yaml, as in "language: de"'
        raise UsageError(f"{game.title} is in {game.edition.language.name} already", hint)

    # 3. Write an entry for each.
    po, brought_in = updated(catalog, messages, given, _unseen(catalog, reading, request), game)
    text = str(po)
    if catalog.ending:
        text = "\n".join([text, *catalog.ending, ""])
    said += _saved(FileChange(path, before, text.encode()), game.folder)
    said.append(f"{shown(path)}: {_progress(po)}.")
    if given:
        said.append(f"{plural(brought_in, 'translation')} came from the data; a translator's own were kept.")
    return said


def _refuse_if_built_in(game: Game) -> None:
    if game.folder.is_absolute() and game.folder.parent == BUILT_IN_GAMES:
        hint = f'copy it with "printkit new my-{game.name} --from {game.name}", and translate the copy'
        raise UsageError(f"{game.title} is built in, so its files are not yours to change", hint)


def _catalog_at(path: Path, reading: Reading, problems: Problems) -> Catalog:
    """Read the PO file. One that is missing or damaged gives an empty catalog."""
    language = reading.game.edition.language
    with problems.catching(top_of(path)):
        if path.exists():
            return read_catalog(reading.files.admit(path), language, problems)
    return Catalog(language)


def _progress(po: polib.POFile) -> str:
    translated = len(po.translated_entries())
    to_review = len(po.fuzzy_entries())
    to_do = len(po.untranslated_entries())
    return f"{translated:,} translated, {to_review:,} to review, {to_do:,} to do"


def _saved(change: FileChange, folder: Path) -> list[str]:
    """Save the file. If its letters may have been misread, keep its old bytes beside it, and say so."""
    if not (change.before and is_encoding_guessed(change.before)):
        save(change, within=folder)
        return []
    earlier = free_name_beside(change.path, "earlier")
    save(change, FileChange(earlier, None, change.before), within=folder)
    return [f"The file did not say what encoding it was in, so it is also kept as it was, in {shown(earlier)}."]


def _unseen(catalog: Catalog, reading: Reading, request: Request) -> set[Message]:
    """Find the entries that this run cannot judge. Files in one folder share a PO file, even if each is built alone."""
    components = {component.name for component in reading.chosen}
    is_whole_folder = reading.path.is_dir()
    unseen = set()
    for message, translation in catalog.translations.items():
        part, _, _ = message.context.partition("/")
        is_of_another_template = part == "templates" and bool(request.template)
        is_of_another_file = not is_whole_folder and part not in components
        if not translation.entry.obsolete and (is_of_another_template or is_of_another_file):
            unseen.add(message)
    return unseen


def _needed(request: Request, edition: Edition, problems: Problems) -> list[Message]:
    """List the texts that print, by laying the game out. printkit's own come last, if it has no translation of them."""
    usual = lay_out(request)
    if OMISSION in usual.layout.remarks or len(usual.kit.components) < len(usual.reading.chosen):
        # What could not be drawn would be missing from the file. Text that is only too long is no obstacle.
        problems.extend(usual.reading.problems.errors())
    others = [lay_out(request._replace(players=players)) for players in _other_headcounts(usual)]
    printed: set[Message] = set()
    for laid in (usual, *others):
        game = laid.reading.game
        printed |= with_implied(game, {*PrintedWords.among(laid.layout.remarks), *on_the_cover(game)})
        for message, place in game.edition.places.items():
            edition.places.setdefault(message, place)
    in_order = SourceOrder(edition, printed).sorted(printed)
    needed = [message for message in in_order if message.context != OWN]
    if edition.language.base != "en":
        own = [message for message in in_order if message.context == OWN] + words_around_the_game()
        needed += [message for message in dict.fromkeys(own) if not shipped(edition.language).find(message)]
    return needed


def _other_headcounts(laid: LaidGame) -> list[int]:
    """List the fewest players and the most, if what prints depends on them."""
    headcount = laid.kit.headcount
    players = laid.reading.game.players
    if headcount is None or players is None:
        return []
    fewest, _ = players
    return sorted({fewest, headcount.most or fewest} - {headcount.players})
