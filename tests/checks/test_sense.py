"""The printed deck is judged for sense. Each rule has input that breaks it, and a sound twin."""

import csv
import io
import json
import re

import pytest
from openpyxl import Workbook

import printkit
from printkit.base.places import SourceFile
from printkit.base.problems import Problems
from printkit.pipeline.request import Request
from printkit.pipeline.rereading import Rereader
from printkit.source.formats import json as json_format
from printkit.source.passed_over import lists_outside
from tests.support.games import checked, write_files

NAMES = ["Scout", "Smith", "Thief", "Miller", "Warden"]
OWN = "front:\n  padding: 6mm\n  column:\n"
NAME_BOX = "    - text: '{{ card.name }}'\n"
EXTRA_BOX = "    - {text: '{{ card.extra }}', size: 7pt}\n"


def sheet(*rows):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def with_column(values, more=""):
    """A deck whose own template prints its column "extra", so that nothing is guessed."""
    rows = sheet(["name", "extra"], *zip(NAMES, values, strict=False))
    return {
        "d.csv": rows,
        "deck.yaml": f"cards: d.csv\ntemplate: own\n{more}",
        "templates/own.yaml": OWN + NAME_BOX + EXTRA_BOX,
    }


def with_text(text):
    return {"deck.yaml": json.dumps({"cards": [{"name": "Scout", "text": "Look."}, {"name": "Imp", "text": text}]})}


def failed(result):
    """Name the check behind each problem, as its hint does. Any other problem gives its message."""
    found = [(re.search(r"waive: \{([\w-]+): REASON", problem.hint or ""), problem) for problem in result.problems]
    return [match[1] if match else problem.message for match, problem in found]


@pytest.mark.parametrize(
    ("check", "values"),
    [
        ("file-names", ["wolf.png", "old mill.JPG", "art/fox.svg"]),
        ("file-names", ["Plain", "Simple", "Bare", "fox.png"]),
        ("file-names", ["assets/icons/wolf", "/api/spells/bolt"]),
        ("file-names", [r"C:\art\wolf", r"..\art\fox"]),
        ("icon-names", ["wolf-head", "anvil", "smoke-bomb"]),
        ("ids", ["23d15408-910c-48a9-8c65-436765bdbe03"]),
        ("ids", ["63f39512989356ef", "622a1c3a7cc59eab"]),
        ("ids", ["fire_bolt", "heal", "ice_wall"]),
        ("ids", ["space", "solar_system", "stars", "moons", "étoile_filante"]),
        ("ids", ["fireBolt", "iceWall"]),
        ("ids", ["the-old-mill", "a-long-road", "end-of-days", "out-of-time"]),
        ("ids", ["[object Object]"]),
        ("ids", ["{'a': 1}", "{'a': 2}"]),
        ("ids", ["['red', 'blue']"]),
        ("tags", ["verbs::past", "nouns::food nouns::drink"]),
        ("commands", ["#ff0000", "#00aa33"]),
        ("marks", ["3", "NaN", "4"]),
        ("marks", ["null", "Flying", "null"]),
        ("marks", ["Flying", "undefined"]),
        ("marks", ["None", "None", "None"]),
        ("marks", ["3", "None", "5", "None"]),
        ("marks", ["Draw a card.", "None", "It flies.", "None"]),
        ("marks", ["3", "4", "nan"]),
        ("marks", ["3.0", "NaN", "2.0"]),
    ],
)
def test_a_column_for_a_program_is_one_warning_with_an_example(check, values, tmp_path):
    result = checked(tmp_path, with_column(values))
    assert failed(result) == [check]
    (problem,) = result.problems
    assert (problem.file.endswith("d.csv"), problem.field) == (True, "extra")
    assert values[problem.line - 2][:7] in problem.message


