"""Titanomachy: its checks, and what its PDFs must show."""

import re
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from printkit.base.folders import BUILT_IN_GAMES
from tests.support.games import built, content_errors, copy_game, edit, errors, placed_cards, side_pixels
from tests.support.pdf import page_texts, positions, render_page

GAME = "titanomachy"


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("kit"), "rules", "reference", "map", "deity-sheet", players=3)


def words(pdf):
    return " ".join(" ".join(page_texts(pdf)).split())


def places(problems, message):
    return [(Path(problem.file).name, problem.line) for problem in problems if message in problem.message]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("communities.yaml", "faith: 1", "faith: 7", "Citadel Archons's faith should be from 0 to 6, not 7"),
        ("communities.yaml", "force: 2", "force: -1", "force should be from 0 to 6, not -1"),
        ("communities.yaml", "finance: 5", "finance: 7", "finance should be from 0 to 6, not 7"),
        ("communities.yaml", "finance: 5", "finance: 3", "Citadel Archons's finance (3) should be the highest"),
        ("communities.yaml", "force: 4", "force: 3", "Potters’ Quarter's force (3) should be the highest"),
        ("attributes.yaml", "name: Thunder", "name: Thunder\n    prime: true", "2 cards with deity Zeos"),
        ("deities.yaml", "enemy: Kylos", "enemy: Gaia", "Zeos's enemy is Gaia, but Gaia's enemy is Manep"),
        ("areas.yaml", "[Plains, Mountains, Coast]", "[Plains, Mountains, Coast, Forest]", "but Forest's neighbours"),
    ],
)
def test_a_broken_value_is_reported_on_its_line(game, file, old, new, message):
    line = edit(game / file, old, new)
    assert places(content_errors(game), message) == [(file, line)]


def test_each_area_has_each_class_once(game):
    line = edit(game / "communities.yaml", "class: middle", "class: upper")
    found = content_errors(game)
    assert places(found, "2 cards with area Cities and class upper") == [("communities.yaml", line - 2)]
    assert places(found, "0 cards with area Cities and class middle")


def test_each_deity_has_six_attributes(game):
    line = edit(game / "attributes.yaml", "name: Fire\n    deity: Rapol", "name: Fire\n    deity: Zeos")
    found = content_errors(game)
    assert places(found, "7 cards with deity Zeos, but should have 6") == [("attributes.yaml", line)]
    assert places(found, "5 cards with deity Rapol, but should have 6")


@pytest.mark.parametrize(
    ("file", "old", "new", "rule", "message"),
    [
        ("attributes.yaml", "prime: true", "prime: false", "count: 1", "0 cards with deity Zeos"),
        ("deities.yaml", "chief: true", "chief: false", "count: 1", "Deities has 0 cards"),
        ("game.yaml", "max: 6", "max: 7", "check: objectives", "three objectives for each player"),
    ],
)
def test_something_missing_is_reported_at_its_rule(game, file, old, new, rule, message):
    edit(game / file, old, new)
    assert places(content_errors(game), message) == [(file, edit(game / file, rule, rule))]


def test_there_are_two_free_actions_and_eight_normal(game):
    edit(game / "actions.yaml", "kind: free\n", "kind: normal\n")
    assert sorted(problem.message[-13:] for problem in content_errors(game)) == ["should have 2", "should have 8"]


def test_the_starting_levels_must_fit_in_the_counters(game):
    path = game / "communities.yaml"
    path.write_text(re.sub(r"faith: \d", "faith: 3", path.read_text(encoding="utf-8")), encoding="utf-8")
    line = edit(game / "counters.yaml", "{name: Faith", "{name: Faith")
    message = "start with 54 faith between them, but there are only 50 counters"
    assert places(content_errors(game), message) == [("counters.yaml", line)]


def test_there_are_fifty_counters_of_each_kind(game):
    line = edit(game / "counters.yaml", "copies: 50", "copies: 49")
    assert places(content_errors(game), "49 tokens with name Faith") == [("counters.yaml", line)]


def test_an_objective_with_its_own_back_is_caught(game):
    line = edit(game / "objectives.yaml", "name: Magpie", "name: Magpie\n    back: {text: Shiny}")
    (problem,) = errors(game, "objectives")
    assert problem.file.endswith("objectives.yaml")
    assert problem.line in (line, line + 1)
    assert "Magpie" in problem.message


def test_objectives_are_alike_from_behind(tmp_path):
    backs = side_pixels(GAME, tmp_path, "objectives")
    assert len(backs) == 18
    assert len({pixels for _, pixels in backs}) == 1


@pytest.mark.parametrize("size", [None, "tarot"])
def test_a_counter_fits_in_a_slot(tmp_path, size):
    counter = placed_cards(built(GAME, tmp_path / "counters", "counters"), "counters")[0]["front"]["width"]
    pdf = built(GAME, tmp_path, "communities", target="single", size=size) / "communities.pdf"
    # The first community's force is 2, so its fifth slot is bare: measure out from the numeral to the slot's lines.
    numeral = positions(pdf, "5")[1]
    zoom = 4
    page = render_page(pdf, 0, 72 * zoom).convert("L")

    def reach(x, y, across, down):
        x, y = round(x * zoom), round(y * zoom)
        return next(step for step in range(200) if page.getpixel((x + step * across, y + step * down)) < 160) / zoom

    x, y = numeral.x - 3, numeral.y - 3
    for inside in (reach(x, y, -1, 0) + reach(x, y, 1, 0), reach(x, y, 0, -1) + reach(x, y, 0, 1)):
        assert counter <= inside <= counter + 4


def test_the_map_has_a_road_exactly_where_areas_adjoin(kit):
    areas = yaml.safe_load((BUILT_IN_GAMES / GAME / "areas.yaml").read_text(encoding="utf-8"))["rows"]
    page = render_page(kit / "map.pdf").convert("L")
    names = {area["name"]: positions(kit / "map.pdf", area["name"])[0] for area in areas}
    for one, other in combinations(areas, 2):
        boxes = names[one["name"]], names[other["name"]]
        x = sum(box.x + box.width / 2 for box in boxes) / 2
        y = sum(box.y + box.height / 2 for box in boxes) / 2
        # A name sits a little off its medallion's centre, so look for a road's breadth of black nearby.
        patch = page.crop((round(x) - 8, round(y) - 8, round(x) + 8, round(y) + 8))
        is_road = sum(patch.histogram()[:50]) > 90
        is_diagonal = one["name"] + other["name"] in ("CitiesBorders", "MountainsCoast")
        if not is_diagonal:  # these two cross the middle of the map, as another road does
            assert is_road == (other["name"] in one["adjoins"]), (one["name"], other["name"])


def test_each_player_gets_a_reference_and_a_two_sided_tent(kit):
    assert len(page_texts(kit / "reference.pdf")) == 3
    assert [text.upper().count("TITLES") for text in page_texts(kit / "deity-sheet.pdf")] == [2, 2, 2]


def test_the_booklet_prints_the_designers_request(kit):
    assert "nobody charge money for this game or claim it" in words(kit / "rules.pdf")


def test_the_booklet_deals_out_the_communities_that_players_leave(kit):
    text = words(kit / "rules.pdf")
    assert "enemy of Kylos 3 3 3 2" in text
    assert "enemy of Selune 2 2 2 2" in text


def test_an_action_is_written_once_for_booklet_and_reference(game, tmp_path):
    edit(game / "actions.yaml", "Win by 5", "Win by 7")
    folder = built(game, tmp_path / "out", "rules", "reference")
    assert "Win by 7" in words(folder / "rules.pdf")
    assert "Win by 7" in words(folder / "reference.pdf")
