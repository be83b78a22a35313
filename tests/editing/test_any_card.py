"""Awkward values, typed into random fields of every kit and example, and read back as a build reads them."""

import random
import shutil
from contextlib import suppress

import pytest

from printkit.base.refusals import Unconfirmed
from printkit.content.model import own_components
from printkit.editing.cards import FieldEdit, set_values
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.folder import Changes, GameFolder
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from tests.editing.test_splicing import AWKWARD, GAMES


def values_in(game):
    records = ((one.name, record) for one in own_components(game) for record in one.records)
    return {(name, one.number, key): typed_value(one, key) for name, one in records for key in one.entry.values}


@pytest.mark.parametrize("source", GAMES, ids=lambda path: path.name)
def test_only_the_typed_values_change_and_undo_gives_the_same_bytes(source, tmp_path):
    def files():
        return {path: path.read_bytes() for path in folder.root.rglob("*.*") if path.is_file()}

    chance, folder = random.Random(source.name), GameFolder(shutil.copytree(source, tmp_path / "game"))
    game, originals = read(Request(folder.root)).game, files()
    expected = values_in(game)
    for component in own_components(game):
        deck = DeckFiles(game, component, Changes(folder))
        # A name takes its references along, and these keys decide which entries there are.
        fixed = {
            "name",
            *deck.axes,
            *(key for key in component.fields if key in str([deck.keys.get(one) for one in ("sort", "where")])),
        }
        places = [(one, key) for one in component.records for key in one.entry.values if key not in fixed]
        if deck.why_read_only or deck.data_file.endswith(".md") or not places:
            continue
        edits = [FieldEdit(*place, chance.choice(AWKWARD), "") for place in chance.sample(places, min(len(places), 3))]
        with suppress(Unconfirmed):
            set_values(deck, edits)
            folder.commit(deck.changes.step("edit"))
            for record, key, value, _ in edits:
                typed = value.strip() if deck.data_file.endswith(".csv") else value.rstrip("\n")
                expected[component.name, record.number, key] = typed
    assert folder.done
    assert values_in(read(Request(folder.root)).game) == expected
    while folder.done:
        folder.undo()
    assert files() == originals
