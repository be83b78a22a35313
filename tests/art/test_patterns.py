"""The built-in tiles, as data. How a template repeats them is tested with layout."""

import pytest
import yaml

from printkit.art.paths import bounds, parse_path
from printkit.base.folders import BUILT_IN_TEMPLATES
from printkit.base.units import parse_length

FILES = sorted((BUILT_IN_TEMPLATES / "patterns").glob("*.yaml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_tile_is_in_proportion_and_stays_near_its_grid(file):
    tile = yaml.safe_load(file.read_text(encoding="utf-8"))["tile"]
    assert tile["stack"]
    for layer in tile["stack"]:
        width, height = layer["view"]
        assert width / height == pytest.approx(parse_length(tile["width"]) / parse_length(tile["height"]), rel=0.002)
        ink = bounds(parse_path(layer["path"]))
        assert max(-ink.x / width, -ink.y / height, ink.right / width - 1, ink.bottom / height - 1) < 0.2
        assert ("border" in layer) != (layer.get("background") == "current")


def test_the_manual_lists_every_pattern():
    manual = (BUILT_IN_TEMPLATES.parent / "docs" / "pictures.md").read_text(encoding="utf-8")
    assert len(FILES) >= 18
    assert [file.stem for file in FILES if f"`{file.stem}`" not in manual] == []