@pytest.mark.parametrize(
    "values",
    [
        ["Anvil", "Crown", "Sword"],
        ["dagger", "sling", "axe"],
        ["two-handed", "one-handed", "off-hand"],
        ["Half-elf", "Will-o-the-wisp", "Jack-o-lantern"],
        ["A-12", "A-13", "B-01"],
        ["OP01-001", "base1-4", "LOB-EN001", "N001_1v01", "06001"],
        ["#12", "#101", "#113"],
        ["None", "Leather", "None", "Plate"],
        ["3", "None", "5"],
        ["1d6", "2d10+3", "10d100"],
        ["fire/water/earth", "1/2/3", "and/or"],
        ["https://example.org/a", "https://example.org/b"],
        ["*", "**", "***"],
        ["facade", "decade", "efface"],
        ["v1.2.0", "Dr.No", "3.5"],
    ],
)
def test_a_column_of_the_games_own_words_is_left_alone(values, tmp_path):
    assert failed(checked(tmp_path, with_column(values))) == []


def test_slugs_are_known_by_spelling_the_names(tmp_path):
    rows = sheet(["name", "extra"], ["Grim Oath", "grim-oath"], ["Mend", "mend"])
    assert failed(checked(tmp_path, with_column([]) | {"d.csv": rows})) == ["ids"]


def test_a_name_may_be_a_file_or_an_icon_unless_most_are_plainly_so(tmp_path):
    assert failed(checked(tmp_path / "a", {"d.yaml": "cards: [readme.txt, cat.gif, Anvil, Wolf-Head, Null]"})) == []
    assert failed(checked(tmp_path / "b", {"d.yaml": "cards: [cat.png, dog.png]"})) == ["file-names"]
    assert failed(checked(tmp_path / "c", {"d.yaml": "cards: [wolf-head, anvil, smoke-bomb]"})) == ["icon-names"]


@pytest.mark.parametrize(
    ("check", "text"),
    [
        ("tags", "Deal [b]two[/b] damage."),
        ("tags", "[ff0000]Burn[-] it."),
        ("tags", "Deal <indent=15%>two damage."),
        ("tags", "To run. #verbs::past"),
        ("commands", "fill | 2"),
        ("commands", "property | Price | 4 silver"),
        ("commands", "A brew.\nrule\nDrink it."),
        ("commands", r"Draw.\13\Then discard."),
        ("commands", "#nodraw"),
        ("commands", r"Take \textbf{two} cards."),
        ("commands", r"It is $\alpha + 1$ long."),
        ("commands", r"Turn by \alpha, or 2\times that."),
        ("commands", "Deal [diceroll 1 d6] damage."),
        ("commands", "Make a [save w/con con]."),
        ("marks", r"Take card \#3."),
        ("marks", "Draw **two cards."),
        ("marks", "Draw ~~two cards."),
        ("marks", "Salt &amp;amp; pepper."),
        ("marks", "The%20Old%20Mill"),
        ("marks", "The {{c1::heart}} pumps."),
        ("marks", "Deal {@damage 1d6} fire."),
        ("marks", "See [the rules](https://example.org)."),
        ("marks", "Deal $damage to a foe."),
        ("marks", "Give %s a card."),
        ("marks", "Deal {0} damage to {1} foes."),
        ("icon-names", "Gain 2 :heart: now."),
        ("file-names", "Show art/wolf.png here."),
    ],
)
def test_a_mark_for_another_program_is_a_warning_on_its_card(check, text, tmp_path):
    result = checked(tmp_path, with_text(text))
    assert failed(result) == [check]
    assert result.problems[0].card == "Imp"


@pytest.mark.parametrize(
    "text",
    [
        "[Action] Draw **two** cards. [Facade]",
        "Pay $5 or $10, or 50% of it. HP < 3.",
        "{T}, {0}: Draw. Pay {2}.",
        "Fire | Water\nThis rule wins.",
        "2**3 and 2*3*4, f**k.",
        "Attack** twice.\n\n**Only at night.",
        r"Type \*\*stars and \<p>.",
        "Salt &amp; pepper, R&D; at 12:30:15.",
        r"Open C:\new or file_name, and fill in ____.",
        "Roll [[1d6]] (or [2](two)). Card #3.",
        r"[range 3] [see page 4] [your name] Open art\delta.png or a\pile.",
        "Use std::vector. See https://example.org/Old%20Mill.",
    ],
)
def test_what_a_designer_types_to_be_read_is_left_alone(text, tmp_path):
    assert failed(checked(tmp_path, with_text(text))) == []


