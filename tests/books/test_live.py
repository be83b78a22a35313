"""A rulebook follows the cards."""

import pytest

import printkit
from tests.support.games import built, edit, located
from tests.support.kits import find
from tests.support.pdf import flowed_texts, positions, render_page

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def test_a_changed_card_changes_its_picture_and_its_numbers(game, tmp_path):
    words = "Deal {{ hand }} of {{ cards | total }}. Pay {{ cards['Goblin King'].cost }} [gold]."
    folder = game(f"{words}\n\n![A king](card:cards/Goblin King)")

    def printed():
        pdf = built(folder, tmp_path, "rules") / "rules.pdf"
        assert b"/Image" not in pdf.read_bytes()
        return flowed_texts(pdf)[0], [color for color in (RED, GREEN) if find(render_page(pdf), color)]

    words, colors = printed()
    assert "Deal 5 of 4. Pay 4 Ducats. Goblin King Price 4 A king" in words
    assert colors == [RED]
    edit(folder / "cards.yaml", 'cost: 4, color: "#ff0000"', 'cost: 7, color: "#00ff00", copies: 2')
    words, colors = printed()
    assert "Deal 5 of 5. Pay 7 Ducats. Goblin King Price 7 A king" in words
    assert colors == [GREEN]


@pytest.mark.parametrize("citation", ["{{ cards['Goblin Kong'] }}", "![](card:cards/Goblin Kong)"])
def test_a_card_that_does_not_exist_is_an_error_on_its_line(game, citation):
    (problem,) = printkit.check(game(f"## Setup\n\nFirst line,\nand {citation} on the second."), "rules").problems
    assert (problem.severity, problem.file[-8:], problem.line) == ("error", "rules.md", 4)
    assert 'did you mean "Goblin King"?' in problem.hint


def test_a_space_in_a_name_may_be_written_as_other_markdown_needs_it(book):
    for source in ("card:cards/Goblin%20King", "<card:cards/Goblin King>"):
        assert "Goblin King Price 4" in flowed_texts(book(f"![]({source})"))[0]


def test_call_outs_stand_level_with_their_fields(book):
    pdf = book("![](card:cards/Rat (Giant)#name,cost)")
    for number, words in [("1", "Rat (Giant)"), ("2", "Price")]:
        (field,) = positions(pdf, words)
        card = find(render_page(pdf), BLUE)
        (mark,) = [one for one in positions(pdf, number) if not card.x < one.x < card.right and one.y < card.bottom]
        assert mark.y == pytest.approx(field.y, abs=8)


@pytest.mark.parametrize("path", [".", "rules.md"])
def test_one_line_lists_the_components_with_pictures_and_counts(game, tmp_path, path):
    folder = game("Words.\n\n## In the box\n\n![](list:components)", score="copies: 2\nsections: [{heading: Points}]")
    if path == "rules.md":
        (folder / "rules.yaml").unlink()
    pdf = built(folder / path, tmp_path, "rules") / "rules.pdf"
    page, words = next((page, words) for page, words in enumerate(flowed_texts(pdf)) if "In the box" in words)
    assert "4 × Cards" in words
    assert "2 × Score" in words
    assert find(render_page(pdf, page, 144), RED)
    assert positions(pdf, "In the box", page)[0].x == pytest.approx(positions(pdf, "Words", page)[0].x, abs=2)


def test_braces_in_yaml_are_worked_out_only_when_asked(game, tmp_path):
    sheet = 'sections: [{text: "Deal {{ hand }} cards."}]\n'
    (problem,) = printkit.check(game("Words.", sheet=sheet), "sheet").problems
    assert (problem.severity, problem.message) == ("warning", '"{{ hand }}" will print as it is typed')
    for answer, words in [("yes", "Deal 5 cards."), ("no", "Deal {{ hand }} cards.")]:
        folder = game("Words.", sheet=f"{sheet}expressions: {answer}")
        assert words in flowed_texts(built(folder, tmp_path, "sheet") / "sheet.pdf")[0]


def test_a_cards_own_text_cites_another_card(game, tmp_path):
    spells = """expressions: yes\ncards: [{name: Call, text: "Fetch the {{ components.cards['Goblin King'] }}."}]"""
    folder = game("Words.", spells=spells)
    assert "Fetch the Goblin King." in flowed_texts(built(folder, tmp_path, "spells") / "spells.pdf")[0]
    edit(folder / "cards.yaml", "Goblin King", "Goblin Queen")
    assert [place[:2] for place in located(printkit.check(folder, "spells").problems)] == [("spells.yaml", 2)]


def test_a_rulebook_that_nothing_reads_is_noted(game):
    folder = game("Words.")
    assert printkit.check(folder, "cards").notes == ()
    (folder / "rules.yaml").unlink()
    (folder / "README.md").write_text("Words.")
    (note,) = printkit.check(folder, "cards").notes
    assert "sections: rules.md" in note
