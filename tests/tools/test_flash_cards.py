"""Anki's exports, and other files of terms and meanings: the meaning is on the back, and never on the front."""

import pytest
import zstandard

from printkit.base.limits import MOST_PACKAGE_BYTES
from printkit.content.tools.web_text import tidied
from tests.support.content import read_path
from tests.support.tools import collection, imported, package, png, printed, refusal, write, zipped

PAIRS = [("der Hund", "hound"), ("die Katze", "feline"), ("das Pferd", "steed"), ("die Eule", "night owl")]
ENDLESS = """drop table notes; create view notes as
with recursive n(id) as (select 1 union all select id from n) select id, 7 mid, 'a' flds, '' tags from n"""


def lines(pattern):
    return "".join(pattern.format(*pair) + "\n" for pair in PAIRS)


def assert_pairs(cards):
    assert cards.fronts == [term for term, _ in PAIRS]
    assert all(meaning in back for (_, meaning), back in zip(PAIRS, cards.backs, strict=True))
    assert cards.warnings == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", lines("{}\t{}")),
        ("a.txt", lines("{};{}")),
        ("a.csv", lines("{},{}")),
        ("a.txt", "#separator:Pipe\n#html:false\n" + lines("{}|{}")),
        ("a.csv", "#separator:comma\nFront,Back\n" + lines("{},{}")),
        ("a.txt", "#guid column:1\n#notetype column:2\n#tags column:5\n" + lines("x{1}x\tBasic\t{0}\t{1}\tzoo")),
        ("a.txt", "#columns:ID\tWort\tNotes\tMeaning\n" + lines("9\t{}\tremark\t{}")),
        ("a.txt", lines("{0}\t<style>b {{}}</style>{0}<hr id=answer>{1}[sound:a.mp3]")),
        ("a.csv", "Front,Back\n" + lines("{},{}")),
        ("a.csv", "Level,Word,Type,Definition,Example sentence\n" + lines("2,{},noun,{},So it goes.")),
        ("a.csv", "Deutsch;Englisch\n" + lines("{};{}")),
        ("a.json", [{"term": term, "definition": meaning} for term, meaning in PAIRS]),
    ],
)
def test_terms_are_on_the_fronts_and_all_else_is_on_the_backs(tmp_path, name, text):
    keys, _, cards = imported(write(tmp_path, name, text))
    assert (keys["template"], "decide" in keys) == ("flash-card", False)
    assert_pairs(cards)
    assert not any(word in cards.all for word in ("Basic", "zoo", "mp3", "{"))


@pytest.mark.parametrize(
    "text",
    [
        "Name,Meaning\n" + lines("{},{}"),
        "Front,Back\n" + lines("{},Fable"),
        "Beast,Legs\n" + lines("{},4"),
        "Otus,Kuvailu\n" + lines("{},{}"),
    ],
)
def test_other_sheets_of_two_columns_are_no_flash_cards(tmp_path, text):
    keys, _, cards = imported(write(tmp_path, "a.csv", text))
    assert keys["template"] != "flash-card"
    assert len(cards.fronts) == len(PAIRS)


def test_each_number_of_cloze_makes_a_card(tmp_path):
    cards = printed(write(tmp_path, "a.txt", "{{c1::Oslo}} is in {{c2::{{c3::south}} Norway::land}}.\tSince 1814\n"))
    assert cards.fronts == ["______ is in south Norway.", "Oslo is in ______ (land).", "Oslo is in ______ Norway."]
    assert cards.backs == ["Oslo is in south Norway. Since 1814"] * 3


def test_a_first_card_whose_word_is_like_a_header_is_not_lost(tmp_path):
    cards = printed(write(tmp_path, "a.txt", "name\tnom[sound:a.mp3]\n" + lines("{}\t{}")))
    assert (len(cards.fronts), cards.backs[0]) == (len(PAIRS) + 1, "name nom")


def test_a_comma_in_a_cloze_is_no_separator(tmp_path):
    cards = printed(write(tmp_path, "a.txt", "{{c1::Oslo}}, of course.\n{{c1::Rome}}, at last.\n"))
    assert cards.fronts == ["______, of course.", "______, at last."]


