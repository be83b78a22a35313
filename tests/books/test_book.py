"""What makes a rulebook a book: contents, references, covers, heads and columns."""

import re

import pytest

import printkit
from tests.support.games import located
from tests.support.kits import find
from tests.support.pdf import bookmarks, flowed_texts, open_pdf, positions, render_page

BOOKLET = "booklet: yes\ncontents: yes\nwith: {chapter_pages: yes}"
WORDS = "Each player takes a turn, and then passes the dice to the left. "


def chapters(*titles):
    return "\n\n".join(f"# {title}\n\n{WORDS * 3}See [the end](#scoring) and [{title}ish](index:)." for title in titles)


def annotations(pdf):
    with open_pdf(pdf) as opened:
        numbers = {page.objgen: number for number, page in enumerate(opened.pages)}
        links = [link for page in opened.pages for link in page.get("/Annots", ())]
        return [numbers[link.Dest[0].objgen] if "/Dest" in link else str(link.A.URI) for link in links]


@pytest.mark.parametrize("titles", [("Setup", "Scoring"), ("Setup", "Trade", "Scoring")])
def test_a_new_chapter_moves_the_contents_the_references_and_the_index(book, titles):
    pdf = book(chapters(*titles) + "\n\n![](list:index)", BOOKLET)
    pages, falls = flowed_texts(pdf), {title: number for number, title in enumerate(titles, 3)}
    assert re.findall(r"(\w+) (\d+)", pages[1].partition("Contents")[2]) == [(t, str(n)) for t, n in falls.items()]
    assert set(re.findall(r"the end \(p\. (\d+)\)", " ".join(pages))) == {str(falls["Scoring"])}
    assert bookmarks(pdf)[-len(titles) :] == [(title, number - 1) for title, number in falls.items()]
    assert annotations(pdf).count(falls["Scoring"] - 1) >= len(titles) + 1
    for title, number in falls.items():
        assert f"{title}ish, {number}" in pages[falls["Scoring"] - 1]


def test_a_dead_reference_is_an_error(game):
    (problem,) = printkit.check(game("## Setup\n\nWords.\nSee [this](#set-up)."), "rules").problems
    assert located([problem]) == [("rules.md", 4, 'no heading in this book is called "#set-up"')]
    assert '"#setup"' in problem.hint


def test_pages_face_each_other_under_running_heads(book):
    pdf = book(chapters("Setup", "Trade", "Scoring"), BOOKLET)
    assert flowed_texts(pdf)[2].startswith("SETUP 3")
    assert flowed_texts(pdf)[3].startswith("4 TIN CROWN")
    assert positions(pdf, "3", 2)[0].x > 540
    assert positions(pdf, "4", 3)[0].x < 72
    assert positions(pdf, "Each player", 2)[0].x > positions(pdf, "Each player", 3)[0].x + 8


def test_a_shops_book_has_whole_sheets_covers_that_bleed_and_no_links(book):
    markdown = chapters("Setup", "Scoring") + " <https://example.com>"
    assert "https://example.com" in annotations(book(markdown, BOOKLET))
    pdf = book(markdown, BOOKLET, {"target": "shop"})
    assert annotations(pdf) == []
    with open_pdf(pdf) as opened:
        assert len(opened.pages) == 8
        left, _, _, top = map(float, opened.pages[0].BleedBox)
        corner = round(left + 2), round(float(opened.pages[0].MediaBox[3]) - top + 2)
    assert max(sum(render_page(pdf, page).getpixel(corner)) for page in (0, 7)) < 500


def test_the_back_cover_is_the_back_of_the_last_leaf(book):
    pages = flowed_texts(book(chapters("Setup", "Scoring"), BOOKLET))
    assert len(pages) == 6
    assert "Notes" in pages[4]
    assert "Tin Crown" in pages[5]


def test_a_thin_book_is_set_smaller_to_save_a_sheet(book):
    def sides(least):
        keys = f"booklet: yes\nwith: {{smallest_size: {least}}}"
        return len(flowed_texts(book(f"{WORDS * 5}\n\n" * 20, keys, {"booklet": True})))

    assert (sides("9pt"), sides("10pt")) == (2, 4)


def test_the_last_columns_balance(book):
    found = positions(book(f"{WORDS * 3}Stop.\n\n" * 6), "Stop")
    left, right = ([one.y for one in found if (one.x > 306) == is_right] for is_right in (False, True))
    assert max(left) == pytest.approx(max(right), abs=14)


@pytest.mark.parametrize("side", ["left", "right"])
def test_text_runs_round_a_picture(book, side):
    pdf = book(f'![](card:cards/Goblin King "{side} 30mm")\n{WORDS * 12}', "with: {columns: 1}")
    picture, found = find(render_page(pdf), (255, 0, 0)), positions(pdf, "player")
    beside = [one for one in found if picture.y < one.y < picture.bottom]
    assert beside
    assert all(one.x > picture.right if side == "left" else one.right < picture.x for one in beside)


def test_a_wide_picture_spans_the_columns(book):
    pdf = book(f'{WORDS * 4}\n\n![](card:cards/Goblin King "wide 50%")\n\n{WORDS * 4}')
    picture = find(render_page(pdf), (255, 0, 0))
    assert picture.x < 250 < 360 < picture.right


@pytest.mark.parametrize("columns", [2, 7])
def test_only_a_broad_table_spans_the_columns(book, columns):
    pdf = book(f"{'| Weapon ' * columns}\n{'|---' * columns}\n{'| Crossbow ' * columns}\n\n{WORDS * 9}")
    assert (max(one.x for one in positions(pdf, "Crossbow")) > 306) == (columns == 7)


def test_a_picture_is_never_wider_than_its_column(book):
    narrow, broad = (find(render_page(book(f'![](card:cards/Goblin King "{mm}mm")')), (255, 0, 0)) for mm in (40, 400))
    assert narrow.width == pytest.approx(40 * 72 / 25.4 * (1 - 12 / 63.5), abs=3)
    assert narrow.width < broad.width < broad.right < 306


def test_a_table_of_more_than_twenty_thousand_boxes_builds(game, tmp_path):
    rows = "".join(f"R{number}{',' * 7}\n" for number in range(1300))
    folder = game("![](table:prices)", prices="rows: prices.csv")
    (folder / "prices.csv").write_text(f"name,a,b,c,d,e,f,g\nFirst,1,2,3,4,5,6,7\n{rows}")
    result = printkit.build(folder, "rules", out=tmp_path)
    assert result.ok, result.problems
    assert re.findall(r"R(\d+)", " ".join(flowed_texts(result.files[0].path))) == [*map(str, range(1300))]
