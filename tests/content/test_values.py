"""Numbers, dates and yes-or-no, as people type them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.source.amounts import COMMA, POINT, parse_amount
from tests.editing.desk import Desk
from tests.support.content import pointed_at
from tests.support.games import built_pages, checked, run, write_files
from tests.support.pdf import flowed_texts, positions


def sheet(column, separator=",", **others):
    columns = {"name": [f"c{number}" for number in range(len(column))], "v": column, **others}
    rows = [columns, *zip(*columns.values(), strict=True)]
    return "\n".join(separator.join(f'"{cell}"' for cell in row) for row in rows)


def showing(box, cards="cards: d.csv", language=""):
    files = {"d.yaml": f"template: t\n{cards}", "templates/t.yaml": f"front: {{padding: 8mm, column: [{box}]}}"}
    return files | {"game.yaml": f"language: {language}" if language else "title: Mine"}


@pytest.mark.parametrize(
    ("data", "language", "values"),
    [
        (sheet(["1.000", "2.500", "500"], ";"), "", [1000, 2500, 500]),
        (sheet(["1.000", "2.500", "500"]), "", [1000, 2500, 500]),
        (sheet(["1,000", "2,500", "500"], ";"), "", [1000, 2500, 500]),
        (sheet(["1,000", "2,125"]), "", [1000, 2125]),
        (sheet(["1.000", "2.125"], ";"), "", [1000, 2125]),
        (sheet(["1.000", "2.125"]), "de", [1000, 2125]),
        (sheet(["1.000", "2.125"]), "en", [1, 2.125]),
        (sheet(["1,125", "2,375"], ";"), "fr", [1.125, 2.375]),
        (sheet(["1.250", "0.5"], ";"), "de", [1.25, 0.5]),
        (sheet(["1.250", "2.750"], w=["0.5", "2"]), "", [1.25, 2.75]),
        (sheet(["1.250", "2.750"], w=["0,5", "2"]), "", [1250, 2750]),
        (sheet(["1,000", "750"], players=["2,3", "4"]), "", [1000, 750]),
        (sheet(["1.5", "2,5"]), "", [1.5, 2.5]),
        (sheet(["1 200", "1\u202f200,5", "1’200.5", "1,20,000"]), "", [1200, 1200.5, 1200.5, 120000]),
        (sheet(["25%", "12,5 %", "−5%", "%40"]), "", [0.25, 0.125, -0.05, 0.4]),
        (sheet(["$5", "-$2.50", "$1,200.50", "3 $"]), "", [5, -2.5, 1200.5, 3]),
        (sheet(["1/4", "1 1/2", "2½", "3"]), "", [0.25, 1.5, 2.5, 3]),
        (sheet(["5 gp", "1,200 gp"]), "", [5, 1200]),
        (sheet(["1.125", "2"], players=["2,3", "3,4"]), "en", [1.125, 2]),
        (sheet(["1,250", "20"], players=["2,3", "3,4"]), "en", [1250, 20]),
        (sheet(["1.250", "20"], ";", version=["1.1", "1.2"]), "de", [1250, 20]),
        (sheet(["1.008", "20.180", "209"]), "en", [1.008, 20.18, 209]),
        (sheet(["1.000 EUR", "EUR 500", "0"], ";"), "de", [1000, 500, 0]),
        (sheet(["1.000,- €", "5,- €"], ";"), "de", [1000, 5]),
        (sheet(["$5", "€5", "5"]), "", ["$5", "€5", 5]),
        (sheet(["5 gp", "-", "12 gp"]), "", [5, "-", 12]),
        (sheet(["(1,234.50)", "($5)", "$   (2.00)", "(3)"]), "", [-1234.5, -5, -2, "(3)"]),
        (sheet(["1.20E+03", "7"]), "", [1200, 7]),
    ],
)
def test_a_number_follows_its_column_its_file_and_the_language(read, data, language, values):
    game = f"language: {language}" if language else "title: Mine"
    reading = read(
        {"d.csv": data}, game=game, deck="cards: d.csv\nsort: [name]\nwhere: card.v is string or card.v + 0 != 99"
    )
    assert reading.value("deck | map(attribute='v')") == values


@pytest.mark.parametrize(
    "column",
    [["1/2", "2/3"], ["1/2", "2/2", "3"], ["5 gp", "3 sp"], ["2,3", "2,3,4"], ["1E5", "2E1"], ["1.", "2."], ["1.2.3"]],
)
def test_what_only_looks_like_a_number_stays_words(read, column):
    reading = read({"d.csv": sheet(column)}, deck="cards: d.csv")
    assert reading.value("deck[0].v is string") is True


@settings(max_examples=200, derandomize=True, database=None)
@given(st.integers(-(10**12), 10**12), st.integers(0, 4), st.sampled_from([",.", ".,", " ,", "'.", "\u202f,"]))
def test_any_number_is_read_back_from_any_countrys_spelling(figures, places, marks):
    typed = f"{figures / 10**places:,.{places}f}".translate(str.maketrans(",.", marks))
    assert parse_amount(typed).value(COMMA if marks[1] == "," else POINT) == figures / 10**places


def test_numbers_in_yaml_and_settings_follow_the_language_and_json_has_its_own_way(read):
    reading = read(
        {"data.json": '[{"name": "a", "v": 1.125, "w": "1.125,5"}]'},
        game="language: de\nsettings: {step: '2,5', share: 25%}",
        deck="cards:\n- name: a\n  v: 1.000\n- name: b\n  v: 2,5\n- name: c\n  v: '1.000'",
        other="cards: data.json",
    )
    assert reading.value("deck | map(attribute='v')") == [1000, 2.5, "1.000"]
    assert reading.value("[other.a.v, other.a.w, share, step is string]") == [1.125, 1125.5, 0.25, True]


OPEN = sheet(["1.200", "7"])  # with commas between its cells, and no language


@pytest.mark.parametrize(
    ("setting", "is_warned"),
    [
        ("", False),
        ("where: card.v > 1", False),
        ("where: card.v < 2000", False),
        ("where: card.v > 5", True),
        ("where: {v: [7, 1200]}", True),
        ("where: {v: 7}", False),
        ("sort: [v]", True),
        ("sort: [name]", False),
        ("rules: [{each: card.v > 0}]", False),
        ("rules: [{each: card.v < 10}]", True),
        ("rules: [{total: v, max: 10}]", True),
        ("rules: [{check: (cards | max(attribute='v')).name == 'c1'}]", True),
    ],
)
def test_a_number_with_two_readings_is_reported_at_its_cell_where_that_changes_the_result(tmp_path, setting, is_warned):
    problems = checked(tmp_path, {"d.csv": OPEN, "d.yaml": f"cards: d.csv\n{setting}"}).problems
    said = 'row 2, column B: "1.200" is read as 1.2, but could mean 1200, and that changes the result'
    assert [(one.severity, pointed_at(one), one.message) for one in problems] == [
        ("warning", "1.200", said)
    ] * is_warned
    assert checked(tmp_path, {"game.yaml": "language: en"}).problems == ()


@pytest.mark.parametrize("cards", [2, 700])
@pytest.mark.parametrize(("box", "warnings"), [("'{{ card.v }}'", 0), ("'{{ card.v * 2 }}'", 1)])
def test_it_is_reported_when_a_template_works_with_it(tmp_path, box, warnings, cards):
    data = "v\n" + "7\n" * (cards - 1) + "1.200"
    problems = checked(tmp_path, showing(box) | {"d.csv": data}).problems
    assert [problem.line for problem in problems] == [cards + 1] * warnings


def test_stats_reports_it_too(tmp_path):
    ran = run("stats", write_files(tmp_path, {"d.csv": OPEN}))
    assert "could mean 1200" in ran.stderr
    assert "mean 4.10" in ran.stdout


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("where: card.v <= 30", '"50%" is compared with 30, which is 3000%'),
        ("rules: [{average: v, max: 30}]", '"50%" is compared with 30, which is 3000%'),
        ("rules: [{total: v, equals: 100%}]", "should be 100%, not 75%"),
        ("where: card.v < 1.000", "here 1.000 means 1"),
        ("where: card.v <= 30%", None),
        ("where: card.v <= 0.3", None),
        ("where: card.v * 100 % 2 == 1", None),
        ("rules: [{total: v, equals: 75%}]", None),
    ],
)
def test_a_test_that_mistakes_the_scale_is_reported(tmp_path, setting, said):
    problems = checked(tmp_path, {"d.csv": sheet(["50%", "25%"]), "d.yaml": f"cards: d.csv\n{setting}"}).problems
    assert [(said or "") in problem.message for problem in problems] == [True] * bool(said)


def test_a_number_with_a_sign_can_still_be_used_as_text_and_as_a_width(tmp_path):
    words = '\'{{ card.v | length }} {{ card.v | first }} {{ card.v[:-1] }} {{ "%" in card.v }} {{ card.v + "!" }}\''
    bar = "{row: [{width: '{{ card.v }}', text: a}, b]}"
    pdf = built_pages(tmp_path / "g", showing(f"{words}, {bar}") | {"d.csv": "v\n50%"})
    assert flowed_texts(pdf) == ["3 5 50 yes 50%! a b"]
    assert positions(pdf, "b")[0].x == pytest.approx(90, abs=2)


@pytest.mark.parametrize(("language", "words"), [("de", "0,75 0,75 0,75 kg 0,5"), ("", "0.75 0.75 0.75 kg 0.5")])
def test_a_number_that_is_worked_out_has_the_languages_mark(tmp_path, language, words):
    deck = "fields: {v: int, half: {type: number, compute: card.v / 6}}\ncards: [{v: 3}]"
    box = "{text: '{{ card.v / 4 }}', margin: '{{ card.v / 4 }}mm'}, '{{ card.v / 4 ~ \"\" }}', '{{ card.v / 4 }} kg'"
    assert flowed_texts(built_pages(tmp_path / "g", showing(box + ", '{{ card.half }}'", deck, language))) == [words]


@pytest.mark.parametrize(
    ("column", "language", "order", "warnings"),
    [
        (["03.02.2024", "25.12.2023"], "", "c1 c0", 0),
        (["12/25/23", "02/03/24", "2023-12-26"], "", "c0 c2 c1", 0),
        (["1/2/2024", "2/1/2024"], "fr", "c1 c0", 0),
        (["1/2/2024", "2/1/2024"], "", "c0 c1", 1),
        (["2024/2/3", "25 Dec 2023", "Jan 14, 2024", "1-Mar-22"], "", "c3 c1 c2 c0", 0),
        (["3. Februar 2024", "25 décembre 2023"], "", "c1 c0", 0),
        (["2 Gold 20", "10 Gold 10"], "", "c0 c1", 0),
        (["1/2/2024", "2/1/2024"], "en-GB", "c1 c0", 0),
        (["8 mai 1945", "?", "1er mai 1886", "14 juillet 1789"], "fr", "c3 c2 c0 c1", 0),
        (["3/1/2", "2/1/4"], "", "c1 c0", 0),
    ],
)
def test_dates_sort_by_their_days(read, column, language, order, warnings):
    game = f"language: {language}" if language else "title: Mine"
    reading = read({"d.csv": sheet(column)}, game=game, deck="cards: d.csv\nsort: [v]")
    assert " ".join(record.name for record in reading.game.components[0].records) == order
    assert ["day could come first" in message for message in reading.messages] == [True] * warnings


@pytest.mark.parametrize(
    ("column", "language", "chosen"),
    [
        (["ja", "nein", "manchmal"], "de", ["c0"]),
        (["WAHR", "FALSCH", "vielleicht"], "", ["c0"]),
        (["Y", "N", "n/a"], "", ["c0"]),
        (["S", "N"], "es", ["c0"]),
        (["✓", "✗", "✓"], "", ["c0", "c2"]),
        (["x", "", "x"], "", ["c0", "c2"]),
        (["ИСТИНА", "ЛОЖЬ"], "", ["c0"]),
    ],
)
def test_yes_finds_the_languages_own_words(read, column, language, chosen):
    game = f"language: {language}" if language else "title: Mine"
    reading = read({"d.csv": sheet(column)}, game=game, deck="cards: d.csv\nwhere: {v: yes}")
    assert reading.value("deck | map(attribute='name')") == chosen


def test_letters_that_are_no_answers_keep_apart(read):
    reading = read({"d.csv": sheet(["x", "y"], cost=["X", "1"])}, deck="cards: d.csv\nwhere: {v: x, cost: X}")
    assert reading.value("deck | map(attribute='name')") == ["c0"]


def test_a_declared_yes_or_no_takes_any_languages_words(read):
    reading = read({"d.csv": sheet(["Oui", "FALSCH"])}, deck="fields: {name: text, v: bool}\ncards: d.csv")
    assert reading.value("deck | selectattr('v') | map(attribute='name')") == ["c0"]


def test_stats_counts_the_spellings_of_yes_together(tmp_path):
    ran = run("stats", write_files(tmp_path, {"d.csv": sheet(["Y", "yes", "N"])}), "--json")
    (field,) = json.loads(ran.stdout)["decks"][0]["fields"]
    assert [(value["value"], value["count"]) for value in field["values"]] == [("Y", 2), ("N", 1)]


def test_a_unit_is_still_translated(tmp_path):
    game = write_files(tmp_path / "g", showing("'{{ card.name }} {{ card.v }}'") | {"d.csv": "name,v\nA,30 feet"})
    assert run("translate", game, "de").exit_code == 0
    po = game / "translations/de.po"
    po.write_text(po.read_text("utf-8").replace('"30 feet"\nmsgstr ""', '"30 feet"\nmsgstr "30 Fuß"'), "utf-8")
    result = printkit.build(game, lang="de", target="single", out=tmp_path / "out")
    assert flowed_texts(result.files[0].path) == ["A 30 Fuß"]


@pytest.mark.parametrize(
    "template",
    ["default", "trading", "event", "stat-block", "prompt", "counter", "spell", "full-art", "divider", "picture"],
)
def test_jsons_false_prints_nothing_and_its_true_prints_the_label(tmp_path, template):
    cards = [{"name": "Rope", "unique": value} for value in (False, True, "No")]
    files = {"d.yaml": f"template: {template}\ncards: d.json", "d.json": json.dumps(cards)}
    pages = [page.lower() for page in flowed_texts(built_pages(tmp_path / "g", files))]
    false, true, typed = pages[:: len(pages) // 3]
    assert ("unique" in false, "false" in false) == (False, False)
    assert ("unique" in true, "true" in true) == (True, False)
    assert "unique no" in typed


def test_a_template_that_names_the_field_prints_jsons_word(tmp_path):
    files = showing("'{{ card.v }} {{ not card.v }}'", "cards: d.json") | {"d.json": '[{"v": false}]'}
    assert flowed_texts(built_pages(tmp_path / "g", files)) == ["false yes"]


@pytest.mark.parametrize(("total", "severity"), [("Total,5", "note"), ("Total,9", "warning"), (",5", "warning")])
def test_a_row_that_is_plainly_of_totals_stops_no_strict_build(tmp_path, total, severity):
    result = checked(tmp_path, {"d.csv": f"name,cost\nFox,2\nOwl,3\n{total}"}, strict=True)
    assert result.ok == (severity == "note")
    assert "totals" in (result.notes[0] if result.ok else result.problems[0].message)
    assert printkit.load(tmp_path).components[0].count == 2


@pytest.mark.parametrize(("language", "encoding", "word"), [("cs", "cp1250", "Meč"), ("ru", "cp1251", "Меч")])
def test_an_old_file_is_read_and_edited_in_its_languages_encoding(tmp_path, monkeypatch, language, encoding, word):
    monkeypatch.chdir(tmp_path)
    files = {"game.yaml": f"language: {language}", "deck.yaml": "cards: d.csv"}
    desk = Desk(files | {"d.csv": f"name,v\n{word},WAHR\nb,FALSCH".encode(encoding)})
    assert flowed_texts(built_pages(tmp_path / "game", {}))[0].startswith(word)
    desk.set("b", "name", word * 2)
    assert (tmp_path / "game/d.csv").read_text(encoding) == f"name,v\n{word},WAHR\n{word * 2},FALSCH"
    (field,) = (field for field in desk.view()["fields"] if field["key"] == "v")
    assert (field["type"], field["yesWords"], field["noWords"]) == ("bool", ["WAHR"], ["FALSCH"])


@pytest.mark.parametrize(("cards", "warnings"), [("d.csv", 1), ("[{v: 20.180}, {v: 209}, {v: 1.008}]", 0)])
def test_decimals_beside_a_larger_number_stay_decimals_and_are_in_doubt_only_in_a_sheet(read, cards, warnings):
    reading = read({"d.csv": "name,v\na,20.180\nb,209\nc,1.008"}, deck=f"cards: {cards}\nsort: [v]")
    assert [str(record.peek("v")) for record in reading.game.components[0].records] == ["1.008", "20.180", "209"]
    assert ["could mean" in message for message in reading.messages] == [True] * warnings


@pytest.mark.parametrize(
    ("expression", "value"), [("100% - 25%", 0.75), ("20% + 10% - 0.3", 0), ("7 % 4", 3), ("7%4 + 50%", 3.5)]
)
def test_a_percentage_in_a_sum(read, expression, value):
    assert read(deck="cards: [a]").value(expression) == pytest.approx(value)


@pytest.mark.parametrize(("wanted", "chosen"), [("100%", ["c0"]), ("+1", ["c0", "c1"]), ("$1", [])])
def test_a_sign_in_where_must_match(read, wanted, chosen):
    reading = read({"d.csv": sheet(["100%", "1", "7"])}, deck=f"cards: d.csv\nwhere: {{v: [{wanted}, 7]}}")
    assert reading.value("deck | map(attribute='name')") == [*chosen, "c2"]


def test_a_date_is_compared_only_with_a_date(read):
    reading = read({"d.csv": sheet(["25.12.2023"])}, deck="cards: d.csv\nwhere: card.v > '02.12.2023'")
    assert reading.problem.hint == "write a date as '2024-12-31'"


def test_a_setting_from_the_command_line_follows_the_language(read):
    files = {"game": "language: de\nsettings: {gold: 1.000}", "deck": "cards: [a]"}
    assert read(files, choices={"settings": {"gold": "2.500"}}).value("gold + 0") == 2500


@pytest.mark.parametrize(
    ("kind", "data", "language", "items"),
    [
        ("int", sheet(["1,000; 2,500"]), "en", [1000, 2500]),
        ("int", sheet(["100,200,300"]), "en", [100, 200, 300]),
        ("number", sheet(["1.000; 2,5"], ";"), "de", [1000, 2.5]),
    ],
)
def test_numbers_in_a_list_in_one_cell(read, kind, data, language, items):
    deck = f"fields: {{name: text, v: {{type: list, of: {kind}}}}}\ncards: d.csv"
    assert read({"d.csv": data}, game=f"language: {language}", deck=deck).value("deck[0].v") == items


@pytest.mark.parametrize(("most", "said"), [("50%", "should be at most 50%"), ("50", "which is 5000%")])
def test_a_fields_limit_on_percentages(read, most, said):
    deck = f"fields: {{name: text, v: {{type: number, max: {most}}}}}\ncards: d.csv"
    assert said in read({"d.csv": sheet(["70%"])}, deck=deck).problem.message
