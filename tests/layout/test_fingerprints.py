"""Fingerprints are saved in users' printed.json files, so they change with a card's look and with nothing else."""

import copy
import dataclasses
import typing
from pathlib import Path

import pytest

from printkit.base.color import Color
from printkit.base.frames import (
    Blank,
    EdgeRaster,
    FontFile,
    Frame,
    Glyph,
    Gradient,
    Group,
    Item,
    Picture,
    Raster,
    ShadowRaster,
    Shape,
    Stroke,
    TextRun,
    Word,
)
from printkit.base.geometry import Matrix, Outline, Rect, ellipse, rectangle
from printkit.layout.fingerprint import Fingerprints

# The fields that are left out on purpose. Any other must change the fingerprint.
NOT_HASHED = {
    Frame: "shared role traces anchors links",  # no part of how it looks
    Blank: "area kind label detail lines font",  # it draws nothing
    FontFile: "name data ascent descent cap_height",  # its digest stands for them
    Word: "right_to_left",  # its glyphs are in order already
    Glyph: "advance text shift rise",  # the word's text and width stand for them
    Raster: "width height",  # the file's contents stand for them
    EdgeRaster: "width height source edge shown",  # as do the picture and its place
    ShadowRaster: "path width height",  # it has no file, and its size follows from its caster
}


def full_frame(folder):
    """Every kind of item and value, with no field that is hashed left at its default."""
    (folder / "art").write_bytes(b"one picture")
    (folder / "other").write_bytes(b"another")
    color = Color(0.1, 0.2, 0.3, 0.9, (0.4, 0.5, 0.6, 0.7))
    matrix = Matrix(1.5, 0.1, 0.2, 2.5, 3.0, 4.0)
    stroke = Stroke(color, 0.75, (2.0, 1.0), "round", "bevel")
    gradient = Gradient(((0.0, color), (1.0, Color(1, 1, 1))), (1.0, 2.0), (3.0, 4.0), 5.0, matrix)
    font = FontFile("Sans", b"font", "digest", 0.9, 0.2, 0.7)
    word = Word("é", (Glyph(7, 0.5, "é", 0.1, 0.2),), 0.5)
    raster = Raster(folder / "art", 4, 3)
    plain = Frame(5.0, 6.0, (Shape(0, 0, ellipse(5.0, 6.0), Color(0, 0, 0)),))
    items = (
        Shape(1.0, 2.0, rectangle(3.0, 4.0, 1.0), gradient, stroke, True),
        TextRun(1.0, 2.0, font, 9.0, color, (word,), stroke),
        Picture(1.0, 2.0, 3.0, 4.0, raster),
        Picture(1.0, 2.0, 3.0, 4.0, EdgeRaster(raster.path, 4, 1, raster, "top", (0.0, 0.0, 1.0, 1.0))),
        Picture(1.0, 2.0, 3.0, 4.0, ShadowRaster(Path(), 4, 3, plain, color, 2.0, 1.5)),
        Group(plain, matrix, rectangle(2.0, 2.0), 0.5, gradient),
        Group(plain),
        Blank(Rect(0, 0, 1, 1), "line"),
        Blank(Rect(0, 0, 1, 1), "slot"),
    )
    return Frame(180.0, 252.0, items)


def fields_of(value):
    if dataclasses.is_dataclass(value):
        return [field.name for field in dataclasses.fields(value)]
    return getattr(value, "_fields", None) or getattr(value, "__slots__", ())


def with_field(value, name, new):
    if isinstance(value, tuple):
        return value._replace(**{name: new})
    changed = copy.copy(value)
    object.__setattr__(changed, name, new)
    return changed


def variations(value, route=()):
    """Yields the fields that lead to each thing in the value, and the value with that one thing changed."""
    if fields_of(value):
        for name in fields_of(value):
            if name not in NOT_HASHED.get(type(value), "").split():
                for fields, changed in variations(getattr(value, name), (*route, (type(value), name))):
                    yield fields, with_field(value, name, changed)
    elif isinstance(value, tuple):
        for index, part in enumerate(value):
            for fields, changed in variations(part, route):
                yield fields, (*value[:index], changed, *value[index + 1 :])
    elif isinstance(value, Path):
        yield route, value.with_name("other")
    elif isinstance(value, str):
        yield route, value + "x"
    elif isinstance(value, int | float):
        yield route, value + 1


def fields_in(value):
    """Yields the type and the name of every field that should be hashed, at any depth."""
    for name in fields_of(value):
        if name not in NOT_HASHED.get(type(value), "").split():
            yield type(value), name
            yield from fields_in(getattr(value, name))
    if type(value) is tuple:
        for part in value:
            yield from fields_in(part)


def forgotten_fields(frame):
    """Those that can change while the fingerprint stays, and those to which the frame gives no value to change."""
    fingerprint = Fingerprints().of(frame)
    tried = list(variations(frame))
    unnoticed = {route[-1] for route, changed in tried if Fingerprints().of(changed) == fingerprint}
    untried = set(fields_in(frame)) - {field for route, _ in tried for field in route}
    return {f"{kind.__name__}.{name}" for kind, name in unnoticed | untried}


def with_a_new_field(value, default):
    """As the value would be if its type had one more field."""
    fields = (*value._fields, "extra")

    def replaced(self, **changes):
        return tuple.__new__(type(self), [changes.get(name, old) for name, old in zip(fields, self, strict=True)])

    members = {"_fields": fields, "extra": property(lambda self: self[-1]), "_replace": replaced}
    return tuple.__new__(type(type(value).__name__, (type(value),), members), (*value, default))


def grown(value, kind, default=0.0):
    """The value, with a new field on everything in it that is of this type."""
    if type(value) is tuple:
        return tuple(grown(part, kind, default) for part in value)
    if isinstance(value, Outline):
        return value
    for name in fields_of(value):
        value = with_field(value, name, grown(getattr(value, name), kind, default))
    return with_a_new_field(value, default) if type(value) is kind else value


def test_the_fingerprint_is_the_one_that_releases_have_saved(tmp_path):
    assert Fingerprints().of(full_frame(tmp_path)) == "4e101dd0e15f11dac5d2b64d"


def test_every_field_is_hashed_or_left_out_on_purpose(tmp_path):
    frame = full_frame(tmp_path)
    assert {type(item) for item in frame.items} == set(typing.get_args(Item))
    assert forgotten_fields(frame) == set()


@pytest.mark.parametrize("kind", [Stroke, Shape, Color, Gradient, TextRun, Picture])
def test_a_new_field_with_a_default_marks_no_card_as_changed(tmp_path, kind):
    frame = full_frame(tmp_path)
    assert Fingerprints().of(grown(frame, kind)) == Fingerprints().of(frame)


@pytest.mark.parametrize("default", [0.0, "", None, ()])
@pytest.mark.parametrize("kind", [Stroke, Color, Gradient])
def test_a_new_field_that_is_forgotten_is_noticed(tmp_path, kind, default):
    assert f"{kind.__name__}.extra" in forgotten_fields(grown(full_frame(tmp_path), kind, default))