def test_what_is_read_but_does_not_print_is_not_judged(tmp_path):
    files = with_column(["wolf-head", "anvil", "smoke-bomb"])
    drawn = OWN + NAME_BOX + "    - {icon: '{{ card.extra }}', size: 9mm}\n"
    assert failed(checked(tmp_path / "a", files | {"templates/own.yaml": drawn})) == []
    tested = OWN + NAME_BOX + "    - {if: card.extra, text: Special}\n"
    assert failed(checked(tmp_path / "b", with_column(["a.png", "b.png"]) | {"templates/own.yaml": tested})) == []


def test_words_are_found_in_capitals_on_a_back_and_inside_an_object(tmp_path):
    cards = [{"name": name, "extra": {"art": f"{name}.png"}} for name in NAMES]
    back = "back:\n  padding: 6mm\n  text: '{{ card.extra.art | upper }}'\n"
    files = {"d.yaml": json.dumps({"template": "own", "cards": cards}), "templates/own.yaml": OWN + NAME_BOX + back}
    (problem,) = checked(tmp_path, files).problems
    assert '"extra.art" holds file names' in problem.message


def test_each_kind_is_one_warning_for_a_deck_and_names_its_other_fields(tmp_path):
    cards = [{"name": name, "left": "a.png", "right": "b.png", "text": "[b]Go[/b]"} for name in NAMES]
    template = OWN + NAME_BOX + "    - text: '{{ card.left }} {{ card.right }} {{ card.text }}'\n"
    result = checked(
        tmp_path, {"d.yaml": json.dumps({"template": "own", "cards": cards}), "templates/own.yaml": template}
    )
    assert sorted(failed(result)) == ["file-names", "tags"]
    assert any('"left"' in problem.message and '"right"' in problem.message for problem in result.problems)


@pytest.mark.parametrize(
    "line", ["waive: {ids: they are passwords}", "fields: {name: text, extra: text}", "decide: {extra: is it an id?}"]
)
def test_a_deck_can_say_that_it_is_meant_or_still_open(line, tmp_path):
    assert "ids" not in failed(checked(tmp_path, with_column(["open_sesame", "old_wine"], line)))


@pytest.mark.parametrize(
    ("line", "said"),
    [("{title: a reason}", 'did you mean "titles"'), ("{ids: }", "needs a reason"), ("ids", "needs a")],
)
def test_a_bad_waiver_is_an_error_at_its_line(line, said, tmp_path):
    (problem,) = checked(tmp_path, with_column(["Red"], f"waive: {line}")).problems
    assert (problem.severity, problem.line) == ("error", 3)
    assert said in f"{problem.message} {problem.hint}"


def test_a_waiver_holds_only_for_its_own_check(tmp_path):
    (problem,) = checked(tmp_path, with_column(["a.png", "b.png"], "waive: {ids: passwords}")).problems
    assert 'add file-names: REASON under "waive"' in problem.hint


MOVES = sheet(["Move", "Speed"], ["Sprint", "3"], ["Crawl", "1"], ["Shove", "2"])


@pytest.mark.parametrize("template", ["default", "trading", "spell", "stat-block"])
def test_an_empty_title_is_a_warning_whose_hint_mends_it(template, tmp_path):
    deck = f"cards: d.csv\ntemplate: {template}\nrich: [speed]\n"
    result = checked(tmp_path, {"d.csv": MOVES, "deck.yaml": deck})
    assert failed(result) == ["titles"]
    line = re.search(r"rename: \{.*\}", result.problems[0].hint)[0]
    assert failed(checked(tmp_path, {"deck.yaml": deck + line})) == []


@pytest.mark.parametrize("template", ["prompt", "picture", "full-art", "quiz"])
def test_a_template_that_needs_no_title_gets_no_warning(template, tmp_path):
    assert failed(checked(tmp_path, {"d.yaml": f"template: {template}\ncards: [text: Go., text: Stop.]"})) == []


