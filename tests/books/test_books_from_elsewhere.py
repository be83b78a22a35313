"""A book that has no game builds as it is: its pictures, its language, its typed contents and its tables."""

import pytest
from PIL import Image

import printkit
from printkit.content.markdown.languages import language_of
from tests.books.test_dialects import BREW, JEKYLL, PANDOC, read
from tests.support.games import write_files
from tests.support.kits import find
from tests.support.pdf import flowed_texts, positions, render_page

RED = (200, 0, 0)
ID = "0123456789abcdef0123456789abcdef"
CHAPTERS = "".join(f"\n## Part {letter}\n\nWords.\n" for letter in "ABCDEFGHIJKL")
LINKS = "".join(f"- [Part {letter}](#part-{letter.lower()})\n" for letter in "ABCDE")


def test_pictures_that_cannot_be_had_get_labels_and_one_warning_for_each_cause(built, tmp_path):
    Image.new("RGB", (90, 90), RED).save(tmp_path / "map.png")
    text = (
        "Go.\n\n![The map](../map.png)\n\n![](sign.svg)\n\n"
        "![[an-immensely-long-name.png|left]]\n![[another-immense-name.png|right]]\n![[a-third-long-name.png]]"
    )
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><text y="20">North</text></svg>'
    book = built({"book/rules.md": text, "book/sign.svg": svg, ".obsidian/app.json": "{}"})
    assert [(problem.severity, problem.line) for problem in book.problems] == [("warning", line) for line in (3, 5, 7)]
    assert f'--allow "{tmp_path.as_posix()}"' in book.problems[2].hint
    assert "The map sign.svg an-immensely-long-name.png another-immense-name.png" in book.words
    assert RED not in {color for _, color in render_page(book.pdf, 1).convert("RGB").getcolors(10**6)}


def test_in_a_game_a_missing_picture_is_one_error(game):
    problems = printkit.check(game("![[shield.png|left]]\n![[shield.png|right]]\n![[shield.png]]"), "rules").problems
    assert [problem.severity for problem in problems] == ["error"]


@pytest.mark.parametrize("ending", ["gif", "bmp"])
def test_a_gifs_first_frame_and_a_bmp_print(game, book, ending):
    later = {"save_all": True, "append_images": [Image.new("RGB", (160, 80), "blue")]} if ending == "gif" else {}
    Image.new("RGB", (160, 80), RED).save(game("") / f"a.{ending}", **later)
    assert find(render_page(book(f"![](a.{ending})")), RED).width == pytest.approx(120, abs=3)


def test_long_captions_share_a_row(built, tmp_path):
    write_files(tmp_path, {"book/rules.md": ""})
    Image.new("RGB", (300, 300), RED).save(tmp_path / "book/a.png")
    assert built("![Siegpunktanzeigerplättchen](a.png) " * 4).problems == ()


def test_an_address_of_any_length_fits_its_column(built):
    text = "\n\n".join(f"Picture:  \nFile: {'m' * length}/{'w' * 20}" for length in range(24, 36))
    assert built(text).problems == ()


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Each of you draws a card from the deck, and the first with five wins."),
        ("de", "Der Spieler zieht eine Karte und legt sie auf das Feld, die nicht mit Gold belegt ist."),
        ("es", "El jugador roba una carta del mazo y la pone con las otras cuando puede."),
        ("pt", "Você pode comprar uma carta ou colocar um dos seus dados em sua mesa."),
        ("fr", "Les joueurs piochent une carte dans le paquet et la posent sur la table avec des pions."),
        ("it", "Ogni giocatore pesca una carta che può tenere per il turno di gioco."),
        ("pl", "Gracz nie może się ruszyć, jeśli na polu jest smok lub troll."),
        ("ru", "Если это ваш ход, возьмите карту. See https://example.com/the/rules/of/the/game"),
        ("uk", "Якщо це ваш хід, візьміть карту або фішку."),
        ("ja", "山札からカードを一枚引きます。"),
        ("zh", "每位玩家抽一张牌。"),
        ("he", "כל שחקן לוקח קלף"),
        (None, "Dragon 5, Troll 3"),
        (None, "The cards and the dice, der Würfel und die Karten."),
    ],
)
def test_a_language_is_told_only_where_it_is_plain(code, text):
    assert language_of(f"{text}\n" * 3) == code


@pytest.mark.parametrize(
    ("text", "contents"),
    [
        ("Der Spieler zieht eine Karte und legt sie auf das Feld. " * 6, "Inhalt"),
        ("Если это ваш ход, возьмите карту. " * 9, "Содержание"),
        ("---\nlang: en\n---\n" + "Der Spieler zieht eine Karte und legt sie auf das Feld. " * 6, "Contents"),
    ],
)
def test_a_books_own_words_are_in_its_language(built, text, contents):
    book = built(text + CHAPTERS)
    assert book.problems == ()
    assert f"{contents} Part A" in book.words


