"""Folded to half size, each game's rules fill whole sheets, with no more than the back cover blank."""

import pytest

from tests.support.games import built
from tests.support.pdf import page_texts

SHEETS = {
    "arabian-nights": 2,
    "at-the-dawn": 2,
    "day-of-the-monsters": 2,
    "god-lore": 2,
    "mountain-witch": 4,
    "seadog-tuxedo": 2,
    "shadow-mages": 2,
    "titanomachy": 2,
}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", SHEETS)
def test_folded_rules_fill_their_sheets(tmp_path, game, paper):
    sides = page_texts(built(game, tmp_path, "rules", booklet=True, paper=paper) / "rules.pdf")
    assert len(sides) == 2 * SHEETS[game]
    footers = sum("".join(side.split()).upper().count("·RULES") for side in sides)
    assert footers >= 4 * SHEETS[game] - 1