def test_a_users_template_has_a_place_for_a_title_unless_its_box_has_an_if(tmp_path):
    words = "    - text: '{{ card.text }}'\n"
    files = {"d.yaml": "template: own\ncards: [text: Go., text: Stop.]", "templates/own.yaml": OWN + NAME_BOX + words}
    assert failed(checked(tmp_path / "a", files)) == ["titles"]
    optional = OWN + "    - {if: card.name, text: '{{ card.name }}'}\n" + words
    assert failed(checked(tmp_path / "b", files | {"templates/own.yaml": optional})) == []
    assert failed(checked(tmp_path / "c", files | {"e.yaml": "template: own\ncards: [Imp]"})) == []


def test_one_title_is_enough(tmp_path):
    assert failed(checked(tmp_path, {"d.yaml": "cards: [text: Go., {name: Imp, text: Stop.}]"})) == []


def test_a_misspelt_name_is_one_message(tmp_path):
    assert failed(checked(tmp_path, {"d.yaml": "cards: [nmae: Imp, nmae: Rat]"})) == [
        '"nmae" is taken as a field of your own'
    ]


def quiz(cards):
    return {"d.yaml": json.dumps({"template": "quiz", "cards": cards})}


def test_answers_that_are_all_the_same_are_a_warning(tmp_path):
    same = [{"question": f"Who is {name}?", "answer": "Easy"} for name in NAMES]
    assert failed(checked(tmp_path / "a", quiz(same))) == ["same-answers"]
    assert failed(checked(tmp_path / "b", quiz([*same, {"question": "And now?", "answer": "Hard"}]))) == []


def test_a_right_choice_that_is_always_first_is_shuffled_and_so_prints_different_answers(tmp_path):
    cards = [{"question": f"{n} + 1?", "options": [f"{n + 1} eggs", "Ox", "Elk"], "answer": "A"} for n in range(9)]
    assert failed(checked(tmp_path, quiz(cards))) == []


def test_flash_cards_whose_meanings_are_all_the_same_are_a_warning(tmp_path):
    cards = [{"name": name, "text": "noun"} for name in NAMES]
    files = {"d.yaml": json.dumps({"template": "flash-card", "cards": cards})}
    assert failed(checked(tmp_path / "a", files)) == ["same-answers"]
    assert failed(checked(tmp_path / "b", {"d.yaml": json.dumps({"cards": cards})})) == []


def test_flash_cards_with_nothing_on_their_fronts_are_a_warning(tmp_path):
    deck = {"template": "flash-card", "cards": [{"text": name} for name in NAMES]}
    assert failed(checked(tmp_path, {"d.yaml": json.dumps(deck)})) == ["same-faces"]


def test_answers_on_a_users_own_back_are_judged_too(tmp_path):
    cards = [{"name": name, "solution": "Yes"} for name in NAMES]
    back = "back:\n  padding: 6mm\n  text: '{{ card.solution }}'\n"
    files = {"d.yaml": json.dumps({"template": "own", "cards": cards}), "templates/own.yaml": OWN + NAME_BOX + back}
    assert failed(checked(tmp_path / "a", files)) == ["same-answers"]
    shared = {name: text.replace("solution", "faction") for name, text in files.items()}
    assert failed(checked(tmp_path / "b", shared)) == []


@pytest.mark.parametrize("box", ["text: Name", "{if: card.name == 'Nobody', text: Hello}"])
def test_cards_that_differ_but_print_alike_are_a_warning(box, tmp_path):
    files = {"d.yaml": f"template: own\ncards: {NAMES}", "templates/own.yaml": f"{OWN}    - {box}\n"}
    assert failed(checked(tmp_path / "a", files)) == ["same-faces"]
    copies = "template: own\ncards: [Gold 1, Gold 2, Gold 3, Gold 4]"
    assert failed(checked(tmp_path / "b", files | {"d.yaml": copies})) == []


def test_cards_may_differ_only_in_a_colour_or_on_their_backs(tmp_path):
    cards = [{"name": color.title(), "color": color} for color in ("red", "blue", "green", "gold")]
    deck = {"d.yaml": json.dumps({"template": "own", "cards": cards})}
    for number, template in enumerate(["{background: '{{ card.color }}', column: []}", "{column: []}"]):
        back = "\nback: {background: '{{ card.color }}', column: []}" if number else ""
        assert failed(checked(tmp_path / str(number), deck | {"templates/own.yaml": f"front: {template}{back}"})) == []


