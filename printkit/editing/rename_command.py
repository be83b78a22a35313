"""`printkit rename`: the editor's rename, proved on a copy of the game before any file is changed."""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from printkit.base.file_names import folded
from printkit.base.folders import BUILT_IN_GAMES, games_templates
from printkit.base.known_names import suggest
from printkit.base.problems import UsageError
from printkit.base.refusals import Refusal
from printkit.content.editions.edition import po_files
from printkit.content.model import Component, Game, own_components
from printkit.content.records import field_key, name_key
from printkit.content.references.definitions import field_keys, name_spot
from printkit.content.references.index import Reference, ReferenceKind, key_of
from printkit.content.references.spots import InCatalog
from printkit.editing.deck_files import DeckFiles
from printkit.editing.field_renames import rename_field
from printkit.editing.folder import Changes, GameFolder, UndoStep
from printkit.editing.renames import follow_card
from printkit.editing.respelling import Respelling
from printkit.pipeline.games import find_game
from printkit.pipeline.references import reference_index
from printkit.pipeline.request import Request
from printkit.pipeline.stages import Reading, read
from printkit.source.formats import yaml_files


class RenameRequest(NamedTuple):
    kind: ReferenceKind  # card or field
    component: str  # or, for a field, several with commas between them
    old: str
    new: str


class RenamedFile(NamedTuple):
    name: str  # in the game's folder
    places: int
    is_new: bool


class PlannedRename(NamedTuple):
    files: list[RenamedFile]
    was_begun_by_hand: bool  # so that only references are left to change
    folder: GameFolder
    step: UndoStep

    def save(self) -> None:
        """Change all the files, or else none."""
        self.folder.commit(self.step)


def plan_rename(request: Request, asked: RenameRequest) -> PlannedRename:
    """Work out the edits that rename a card or a field with every reference to it, and prove them."""
    asked = asked._replace(new=" ".join(asked.new.split()))
    if not asked.new:
        raise UsageError("the new name is empty")
    _refuse_a_built_in_game(find_game(request.game))
    reading = read(request)
    game = reading.game
    _refuse_what_cannot_be_read(reading)
    changes = Changes(GameFolder(game.folder))
    changes.old_encoding = game.encoding
    decks = _decks_called(game, asked)
    _refuse_a_name_that_is_both(game, decks, asked)
    if asked.kind == "field":
        respelling = _rename_field(game, changes, decks, asked)
    else:
        respelling = _rename_card(game, changes, decks[0], asked)
    step = changes.step("rename")
    if step.after:
        _prove(request, reading, respelling, decks, asked)
    files = [RenamedFile(name, respelling.counts[name], step.before[name] is None) for name in sorted(step.after)]
    was_begun_by_hand = _changes_the_key(asked) and any(_has_the_new_name(deck, asked) for deck in decks)
    return PlannedRename(files, was_begun_by_hand, changes.folder, step)


def _changes_the_key(asked: RenameRequest) -> bool:
    """Tell a new name from another spelling of the old one, such as in capitals."""
    return key_of(asked.kind, asked.new) != key_of(asked.kind, asked.old)


def _has_the_new_name(deck: Component, asked: RenameRequest) -> bool:
    key = key_of(asked.kind, asked.new)
    if asked.kind == "field":
        return key in field_keys(deck)
    return key in deck.records.by_name


def _refuse_a_built_in_game(path: Path) -> None:
    if path.is_absolute() and path.is_relative_to(BUILT_IN_GAMES):
        name = path.relative_to(BUILT_IN_GAMES).parts[0]
        hint = f'copy it with "printkit new my-{name} --from {name}", and rename in the copy'
        raise UsageError(f"{name} is built in, so its files are not yours to change", hint)


def _refuse_what_cannot_be_read(reading: Reading) -> None:
    unread = reference_index(reading.game).unread
    if reading.game.context.has_unreadable_file or unread:
        file = unread[0] if unread else "one of the game's files"
        message = f"nothing is renamed, since {file} cannot be read, and may have the name in it"
        raise Refusal(message, 'mend it first; "printkit check" says what is wrong')


def _decks_called(game: Game, asked: RenameRequest) -> list[Component]:
    known = {folded(component.name): component for component in own_components(game)}
    names = [asked.component]
    if asked.kind == "field" and folded(asked.component) not in known:
        names = [name.strip() for name in asked.component.split(",")]
    for name in names:
        if folded(name) not in known:
            hint = suggest(name, [component.name for component in known.values()], most=30)
            raise UsageError(f'{game.title} has no component called "{name}"', hint)
    return [known[key] for key in dict.fromkeys(map(folded, names))]


def _refuse_a_name_that_is_both(game: Game, decks: Sequence[Component], asked: RenameRequest) -> None:
    """Refuse to rename only one of a card and a field, where an expression finds the field by the card's name."""
    old = field_key(asked.old)
    by_name = {deck.name: deck for deck in own_components(game)}
    for of_card, of_field in sorted(reference_index(game).names_as_fields):
        renamed = of_field if asked.kind == "field" else of_card
        if renamed not in [deck.name for deck in decks] or not {of_card, of_field} <= by_name.keys():
            continue
        cards = [record.name for record in by_name[of_card].records if field_key(record.name) == old]
        if cards and old in by_name[of_field].fields and field_key(asked.new) != old:
            message = f'the game finds the field {old} of {of_field} by the name of "{cards[0]}" in {of_card}'
            raise Refusal(message, "change that name by hand, and then rename both the field and the card")