def test_a_line_with_no_meaning_is_told(tmp_path):
    cards = printed(write(tmp_path, "a.txt", "Lesson one\n" + lines("{}\t{}")))
    assert len(cards.fronts) == len(PAIRS) + 1
    assert ["back has nothing" in warning for warning in cards.warnings] == [True]


def test_a_reading_is_kept_off_the_front(tmp_path):
    game = read_path(write(tmp_path, "a.txt", "#html:true\n山[やま]\tmountain\n"))
    assert (game.words("a[0].name"), game.words("a[0].reading")) == ("山", "山[やま]")


def test_formulas_print_as_far_as_they_can_and_the_rest_is_told(tmp_path):
    cards = printed(
        write(tmp_path, "a.txt", "#html:true\n[latex]Area?[/latex]\t\\(\\pi r^2\\)\nOdd\t[$]\\oint x[/$]\n")
    )
    assert (cards.fronts[0], cards.backs[0].replace(" ", "")) == ("Area?", "Area?πr2")
    assert len(cards.warnings) == 1
    assert "\\oint" in cards.warnings[0]


def test_a_missing_picture_does_not_put_the_answer_on_the_front(tmp_path):
    cards = printed(write(tmp_path, "a.txt", "#html:true\n<img src=gone.png>\tRobin\tA small bird\n"))
    assert cards.fronts == ["?"]
    assert any('"gone.png"' in warning for warning in cards.warnings)


def test_crowdankis_subdecks_are_read_and_the_note_type_chooses_the_front(tmp_path):
    card = {"qfmt": "{{Word}}{{#Key}}{{type:Sense}}{{/Key}}{{hint:Clue}}", "afmt": "{{FrontSide}}{{Sense}}"}
    model = {
        "crowdanki_uuid": "m",
        "flds": [{"name": name} for name in ("Key", "Sense", "Word", "Clue")],
        "tmpls": [card],
    }
    notes = [
        {"fields": ["k77", meaning, term, "Furry"], "note_model_uuid": "m", "guid": "g"} for term, meaning in PAIRS
    ]
    deck = {"name": "All", "note_models": [model], "notes": [], "children": [{"name": "Beasts", "notes": notes}]}
    _, _, cards = imported(write(tmp_path, "deck.json", deck))
    assert_pairs(cards)
    assert cards.backs[0] == "der Hund hound CLUE Furry BEASTS"
    assert "Key: Anki shows it on neither side" in (tmp_path / "game/cards.yaml").read_text()


@pytest.mark.parametrize("is_new", [False, True])
def test_a_package_prints_its_notes_and_import_takes_out_their_pictures(tmp_path, is_new):
    notes = [(term, f'{meaning}<img src="a b.png">') for term, meaning in PAIRS]
    media = {"unused.png": png(), "a b.png": png(), "../game.yaml": png()}
    file = write(tmp_path, "a.apkg", package(collection(notes, is_new=is_new), media, is_new))
    _, _, cards = imported(file)
    assert_pairs(cards)
    assert (cards.backs[0], "update" in cards.all) == ("der Hund hound BEASTS", False)
    assert [path.name for path in (tmp_path / "game/media").iterdir()] == ["a b.png"]
    assert any("not found" in warning for warning in printed(file).warnings)


def test_a_packages_pictures_go_into_their_own_folder_whatever_they_are_called(tmp_path):
    sources = [".git/config", "templates/a.png", "game.yaml/b.png", "..%5C..%5Cc.png", "d" * 300 + ".png"]
    notes = [(f"term {number}", f'meaning <img src="{source}">') for number, source in enumerate(sources)]
    media = dict.fromkeys(["config", "a.png", "b.png", "..\\..\\c.png", sources[-1]], png())
    imported(write(tmp_path, "a.apkg", package(collection(notes), media)))
    game = tmp_path / "game"
    assert {path.name for path in game.iterdir() if path.is_dir()} == {".schemas", "media"}
    assert {path.name for path in (game / "media").iterdir()} == {"config", "a.png", "b.png"}


@pytest.mark.parametrize(
    "data",
    [
        b"no zip",
        zipped({"readme": "x"}),
        zipped({"collection.anki2": "no database"}),
        zipped({"collection.anki21b": b"\x28\xb5\x2f\xfd and then rubbish"}),
        package(collection(PAIRS, more="update col set models = '[1]'")),
        package(collection(PAIRS, more="update notes set flds = null")),
        package(collection(PAIRS, more=ENDLESS)),
    ],
    ids=range(7),
)
def test_a_damaged_package_is_refused(tmp_path, data):
    assert "damaged" in refusal(write(tmp_path, "a.apkg", data))