def records(count, word):
    return [{"name": f"{word} {number}", "text": "Draw a card, and then discard one."} for number in range(count)]


@pytest.mark.parametrize("indent", [None, 1])
def test_the_lists_beyond_those_that_were_read_are_counted(indent):
    text = json.dumps({"a": records(2, "Promo"), "sets": {"b": records(9, "Imp")}, "ids": [1, 2, 3]}, indent=indent)
    tree = json_format.parse(SourceFile("d.json", text.splitlines()), Problems())
    few = tree.values["a"].items
    assert [(unread.path, unread.length) for unread in lists_outside(few)] == [("sets.b", 9)]
    assert lists_outside(tree.values["sets"].values["b"].items) == []


def test_cards_left_inside_other_entries_are_a_warning(tmp_path):
    def thing(name, **more):
        return {"name": name, "text": "A thing.", "type": "Item", **more}

    deck = "cards: d.json\nleave_out: [holds]\n"
    bags = [thing("Bag", holds=[thing(name) for name in NAMES]), thing("Coin"), thing("Rope")]
    result = checked(tmp_path / "a", {"d.json": json.dumps(bags), "deck.yaml": deck})
    assert failed(result) == ["left-out"]
    assert "only 3 of this file's 8 entries" in result.problems[0].message
    chosen = deck + "where: {type: Item}"
    assert failed(checked(tmp_path / "b", {"d.json": json.dumps(bags), "deck.yaml": chosen})) == []
    bags[0]["holds"] = [{"date": "May", "text": name} for name in NAMES]
    assert failed(checked(tmp_path / "c", {"d.json": json.dumps(bags), "deck.yaml": deck})) == []


def test_a_workbooks_unread_sheets_are_one_warning(tmp_path):
    book = Workbook()
    for page, names in ((book.active, NAMES[:1]), (book.create_sheet("More"), NAMES)):
        for value in ["name", *names]:
            page.append([value])
    book.save(tmp_path / "d.xlsx")
    (problem,) = checked(tmp_path, {"deck.yaml": "cards: d.xlsx"}).problems
    assert "More" in problem.message


def test_most_rows_above_the_header_are_a_warning(tmp_path):
    (tmp_path / "d.csv").write_text("Imp\nRat\nBat\nWolf,Big,Grey\nFox,Small,Red\n")
    assert any("rows above it are left out" in message for message in failed(printkit.check(tmp_path / "d.csv")))
    (tmp_path / "e.csv").write_text("My game\nSecond draft\nname,text,cost\nFox,Run.,1\n")
    assert failed(printkit.check(tmp_path / "e.csv")) == []


def test_a_few_cards_are_not_judged(tmp_path):
    game = write_files(tmp_path / "game", with_column(["a.png", "b.png"]))
    assert printkit.build(game, out=tmp_path / "out", only=["Scout"], strict=True).problems == ()


def test_a_reading_that_reuses_its_cards_says_what_a_first_one_does(tmp_path):
    template = OWN + NAME_BOX + EXTRA_BOX
    deck = "template: own\ncards:\n  - extra: a.png\n  - extra: b.png\n"
    game = write_files(tmp_path, {"d.yaml": deck, "templates/own.yaml": template})
    rereader = Rereader(Request(game))
    rereader.lay_out()
    (game / "d.yaml").write_text("# Moved down.\n\n" + deck)
    first = printkit.check(game)
    assert sorted(failed(first)) == ["file-names", "titles"]
    assert rereader.lay_out().reading.problems.in_file_order() == first.problems


def test_a_large_deck_is_judged_alike_on_any_number_of_cores(tmp_path, monkeypatch):
    cards = [{"extra": f"Draw {number}."} for number in range(440)] + [{"extra": "Give %s a card."}]
    files = {
        "d.yaml": json.dumps({"template": "own", "cards": cards}),
        "templates/own.yaml": OWN + NAME_BOX + EXTRA_BOX,
    }
    said = []
    for cores in (1, 2):
        monkeypatch.setattr("printkit.pipeline.workshop.core_count", lambda cores=cores: cores)
        said.append(checked(tmp_path, files))
    assert failed(said[0]) == ["titles", "marks"]
    assert said[0].problems == said[1].problems
