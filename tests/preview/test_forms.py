"""The editor's forms and the page's types come from the Python tables."""

import runpy
from pathlib import Path

from printkit.content.fields.declarations import TYPE_KEYS
from printkit.editor import forms
from printkit.layout.boxes.kind import leaf
from printkit.layout.boxes.properties import BOX_PROPERTIES
from printkit.layout.kinds import KINDS
from printkit.template import parsers
from printkit.template.styles import Property
from printkit.template.theme import THEME_KEYS


def controls(kind):
    return {key["field"]["key"]: key["field"] for key in forms.box_keys()[kind]}


def test_every_key_of_every_kind_of_box_has_one_control():
    for name, kind in KINDS.items():
        keys = [key["field"]["key"] for key in forms.box_keys()[name]]
        assert len(keys) == len(set(keys))
        assert set(keys) - {name} == set(kind.properties) - {name}


def test_a_new_kind_of_box_and_a_new_key_get_their_controls(monkeypatch):
    own = {"rim": Property(parsers.choice(("thin", "thick"), "rim"), "Its edge."), "core": Property(parsers.color, "")}
    monkeypatch.setattr(forms, "KINDS", {**KINDS, "dot": leaf("A dot of this size.", None, own)})
    monkeypatch.setitem(BOX_PROPERTIES, "is_shiny", Property(parsers.flag, "Whether it shines."))
    dot = controls("dot")
    assert list(dot)[:3] == ["dot", "rim", "core"]
    assert (dot["rim"]["type"], dot["rim"]["choices"], dot["core"]["type"]) == ("choice", ["thin", "thick"], "color")
    shiny = controls("text")["is_shiny"]
    assert (shiny["label"], shiny["choices"]) == ("is shiny", ["yes", "no"])


def test_a_new_key_of_the_theme_and_a_new_type_of_field_are_offered(monkeypatch):
    monkeypatch.setitem(THEME_KEYS, "mood", "How it feels.")
    monkeypatch.setitem(TYPE_KEYS, "weight", {"min": "The least."})
    (row,) = forms.theme_sections({"fonts": {}, "colors": {}}, {"mood": "grim"}, [])[-1]["rows"]
    assert (row["route"], row["value"]) == (["mood"], "grim")
    assert forms.field_types()[-1] == {"name": "weight", "label": "Weight", "keys": ["min"], "isOffered": True}


def test_the_pages_types_are_current():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "write_page_types.py"))
    assert script["TYPES"].read_text("utf-8") == script["page_types"](), "run: python scripts/write_page_types.py"


def test_a_texts_common_keys_stand_in_their_pairs():
    common = [key["field"]["key"] for key in forms.box_keys()["text"] if key["isCommon"]]
    _, *in_two_columns = common
    pairs = set(zip(in_two_columns[::2], in_two_columns[1::2], strict=False))
    assert pairs >= {("color", "background"), ("align", "valign"), ("width", "height")}
