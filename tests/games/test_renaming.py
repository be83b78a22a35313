"""Rename every card of a kit, mend only what `check` lists, and no old name is left in the print."""

import re
from itertools import product
from pathlib import Path

import pytest
import yaml

import printkit
from printkit.content.fields.declarations import CARD_FIELDS, SECTION_FIELDS
from printkit.content.model import own_components
from printkit.content.references.definitions import field_spots, name_spot
from printkit.editing.folder import Changes, GameFolder
from printkit.editing.renames import follow_card, is_built_in
from printkit.editing.respelling import Respelling
from printkit.pipeline.games import built_in_games
from printkit.pipeline.references import reference_index
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from tests.support.games import copy_game, located
from tests.support.pdf import flowed_texts

# Words that a kit also uses in their everyday sense, or for something that is no card.
HOMONYMS = {
    "arabian-nights": "wealth and power",
    "at-the-dawn": "southern dragon|you are a dragon|sword or spear|its sword",
    "curse-dice": "curse dice",
    "mountain-witch": "giant spiders|over the witch in person",
    "seadog-tuxedo": "pirate penguin|shaman-wizard",
    "titanomachy": "(civil|total) war|the throne",
}
# Its attributes are called Sky, War, Sleep and the like, so only their capitals tell them from everyday words.
BY_CAPITALS = "titanomachy"
# Each of these is both a card and a field, and the game finds the field by the card's name.
MADE_FROM_NAMES = ("faith", "force", "finance", "create", "possess", "assault")


def word(name, flags=0):
    return re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])", flags)


def name_nodes(path):
    top = yaml.compose(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
    lists = [value.value for key, value in top.value if key.value == "cards"]
    return [value for cards in lists for card in cards for key, value in card.value if key.value == "name"]


def rename_all(game):
    """Each old name, with its new one. That is short, so that it fits wherever the old one did."""
    fresh, names = map("".join, product("ZQJ", "aiouy", "fjlrtz", "ijlt")), {}
    for path in sorted(game.glob("*.yaml")):
        lines = path.read_text(encoding="utf-8").split("\n")
        for node in name_nodes(path):
            start, end = node.start_mark, node.end_mark
            new = names.get(node.value) or names.setdefault(node.value, next(fresh))
            lines[start.line] = lines[start.line][: start.column] + new + lines[start.line][end.column :]
        path.write_text("\n".join(lines), encoding="utf-8")
    return names


def mend(problems, names):
    """Changes only the characters that a problem points at. Gives whether there were any."""
    told = {(one.file, one.line, one.column, one.length) for first in problems for one in (first, *first.effects)}
    changed = False
    for file, number, column, length in sorted(told, reverse=True):
        lines = Path(file).read_text(encoding="utf-8").split("\n")
        line = lines[number - 1]
        old = new = line[column - 1 : column - 1 + length]
        for name in sorted(names, key=len, reverse=True):
            new = word(name).sub(names[name], new)
        lines[number - 1] = line[: column - 1] + new + line[column - 1 + length :]
        Path(file).write_text("\n".join(lines), encoding="utf-8")
        changed |= new != old
    return changed


@pytest.mark.parametrize("kit", built_in_games())
def test_no_old_name_is_left_in_the_print(kit, tmp_path):
    game = copy_game(kit, tmp_path)
    summary, names = printkit.load(game), rename_all(game)
    every = [component.name for component in summary.components]
    while mend(printkit.load(game).problems, names):
        pass
    while (result := printkit.build(game, *every, out=tmp_path, players=summary.players[0])).problems:
        assert mend(result.problems, names), [(Path(one.file).name, one.line, one.message) for one in result.problems]
    text = " ".join(text for file in result.files if file.component for text in flowed_texts(file.path))
    text = re.sub(HOMONYMS.get(kit, "…"), "…", text, flags=re.IGNORECASE)
    patterns = (word(name, 0 if kit == BY_CAPITALS else re.IGNORECASE) for name in names)
    left = [text[found.start() - 30 : found.end() + 30] for one in patterns for found in one.finditer(text)]
    assert not left, "\n".join(left)
    assert sum(new.lower() in text.lower() for new in names.values()) >= len(names) / 2


@pytest.mark.parametrize("kit", built_in_games())
def test_the_index_has_every_reference_to_a_kits_cards_and_fields(kit, tmp_path):
    """Every card and every field of its own gets a new name at once, with only what the index knows of them."""
    folder = copy_game(kit, tmp_path)
    game = read(Request(folder)).game
    respelling = Respelling(game, Changes(GameFolder(folder)))
    decks = [deck for deck in own_components(game) if not deck.kind.is_prose]
    fields = {key for deck in decks for key in deck.fields} - {*CARD_FIELDS, *SECTION_FIELDS, "title", *MADE_FROM_NAMES}
    for deck in decks:
        for record in deck.records:
            spot = name_spot(deck, record)
            if spot and record.name.lower() not in MADE_FROM_NAMES:
                respelling.put(spot, f"{record.name}'")
                follow_card(respelling, deck, record.name, f"{record.name}'")
        for key in fields:
            for spot in field_spots(deck, key):
                respelling.put(spot, f"{key}_")
    for key in fields:
        for reference in reference_index(game).to("field", key):
            if not is_built_in(reference):
                respelling.follow(reference, f"{key}_")
    respelling.write()
    respelling.changes.folder.commit(respelling.changes.step("rename"))
    problems = printkit.check(folder).problems
    assert located(problem for problem in problems if not re.search("does not fit|cut off", problem.message)) == []