def _rename_card(game: Game, changes: Changes, deck: Component, asked: RenameRequest) -> Respelling:
    """Rename a card. If it has its new name already, change only what still refers to it by the old one."""
    noun = deck.schema.noun
    if deck.kind.is_prose:
        raise UsageError(f"{deck.name} has {deck.kind.plural}, and no cards to rename")
    had_old = deck.records.by_name.get(name_key(asked.old), [])
    has_new = deck.records.by_name.get(name_key(asked.new), [])
    if had_old and has_new and had_old is not has_new:
        raise Refusal(f'{deck.name} already has a {noun} called "{has_new[0].name}"', "choose another name")
    records = had_old or has_new
    if len(records) > 1:
        places = "; ".join(record.place.cell or f"line {record.place.line}" for record in records[:12])
        message = f'{len(records)} {deck.kind.plural} of {deck.name} are called "{records[0].name}"'
        raise Refusal(message, f"first give each a name of its own: {places}")
    respelling = Respelling(game, changes)
    if had_old:
        spot = name_spot(deck, had_old[0])
        if spot is None or name_key(spot.words) != name_key(asked.old):
            message = f'"{had_old[0].name}" has no name typed for it'
            raise Refusal(message, "if its name is worked out, rename what that is made from")
        respelling.put(spot, asked.new)
        follow_card(respelling, deck, asked.old, asked.new)
    elif has_new:
        follow_card(respelling, deck, asked.old, has_new[0].name)
    if not had_old and not respelling.followed:
        hint = suggest(asked.old, deck.records.known_names)
        if field_key(asked.old) in deck.fields:
            hint = "to rename the field, add --field"
        raise UsageError(f'{deck.name} has no {noun} called "{asked.old}"', hint)
    respelling.write()
    return respelling


def _rename_field(game: Game, changes: Changes, decks: Sequence[Component], asked: RenameRequest) -> Respelling:
    old = field_key(asked.old)
    for deck in decks:
        keys = field_keys(deck)
        is_renamed_by_hand = field_key(asked.new) in keys and old in reference_index(game).fields_of(deck.name)
        if old in keys or is_renamed_by_hand:
            continue
        hint = suggest(asked.old, [field.label for field in deck.fields.values()])
        for theirs, ours in deck.renames.items():
            if field_key(theirs) == old:
                hint = f'that column is read as the field "{ours.text}"'
        raise UsageError(f'{deck.name} has no field "{asked.old}"', hint)
    return rename_field([DeckFiles(game, deck, changes) for deck in decks], old, asked.new)


def _prove(
    request: Request, before: Reading, respelling: Respelling, decks: Sequence[Component], asked: RenameRequest
) -> None:
    """Read a copy of the changed game. It must have no more errors, and each reference must lead to the new name."""
    with TemporaryDirectory(prefix="printkit-") as scratch:
        root = Path(scratch).resolve()
        _copy_game(before, respelling.changes, root)
        printing = request.printing._replace(allow=(root,))
        after = read(request._replace(game=_mirrored(before.path, root), printing=printing))
        old_errors = before.problems.errors()
        new_errors = after.problems.errors()
        if len(new_errors) > len(old_errors):
            known = {error.message for error in old_errors}
            error = next((error for error in new_errors if error.message not in known), new_errors[0])
            message = f"nothing is renamed, since line {error.line} of {Path(error.file).name} would have an error"
            raise Refusal(message, error.message)
        if not _reads_back(before.game, after.game, respelling, decks, asked):
            message = f'nothing is renamed, since "{asked.new}" would be misread in some of the places that name it'
            raise Refusal(message, "choose another: this name, or a sign in it, has a meaning of its own there")


def _reads_back(
    before: Game, after: Game, respelling: Respelling, decks: Sequence[Component], asked: RenameRequest
) -> bool:
    new_decks = {deck.name: deck for deck in own_components(after)}
    if new_decks.keys() != {deck.name for deck in own_components(before)}:
        return False
    if not all(_has_the_new_name(new_decks[deck.name], asked) for deck in decks):
        return False
    wanted = _count(respelling.followed)
    if _changes_the_key(asked):
        wanted += _count(reference_index(before).to(asked.kind, asked.new))
    return _count(reference_index(after).to(asked.kind, asked.new)) >= wanted


def _count(references: list[Reference]) -> int:
    """Count those outside PO files, whose entries have been read back already."""
    return sum(not isinstance(reference.spot.text.holder, InCatalog) for reference in references)


def _copy_game(reading: Reading, changes: Changes, root: Path) -> None:
    """Copy the files that the game is read from, with their changes, to the same paths under another root."""
    folder = changes.folder
    changed = changes.step("").after
    paths = {Path(file.name) for file in reading.files.sources} | reading.files.read
    paths |= {folder.root / name for name in changed}
    paths |= {Path(reference.spot.text.place.file.name) for reference in reference_index(reading.game)}
    paths |= {*yaml_files(games_templates(folder.root), "**/*"), *po_files(folder.root)}
    _mirrored(folder.root, root).mkdir(parents=True)
    for path in paths:
        data = changed.get(folder.name_of(path))
        if data is None and path.is_file() and reading.files.allows(path):
            data = path.read_bytes()
        if data is not None:
            copy = _mirrored(path, root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)


def _mirrored(path: Path, root: Path) -> Path:
    real = Path(os.path.realpath(path)) if path.is_dir() else Path(os.path.realpath(path.parent), path.name)
    return root / real.relative_to(real.anchor)