def test_a_book_in_arabic_runs_from_the_right_and_its_english_is_told(built):
    book = built("## 17\n\n" + "يسحب كل لاعب بطاقة من الكومة في دوره. " * 3)
    assert positions(book.pdf, "17", 1)[0].x > 400
    assert ["in Arabic" in problem.message for problem in book.problems] == [True]


@pytest.mark.parametrize(
    "typed",
    [
        f"## Table of Contents\n\n{LINKS}- [Gone](#gone)\n",
        "## Table of Contents\n\n1. Part A\n2. Part B ... 7\n3. Part C\n",
        "## Table of Contents\n\n[Part A](#part-a)\n\n[Part B](#part-b)  \n[Part C](#part-c)\n",
        f"<details><summary>Table of Contents</summary>\n\n{LINKS}\n</details>\n",
    ],
)
def test_typed_contents_are_made_again_and_can_be_linked_to(built, typed):
    book = built(f"# Ember\n\n{typed}{CHAPTERS}\n[Back](#table-of-contents)")
    assert book.problems == ()
    assert (book.words.count("Contents"), book.words.count("Part A"), book.words.count("Part L")) == (1, 2, 2)
    assert "Back (p. 2)" in book.words


@pytest.mark.parametrize(
    "entry",
    [
        "[{0}\\. Part \\({1}\\)](#{0}.-part-\\({1}\\))",
        "[**{0}\\. Part {1}**](#{0}.-part)\t**[6](#{0}.-part)**",
        "[{0} Part {1}](#heading=h.z3{0})\t[8](#heading=h.1y{0})",
    ],
)
def test_google_docs_contents_and_links_in_each_of_their_forms(built, entry):
    parts = list(enumerate("abcde", 1))
    contents = "\n\n".join(entry.format(*part) for part in parts)
    chapters = "\n\n".join("* # **{0}\\. Part ({1})** {{#{0}.-part-({1})}}\n\nGo.".format(*part) for part in parts)
    links = "See [one](#1.-part-\\(a\\)) and [this](#heading=h.2et92p0) now."
    book = built(f"**\n\n{contents}\n\n{chapters}\n\n{links}")
    assert book.problems == ()
    assert (book.words.count("Part"), book.words.count("*")) == (10, 0)
    assert "See one (p. 2) and this now." in book.words


def test_typed_contents_that_say_more_print_alone(built):
    words = built(f"## Contents\n\n{LINKS.replace(')', '), which is fun')}{CHAPTERS}").words
    assert (words.count("which is fun"), words.count("Part L")) == (5, 1)


def test_a_games_own_typed_contents_print_alone(book):
    words = " ".join(flowed_texts(book(f"## Contents\n\n{LINKS}{CHAPTERS}")))
    assert (words.count("Part A"), words.count("Part L")) == (2, 1)


def test_a_list_of_choices_is_no_list_of_contents(built):
    assert "Part E (p. 2)" in built(f"# Ember\n\nDo one of these:\n\n{LINKS}{CHAPTERS}").words


def test_the_contents_of_the_box_are_no_list_of_headings(built):
    words = built(f"## Contents\n\n- 54 cards\n- 2 dice\n- Part A\n- A board\n{CHAPTERS}").words
    assert "54 cards" in words
    assert words.count("Part L") == 2


def test_a_sites_pages_bring_no_contents_of_their_own_and_no_translations(built):
    page = "# {}\n\n* TOC\n{{:toc}}\n\nWords."
    files = {f"book/{name}.md": page.format(f"The {name}") for name in ("index", "play", "win")}
    files |= {f"book/de/{name}.md": "Wörter" for name in ("index", "play", "win")}
    words = built(files, "book").words
    assert (words.count("Contents"), words.count("Wörter")) == (1, 0)


def test_notions_databases_print_as_tables(built):
    files = {
        f"book/Rules {ID}.md": f"# Rules\n\nBefore.\n\n[Arms](Rules%20{ID}/Arms%20{ID}.csv)\n\nAfter.",
        f"book/Rules {ID}/Arms {ID}.csv": "Name\nAxe\n",
        f"book/Rules {ID}/Arms {ID}_all.csv": f"Name,Cost,Foe\nAxe,,Imp (Imp%20{ID}.md)\nBow,2|3 *a* <b>,Elf\n",
        f"book/Rules {ID}/Arms {ID}/Axe {ID}.md": "# Axe\n\nFoe: Imp",
        f"book/Rules {ID}/Arms {ID}/Bow {ID}.md": "# Bow\n\nFoe: Elf\n\nIt needs two hands.",
    }
    book = built(files, "book")
    assert book.problems == ()
    assert "Before. Arms NAME COST FOE Axe Imp Bow 2|3 *a* <b> Elf After." in book.words
    assert (book.words.count("Axe"), book.words.count("two hands")) == (1, 1)


