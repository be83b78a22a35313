"""What the values of a sheet do not bear out is a question, and what they do is none."""

from pathlib import Path

import pytest

import printkit
from printkit.base.problems import PrintkitError
from tests.authoring.test_guesses import GREEN, built, fronts, imported, picture, sheet
from tests.support.pdf import render_page


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def first_front():
    return fronts(strict=False)[0]


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("Mark", "ar01 ar02 ar07 br01 br02"),
        ("pack_code", "core core core wla wla"),
        ("Position", "11 12 14 17 19"),
        ("Upvotes", "1204 877 31 450 96"),
        ("Author", "Maud Maud Ivo Maud Ivo"),
        ("Date added", "May|May|June|June|July"),
        ("Seen", "2021-03-04T10:11 2021-03-04T10:12 2021-03-05T09:00 2022-01-01T08:00 2022-01-02T08:00"),
        ("Fur", "default default default Stoat_final default"),
        ("Does", "swim_twice take_fish steal_egg bite_foe bite_foe"),
        ("Rationale", "Slows the leader.|Adds risk.|Adds fun.|Fills a gap.|Is cheap."),
        ("Card back type", "earth earth earth earth air"),
        ("Paramètres", "1500 500 20 20 10"),
    ],
)
def test_a_column_that_is_likelier_a_programs_is_left_out_with_a_question(header, values):
    keys = imported(sheet(**{header: values}))
    assert list(keys["decide"]) == keys["leave_out"] == [header]
    assert values.replace("|", " ").split()[0].casefold() not in first_front()


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("Die", "d10 d12 d20 d100 d10"),
        ("Style", "Crane Tiger Crane Snake Tiger"),
        ("Position", "Keeper Wing Wing Back Keeper"),
        ("Author", "Austen Blake Clare Donne Eliot"),
        ("Born", "1815-12-10 1791-12-26 1912-06-23 1906-12-09 1903-12-28"),
        ("Found", "2024-02-03 2023-12-25 2024-01-01 2024-03-04 2024-05-06"),
        ("Weight", "1.5 0.125 0.375 2 0.625"),
        ("Scale", "7 2 3 1 2"),
        ("Length", "1.25 0.95 0.3 0.65 0.1"),
        ("Version", "Red Blue Red Blue Red"),
    ],
)
def test_a_games_own_word_prints_with_no_question(header, values):
    keys = imported(sheet(**{header: values}))
    assert "decide" not in keys
    assert values.split()[0].casefold() in first_front()


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("Link", "Forest Marsh Forest River Marsh"),
        ("Votes", "7 1 2 2 1"),
        ("Position", "7 1 2 3 4"),
        ("Date", "2024-02-03 2023-12-25 2024-01-01 2024-03-04 2024-05-06"),
        ("Timing", "on_play on_play end_turn on_play end_turn"),
        ("Worth", "0.3333 0.25 0.6667 0.125 1"),
    ],
)
def test_a_column_that_is_likelier_the_games_prints_with_a_question(header, values):
    assert list(imported(sheet(**{header: values}))["decide"]) == [header]
    assert values.split()[0].casefold() in first_front()


@pytest.mark.parametrize(
    ("header", "values"),
    [("Version", "0.1 0.1 0.2 0.4 0.1"), ("Look", "|".join(["{ color: white }"] * 5)), ("Unnamed: 0", "0 1 2 3 4")],
)
def test_what_is_surely_a_programs_needs_no_question(header, values):
    keys = imported(sheet(**{header: values}))
    assert (keys["leave_out"], "decide" in keys) == ([header], False)


def test_sums_and_ratios_of_other_columns_share_one_question():
    text = sheet(Bite="10 20 30 41 50", Hide="3 7 4 9 6", Might="13 27 34 50 56", Edge="3.3 2.9 7.5 4.6 8.3")
    keys = imported(text)
    (question,) = keys["decide"].values()
    assert 'the sum of "Bite" to "Hide"' in question
    assert '"Bite" divided by "Hide"' in question
    assert keys["leave_out"] == ["Might", "Edge"]
    assert "might" not in first_front()


@pytest.mark.parametrize(("choice", "expected"), [(0, (False, True)), (1, (True, True)), (2, (False, False))])
def test_each_answer_settles_every_doubtful_column(choice, expected):
    text = sheet(Mark="ar01 ar02 ar07 br01 br02", Votes="7 1 2 2 1")
    imported(text, ask=lambda question: question.answers[choice])
    front = fronts()[0]
    assert ("ar01" in front, "votes" in front) == expected


def test_numbers_in_order_print_where_the_cards_have_no_words():
    assert "No" in imported("No,Horns\n1,7\n2,7\n3,5\n4,7")["decide"]
    assert "4" in fronts(strict=False)[3]


def test_an_average_among_figures_prints_with_a_question():
    keys = imported("Name,Runs,Batting average\nGrace,1098,32.29\nHobbs,5410,56.94")
    assert list(keys["decide"]) == ["Batting average"]
    assert "32.29" in first_front()