@pytest.mark.bomb
def test_a_package_that_unpacks_beyond_the_limit_is_refused(tmp_path):
    packer = zstandard.ZstdCompressor().compressobj()
    packed = b"".join(packer.compress(bytes(2**20)) for _ in range(MOST_PACKAGE_BYTES // 2**20 + 1)) + packer.flush()
    assert "limit of 128 MB" in refusal(write(tmp_path, "a.apkg", zipped({"collection.anki21b": packed})))


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("field", "said"),
    [
        ("".join(f"{{{{c{number}::a}}}}" for number in range(1, 200)), "limit of 100 different gaps"),
        ("<b>" * 6000, "limit of 5,000 tags"),
        ("{{c1::" * 20_000, "limit of 100,000 characters"),
    ],
    ids=range(3),
)
def test_a_note_beyond_a_limit_is_refused(tmp_path, field, said):
    assert said in refusal(write(tmp_path, "a.txt", f"#html:true\n{field}\tback\n"))


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n" + lines("{};{}"),
        "#separator:Pipe\n" + lines("47001b56-023b-4a40-a7d9-03d4b2548b72|{}|{}|zoo_life german-nouns"),
        "#html:true\n" + lines("{}\t{}\tzoo::Beasts"),
    ],
)
def test_ids_tags_and_the_separator_are_known_by_the_rows(tmp_path, text):
    _, _, cards = imported(write(tmp_path, "a.txt", text))
    assert_pairs(cards)
    assert not any(word in cards.all for word in ("zoo", "4700"))


def test_a_trainers_records_do_not_print_and_an_examples_translation_is_not_the_meaning(tmp_path):
    more = {"sentence": "So ist es.", "translation": "So it is.", "interval": 77, "gif": "<iframe src=a></iframe>"}
    notes = [{"german": term, "english": meaning} | more for term, meaning in PAIRS]
    keys, _, cards = imported(write(tmp_path, "a.json", notes))
    assert_pairs(cards)
    assert (keys["rename"]["english"], keys["leave_out"]) == ("text", ["interval", "gif"])


@pytest.mark.parametrize(
    "text",
    [
        "word,reading\n" + lines("{},{}"),
        "word,meaning_en\n" + lines("{},{}"),
        "word,example_de,example_en\n" + lines("{0},Da ist {0}.,There is the {1}."),
    ],
)
def test_words_beside_readings_or_translated_examples_are_flash_cards(tmp_path, text):
    assert_pairs(imported(write(tmp_path, "a.csv", text))[2])


def test_words_beside_examples_in_one_language_are_no_flash_cards(tmp_path):
    keys, _, _ = imported(write(tmp_path, "a.csv", "word,example 1,example 2\n" + lines("{0},A {1}.,No {1}.")))
    assert keys["template"] != "flash-card"


@pytest.mark.parametrize(
    ("text", "is_tags"),
    [
        (lines("{}\t{}\t\tscraped"), True),
        (lines("{0}\t{1}\tscraped {1}"), False),
        ("#tags column:3\n" + lines("{}\t{}\tzoo\tscraped"), False),
    ],
)
def test_a_last_column_of_a_few_single_words_is_tags(tmp_path, text, is_tags):
    _, said, cards = imported(write(tmp_path, "a.txt", text))
    assert_pairs(cards)
    assert ("Not printed: column 4" in said, "scraped" not in cards.all) == (is_tags, is_tags)


@pytest.mark.parametrize(
    ("style", "markup"),
    [
        ("text-decoration: underline line-through", "<u><s>a</s></u>"),
        ("color: #aa0000 !important", '<font color="#aa0000">a</font>'),
        ("color: #0000aa; color: #aa0000", '<font color="#aa0000">a</font>'),
        ("font-weight: 700; background-color: red", "<b>a</b>"),
    ],
)
def test_a_style_is_read_as_a_browser_reads_it(style, markup):
    assert tidied(f'<span style="{style}">a</span>', lambda tag, given: None) == markup
