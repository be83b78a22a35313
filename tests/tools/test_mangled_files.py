"""A seeded property: however another tool's file is damaged, import makes a game of it or says what is wrong."""

import json
import os
import random

import pytest

from tests.support.games import run
from tests.support.tools import collection, package, png, write

EFFORT = int(os.environ.get("PRINTKIT_TEST_EFFORT", "1"))

NOTES = [("der {{c1::Hund}}", 'hound <img src="a.png">'), ("<b>die</b> Katze", r"feline \(x^2\) [sound:a.mp3]")]
LINES = ["subtitle | Spell", "property | Range | 3", "boxes | 2 | 1.5", "dndstats | 1 | 2 | 3 | 4 | 5 | 6", "fill | 2"]
CARD = {"Name": "Card", "Nickname": "Imp", "Description": "[b]Bite[/b] [ff0000]hard[-]", "CardID": 100}
DECK = {"Name": "Deck", "DeckIDs": [100, 100], "CustomDeck": {"1": {"FaceURL": "a.png"}}, "ContainedObjects": [CARD]}
TREES = {
    "rpg-cards": [{"count": 2, "title": "Zap", "color": "red", "icon": "gem", "contents": LINES, "tags": ["a"]}],
    "tabletop": {"SaveName": "Imps", "ObjectStates": [DECK]},
    "quiz": {"results": [{"question": "Who is it?", "choices": ["Me", "You", "Us"], "correct": 1}] * 2},
    "groups": {"decks": [{"name": "Pets", "cards": [{"word": "Cat", "taboo": ["fur", "purr"], "cost": {"gold": 1}}]}]},
}
TEXTS = {
    "anki.txt": "#separator:tab\n#html:true\n#tags column:3\n" + "".join(f"{a}\t{b}\tpets\n" for a, b in NOTES),
    "cardmaker.csv": "Count,Name,Text,allowed_layout\n2,Imp,<b>Bite</b>\\n@[name] #(if a then c)#,x\n1,Rat,Run,x\n",
    "nandeck.csv": "Name,Text,Count\nImp,Bite\\13\\hard\\169\\,2\nRat,Run,1\n",
}
ODD_VALUES = [None, "", -1, 10**30, 1.5, True, [], {}, [[]], [None], {"": {}}, "|", "boxes | ² | x", "<img src=", "\0"]
ODD_SIGNS = ["", "\t", "\n", '"', ",", "\\", "<", "{{", "}}", "::", "#", "²", "\0", "9" * 30, "#deck column:0\n"]


def mangled_tree(node, chance):
    if chance.random() < 0.08:
        return chance.choice(ODD_VALUES)
    if isinstance(node, dict):
        return {key: mangled_tree(value, chance) for key, value in node.items() if chance.random() > 0.05}
    if isinstance(node, list):
        return [mangled_tree(item, chance) for item in node]
    return node


def mangled_text(text, chance):
    for _ in range(3):
        start = chance.randrange(len(text))
        text = text[:start] + chance.choice(ODD_SIGNS) + text[start + chance.randrange(3) :]
    return text


def mangled_package(chance):
    is_new = chance.random() < 0.5
    notes = [[mangled_text(field, chance) for field in note] for note in NOTES]
    front = mangled_text("{{#Back}}{{cloze:Front}}{{/Back}}", chance)
    database = bytearray(collection(notes, front=front, is_new=is_new))
    filled = [index for index, byte in enumerate(database) if byte]
    for index in chance.sample(filled, chance.randrange(3)):
        database[index] = chance.randrange(256)
    return package(bytes(database), {"a.png": png((8, 8))}, is_new)


def mangled(kind, chance):
    if kind in TREES:
        return f"{kind}.json", json.dumps(mangled_tree(TREES[kind], chance))
    if kind in TEXTS:
        return kind, mangled_text(TEXTS[kind], chance)
    return kind, mangled_package(chance)


@pytest.mark.parametrize("kind", [*TREES, *TEXTS, "anki.apkg"])
def test_a_mangled_file_is_imported_or_refused_with_a_message(tmp_path, kind):
    for seed in range(4 * EFFORT):
        file = write(tmp_path / str(seed), *mangled(kind, random.Random(seed)))
        game = file.parent / "game"
        said = run("import", file, game)
        is_refused = said.exit_code == 1 and "error: " in said.output and file.name in said.output
        assert (game / "game.yaml").exists() != is_refused, (seed, said.output)