def test_a_row_with_next_to_nothing_is_asked_about():
    keys = imported(sheet(Bite="1 2 3 4 2") + "\nRemember the wolves,,")
    assert "row 7 (Remember the wolves)" in keys["decide"]["rows"]


def test_a_short_row_with_a_count_is_a_card():
    assert "decide" not in imported(sheet(Bite="1 2 3 4 2", Qty="1 1 1 1 1") + "\nJoker,,,2")
    assert "joker" in fronts()[-1]


def test_several_numbers_with_no_headers_are_asked_about():
    assert "column B, column C" in imported("Otter,10,7\nHeron,20,2\nStoat,90,9")["decide"]["labels"]


def test_sorted_levels_and_further_effects_need_no_headers():
    rows = [f"Idea {'ABCDEFGHIJKL'[n]}\t{n // 2 + 1}\tDraw {n} cards from the pile." for n in range(12)]
    rows[1] += "\tThen score one of them."
    keys = imported("\n".join(rows))
    assert ("decide" in keys, keys["rename"]["column D"]) == (False, "text")
    assert "then score one" in fronts()[1]


def test_a_mark_that_names_a_column_is_no_icon_unasked():
    keys = imported("Name,Damage,Text\nImp,2,Deal {damage} to a foe.\nOrc,3,Deal {damage} to all.")
    assert "own value" in keys["decide"]["symbols"]
    assert "deal {damage} to" in first_front()


def test_such_a_mark_after_a_figure_is_an_icon():
    assert "decide" not in imported("Name,Damage,Text\nImp,2,Deal 1 {damage} to a foe.\nOrc,3,Take 2 {damage}.")
    assert "{damage}" not in fronts()[0]


def test_a_first_column_of_classes_that_all_differ_is_the_title():
    rows = [f"{name},{name[::-1]} lore,Does the work of a {name}." for name in ("Mage", "Bard", "Monk", "Cook", "Spy")]
    assert imported("\n".join(["Class,Skills,Description", *rows]))["rename"]["Class"] == "name"


def test_a_tilde_is_an_empty_cell():
    imported(sheet(Bite="~ 2 ~ 4 1"))
    assert "bite" not in fronts()[0]


def test_numbered_pictures_print_at_one_size():
    colors = [GREEN, (200, 0, 200), (0, 0, 200), (0, 200, 200)]
    for number, color in enumerate(colors):
        picture(f"p{number}.png", color)
    imported("Slot 1,Slot 2,Slot 3,Slot 4\np0.png,p1.png,p2.png,p3.png\np3.png,p2.png,p1.png,p0.png")
    page = render_page(built(), 0)
    areas = {color: count for count, color in page.getcolors(1 << 24)}
    sizes = [areas[color] for color in colors]
    assert min(sizes) > 0.9 * max(sizes) > page.width * page.height / 20


def test_unquoted_commas_among_words_stay_in_their_cell():
    keys = imported("Name,Text,Bite\nImp,Draw a card, then pass.,7\nOrc,Attack.,3")
    assert (keys["header_row"], "decide" in keys) == (1, False)
    assert "draw a card, then pass." in fronts()[0]
    assert "7" in fronts()[0]


@pytest.mark.parametrize("row", ["Imp,Draw a card,then pass.,7", "Imp,Draw, then pass.,7,8", "Imp, 2,Bite.,7"])
def test_commas_that_may_part_cells_are_still_refused(row):
    with pytest.raises(PrintkitError, match="cells, but the header has"):
        imported(f"Name,Text,Bite\n{row}\nOrc,Attack.,3")
    assert not Path("mine").exists()


def test_headers_under_a_row_of_remarks_are_found():
    keys = imported("1,Draft of the deck.,x\n2,Name,Text\n3,Imp,Draw two cards now.\n4,Orc,Attack a foe twice.")
    assert keys["header_row"] == 2
    assert printkit.check("mine").ok
    assert "imp" in first_front()


def test_headers_above_wider_rows_are_found():
    keys = imported("Name,Text,,,,\nImp,Draw two cards now.,1,2,3,4\nOrc,Attack a foe twice.,5,6,7,8")
    assert keys["header_row"] == 1
    assert len(fronts(strict=False)) == 2


def test_the_name_of_an_ability_is_not_the_rules():
    keys = imported("Name,Ability Name,Ability Description\nImp,Spark,Draw two cards now.\nOrc,Rage,Attack twice.")
    assert keys["rename"] == {"Ability Description": "text"}
    assert "ability name spark" in fronts()[0]


def test_a_list_of_sentences_may_have_both_commas_and_quoted_lines():
    imported('A long walk home.\nA very small horse.\nBob, my butler.\n"A so-called ""flood""."\nThe last bus of all.')
    assert "bob, my butler." in fronts()[2]


@pytest.mark.parametrize(
    ("header", "value"), [("Rationale", "It slows the leader down."), ("Out", '{"n": 1 and more}')]
)
def test_the_only_long_column_is_not_the_rules_for_that_alone(header, value):
    keys = imported(f"Name,Bite,{header}\nImp,1,{value * 2}\nOrc,2,{value * 3}")
    assert keys["leave_out"] == [header]
    assert "more" not in first_front()
    assert "leader" not in first_front()