def test_a_table_outside_the_folder_is_not_read(built):
    book = built({"book/rules.md": f"[Arms](../Arms%20{ID}.csv)", f"Arms {ID}.csv": "Name,Cost\nAxe,1\n"})
    assert "Axe" not in book.words
    assert [problem.severity for problem in book.problems] == ["warning"]


@pytest.mark.parametrize(
    "text",
    [
        JEKYLL + "{% if page.x %}A{% else %}B{% endif %}\n\n{% for a in site.data.b %}\n\n{{ a.c }}\n\n{% endfor %}",
        JEKYLL + "{% assign n = 3 %}{{ n }} {% unless n %}A{% endunless %} {{ 'now' | date: '%Y' }} {% seo %}",
        "{% raw %}{{ a }}{% endraw %}",
        "{{bold Words}} A :: b\n\n\\page\n\n{{ two words }}",
        JEKYLL + "| a |\n|---|\n| 1 | 2 |",
    ],
)
def test_another_programs_marks_are_no_errors_in_a_game_and_its_own_still_work(book, text):
    pdf = book(text + "\n\nDeal {{ hand }}{% if hand > 9 %} big{% else %} small{% endif %}.", options={"strict": False})
    assert "Deal 5 small." in " ".join(flowed_texts(pdf))


def test_a_games_own_breaks_blocks_and_tight_braces_are_not_homebrewerys(book):
    text = "Deal {{hand if hand else 1}}.\n\n\\page\n\n::: tip\nKeep {{hand}}.\n:::"
    words = " ".join(" ".join(flowed_texts(book(text))).split())
    assert "Deal 5." in words
    assert "TIP Keep 5." in words


def test_a_slip_in_a_games_expression_is_still_an_error_among_liquid(game):
    assert [problem.severity for problem in printkit.check(game(JEKYLL + "{{ hnad }}"), "rules").problems] == ["error"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<div style="color:red">\n\n- A\n</div>', '• <span style="color:#ff0000">A</span>'),
        ('<p style="color:#eee">A</p>', "A"),
        ('<div style="background:navy; color:white">A</div>', "sidebar(A)"),
        ("<table><tr><td bgcolor=lime>A<td>B</table>", 'table(<span style="background-color:#00ff00">A</span>|B)'),
        ("A\n\n    Then **draw** one.\n\n    x = 2 ** 3", r"A / Then **draw** one. / x = 2 \*\* 3"),
        ("A\n\n    f(**a, **b)", r"A / sidebar(code; f(\*\*a, \*\*b))"),
        ("A\n\n---\n\n## B\n\n---\n\nC\n\n---\n\nD", "A / heading(B; 2) / C / divider() / D"),
        ("A\n\n\\page\n\n::: warning\nB\n:::", "A / PAGE / sidebar(warning; B)"),
        ("> [!tip] ### Try\n> A\n\n>\n\nB", "sidebar(tip; Try; A) / B"),
        (BREW + "A\n___\nB\n\n{{monster,wide\nC\n}}", "A / B / sidebar(columns(C))"),
    ],
)
def test_a_block_does_what_it_does_at_home(text, expected):
    assert read(text) == (expected, "", [])


@pytest.mark.parametrize("text", [PANDOC + "As of \\today", "![The board]", "A {nowrap|b c}"])
def test_a_mark_that_cannot_be_followed_is_told(text):
    assert len(read(text)[2]) == 1


def test_latexs_index_prints(built):
    words = built(PANDOC + "Roll.\\index{Dice!six|textbf}\n\n\\index{armour@Armour}\nWear it.\n\n\\printindex").words
    assert "Armour, 2" in words
    assert "Dice, six, 2" in words


def test_an_anchor_leaves_a_nested_list_its_indent(built):
    pdf = built('1. One\n   1. Two\n      1. Above\n      2. <a id="here"></a>Below\n\n' + "Words. " * 200).pdf
    assert positions(pdf, "Below", 1)[0].x == pytest.approx(positions(pdf, "Above", 1)[0].x, abs=6)


def test_homebrewerys_page_is_one_page(built):
    page = "Each of you draws a card from the deck, and the first with five of them wins the game. " * 72
    texts = flowed_texts(built(f"{BREW}{page}\n\n\\page\n\nSecond").pdf)
    assert "Second" in texts[2]
