"""The editor and data files whose cards are not one plain list."""

import json

import pytest

from printkit.base.refusals import Refusal

FOX = {"name": "Fox", "cost": 1}
OWL = {"name": "Owl", "cost": 2}


def files_of(data, keys=""):
    return {"deck.yaml": f"cards: d.json\n{keys}", "d.json": json.dumps(data)}


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        ({"deck": {"name": "Woods", "cards": [FOX, OWL]}}, ""),
        ({"Day": [FOX], "Night": [OWL]}, "worksheet: Night"),
        ({"v1.2": [FOX, OWL], "tags": ["old"]}, ""),
    ],
)
def test_a_card_inside_a_container_is_changed_where_it_stands(desk, data, keys):
    game = desk(files_of(data, keys))
    game.set("Owl", "cost", "7")
    assert game["d.json"] == json.dumps(data).replace('"cost": 2', '"cost": 7')


@pytest.mark.parametrize(
    "data",
    [
        {"Day": [FOX], "Night": [OWL]},
        {"name": ["Fox", "Owl"], "cost": [1, 2]},
        [["name", "cost"], ["Fox", 1], ["Owl", 2]],
        [{"card": FOX}, {"card": OWL}],
        {"Fox": ["red", "sly"], "Owl": ["wise", "old"]},
    ],
)
def test_any_other_shape_is_read_only_until_it_becomes_yaml(desk, data):
    game = desk(files_of(data))
    with pytest.raises(Refusal, match="not a plain list of cards"):
        game.set("Owl", "name", "Hawk")
    game.do("become-yaml")
    game.set("Owl", "name", "Hawk")
    assert [card["name"] for card in game.view()["cards"]] == ["Fox", "Hawk"]
    assert (game["d.json"], game.problems) == (json.dumps(data), [])
