"""Edits that reach past one value: renames, parts of a list's items, and a save that another program interrupts."""

import json
from pathlib import Path

import pytest

from printkit.base.refusals import Refusal
from printkit.editor import session
from tests.editing.desk import DECK

GAME = {
    "game.yaml": """\
title: Mine
description: A game.
rules:
  - {in: imps, each: card.cost < 9, where: {cost: 1}}
  - {in: lairs, unique: cost}
  - {in: imps, per: cost, check: cost != 99}
""",
    "imps.yaml": """\
template: imp
fields: {name: text, cost: int, description: text, lair: {type: ref, to: lairs}}
cards:
  - {name: Dawn, cost: 1, description: Early., lair: Dawn}
  - {name: Imp, cost: 2, description: Small., lair: Dawn}
""",
    "lairs.yaml": "fields: {name: text, cost: int}\nrows:\n  - {name: Dawn, cost: 7}\n",
    "templates/imp.yaml": """\
front:
  padding: 6mm
  column:
    - text: "{{ card.name }}"
    - text: "{{ card.cost }}"
    - text: "{{ card.lair.cost }} {{ card.description }} {{ game.description }}"
    - {for: one in lairs, text: "{{ one.cost }}"}
    - {for: one in cards | where(cost=1) if one.cost, use: price, with: {of: "{{ one }}"}}
parts:
  price:
    params: {of: }
    box: {text: "{{ of['cost'] }} {% if of.cost %}gold{% endif %}"}
""",
    "book.yaml": "sections: book.md\n",
    "book.md": """\
# Rules

{{ imps['Dawn'].cost }} {{ lairs['Dawn'].cost }} {{ components['imps'] | sum('cost') }}

![](card:imps/Imp#name,cost)

![](table:imps#name,cost)

![](table:lairs#name,cost)
""",
}


def rename_field(game, deck, old, new):
    was = next(field["declaration"] for field in game.view(deck)["fields"] if field["key"] == old)
    game.do("change-field", deck, field=old, name=new, was=was, declaration=was)


def test_a_field_is_told_from_another_decks_of_the_same_name(desk):
    game = desk(GAME)
    rename_field(game, "imps", "cost", "price")
    rename_field(game, "imps", "description", "story")
    assert game.problems == []
    assert (game["game.yaml"].count("price"), game["book.md"].count("price")) == (4, 4)
    assert "{{ card.lair.cost }} {{ card.story }} {{ game.description }}" in game["templates/imp.yaml"]
    rename_field(game, "lairs", "cost", "rent")
    assert (game.problems, [name for name in GAME if "cost" in game[name]]) == ([], [])


def test_a_field_that_may_be_either_decks_is_not_guessed_at(desk):
    game = desk(GAME | {"templates/imp.yaml": 'front: {text: "{{ (card.lair or card).cost }}"}\n'})
    with pytest.raises(Refusal, match="also uses the field cost of lairs"):
        rename_field(game, "imps", "cost", "price")


def test_a_card_and_a_deck_are_followed_into_a_rulebook(desk):
    game = desk(GAME)
    game.set("Dawn", "name", "Dusk", "imps")
    game.set("Imp", "name", "Big Imp", "imps")
    game.do("rename-deck", "imps", title="Foes")
    assert "{{ foes['Dusk'].cost }} {{ lairs['Dawn'].cost }} {{ components['foes']" in game["book.md"]
    assert "(card:foes/Big Imp#name,cost)\n\n![](table:foes#name,cost)" in game["book.md"]
    assert game.problems == []


def test_a_field_that_is_part_of_each_item_is_changed_and_deleted(desk):
    bard, monk = {"id": 1, "name": "Bard"}, {"id": 2, "name": "Monk"}
    deck = "cards: all.json\nrename: {who.name: users}\nfields: {name: text, users: any}\n"
    game = desk({"deck.yaml": deck, "all.json": json.dumps([{"name": "Aid", "who": [bard, monk]}])})
    for typed, items in ((["Bard", "Nun"], [bard, monk | {"name": "Nun"}]), (["Elf", "Bard", "Orc"], None)):
        assert game.set("Aid", "users", typed) == {"now": typed}
        assert items in (None, json.loads(game["all.json"])[0]["who"])
    assert json.loads(game["all.json"])[0]["who"][1] == bard
    game.do("delete-field", field="users")
    assert ("leave_out: [who]" in game["deck.yaml"], game.problems) == (True, [])


def test_an_edit_is_made_again_if_another_program_saves_meanwhile(desk, monkeypatch):
    game, run = desk(is_undone=False), session.run_command

    def interrupted(editing, command):
        monkeypatch.setattr(session, "run_command", run)
        answer = run(editing, command)
        Path("game/deck.yaml").write_text(DECK.replace("Stomps", "Naps"), "utf-8")
        return answer

    monkeypatch.setattr(session, "run_command", interrupted)
    game.set("Imp", "cost", "2")
    assert game["deck.yaml"] == DECK.replace("Stomps", "Naps").replace("cost: 1", "cost: 2")


def test_a_deck_is_followed_through_a_param_and_is_not_taken_for_a_filter(desk):
    part = "params: {of: items}\nbox: {for: 'one in components[of]', text: '{{ one.cost }} {{ {1: 2} | items }}'}\n"
    book = "sections: [{use: all, with: {of: items}}]\n"
    game = desk({"items.yaml": DECK, "deck.yaml": DECK, "book.yaml": book, "templates/all.yaml": part})
    game.do("rename-deck", "items", title="Wares")
    rename_field(game, "wares", "cost", "price")
    assert game["templates/all.yaml"] == part.replace("of: items", "of: wares").replace("cost", "price")
    assert game["book.yaml"] == book.replace("items", "wares")


def test_guessed_headers_are_written_out_before_an_edit_would_end_the_guessing(desk):
    game = desk({"deck.yaml": "cards: d.csv\n", "d.csv": "Title,Effect,Anzahl\nImp,Bites.,2\n"})
    game.do("add-field", name="rarity", declaration={"optional": "true"})
    assert (game.card("Imp")["values"], game.problems) == ({"name": "Imp", "text": "Bites.", "copies": "2"}, [])


def test_a_rule_that_comes_to_read_a_guessed_column_makes_it_a_field_again(desk):
    game = desk({"deck.yaml": "cards: d.csv\n", "d.csv": "name,Anzahl\nImp,2\n"})
    assert game.card("Imp")["values"]["copies"] == "2"
    game.do("setting", route=["rules"], value=[{"unique": "anzahl"}], was="")
    game.set("Imp", "anzahl", "3")
    assert (game["d.csv"], game.editor.live.snapshot.game.counts) == ("name,Anzahl\nImp,3\n", {"deck": 1})
    game.do("setting", route=["rules"], value="", was=[{"unique": "anzahl"}])
    assert game.editor.live.snapshot.game.counts == {"deck": 3}
