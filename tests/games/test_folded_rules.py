"""Folded to half size, each game's rules fill whole sheets, and no page is a third empty."""

import pytest
from PIL import ImageOps

from printkit.pipeline.games import built_in_games
from tests.support.games import built
from tests.support.pdf import page_texts, render_page


def depths(pdf, side):
    """How far down each of a side's two pages the print reaches. They lie on their sides, one way or the other."""
    sheet = render_page(pdf, side, 20).convert("L").rotate(-90 if side % 2 else 90, expand=True)
    ink, (width, height) = ImageOps.invert(sheet).point(lambda tone: tone > 8), sheet.size
    return [ink.crop((left, 0, left + width // 2, height)).getbbox()[3] / height for left in (0, width // 2)]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", sorted({*built_in_games()} - {"curse-dice"}))
def test_folded_rules_fill_their_sheets(tmp_path, game, paper):
    pdf = built(game, tmp_path, "rules", booklet=True, paper=paper) / "rules.pdf"
    sides = page_texts(pdf)
    assert len(sides) == (8 if game == "mountain-witch" else 6)
    assert "credits" in sides[0].lower(), "the back cover"
    assert sum("notes" in side.lower().split("\n") for side in sides) <= 2
    assert min(depth for side in range(len(sides)) for depth in depths(pdf, side)) > 0.64
