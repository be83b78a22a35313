import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.base.limits import MOST_NESTING, MOST_TEXT_BYTES
from tests.support.source import plain, read

DECK = 'cards:\n  - name: A\n    {}\n    cost: 1\n  - name: "B\'s"\n    cost: 2\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deck.yaml"


@pytest.mark.parametrize("text", ["no", "+1", "010", "1.10", "1:2", "2024-01-01", "~", "null", "a < b & c", "C#", ""])
def test_a_value_stays_as_typed(path, text):
    assert read(path, f"value: {text}").clean == {"value": text}


def test_places_cover_the_text_itself(path):
    node = read(path, 'a: été\nb: "x y"\nc: |\n\n  block\n  more\nd: one\n  two\ne: &n 5\nf: *n\n').node
    places = [tuple(value.place[1:4]) for value in node.values.values()]
    assert places == [(1, 4, 3), (2, 5, 3), (5, 3, 5), (7, 4, 3), (9, 7, 1), (9, 7, 1)]
    assert [key for key, value in node.values.items() if value.quoted] == ["b", "c"]


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("color: #c00", 'color: "#c00"'),
        ("color: #c00  # red", 'color: "#c00"  # red'),
        ("text: Deal 2 #1 hits", 'text: "Deal 2 #1 hits"'),
        ("text: Draw the # of players", 'text: "Draw the # of players"'),
        ("text: Gain a #fire token", 'text: "Gain a #fire token"'),
        ("x: {text: Gain 1, then draw 2, a: 1}", 'x: {text: "Gain 1, then draw 2", a: 1}'),
        ("x: {text: {{ card.name }}, a: 1}", 'x: {text: "{{ card.name }}", a: 1}'),
        ("x: [#c00, #fff]", 'x: ["#c00", "#fff"]'),
        ("x: [a, b", "x: [a, b]"),
        ("x: {a:1}", "x: {a: 1}"),
        *[
            (f"text: {text}", f'text: "{text}"')
            for text in (
                *("{{ x }}", "{{ x }} of {{ y }}", "{T}", "{T}: tap", "**Bold** move", "*Once", "&more stuff"),
                *("!Danger ahead", "[Action] Draw", "Enemy: Djinn", "Choose one:", ">3", "> 3", "-", "?", "'Tis so"),
            )
        ],
        ('text: "Hi," she said', "text: '\"Hi,\" she said'"),
        ("text: 'Don't go'", 'text: "Don\'t go"'),
        ('text: "open', 'text: "open"'),
        ('text: "half”', 'text: "half"'),
        ("text: “Enemy: Djinn”", 'text: "Enemy: Djinn"'),
        ("type: “Fire”", 'type: "Fire"'),
        ("color: “#c00”", 'color: "#c00"'),
        (r'image: "art\new.png"', r"image: 'art\new.png'"),
        (r'image: "art\smoke.png"', r"image: 'art\smoke.png'"),
        ("size:2", "size: 2"),
        ("size = 2", "size: 2"),
        ("size 2", "size: 2"),
    ],
)
def test_a_slip_gets_one_report_that_shows_the_mended_line(path, typed, mended):
    problem = read(path, DECK.format(typed)).problem
    assert problem.line == 3
    assert problem.hint.endswith(": " + mended)
    assert len(read(path, DECK.format(mended)).clean["cards"]) == 2


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("text: Draw  # comment", "Draw"),
        ("text: Draw # 2 was too many", "Draw"),
        ("text: 3 #cheap", "3"),
        ("text:  # none yet", ""),
        ("flavor: “Never again”", "“Never again”"),
        ("text: “Now you don’t.”", "“Now you don’t.”"),
        ("text: one\u2028two", "one\ntwo"),
        (r'text: "one\ntwo"', "one\ntwo"),
        ("text: !!str 5", "5"),
        ("text: 5\xa0kg", "5\xa0kg"),
        ("text: |\n      \xa0\xa0verse #1", "\xa0\xa0verse #1\n"),
        ("text: {a: , b: 1}", {"a": "", "b": "1"}),
    ],
)
def test_ordinary_lines_stay_quiet(path, line, value):
    assert read(path, DECK.format(line)).clean["cards"][0][line.split(":")[0]] == value


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("cards:\n\t- name: A\n\t\tcost: 1\n", 2, '"  - name: A"'),
        ("cards:\n\xa0\xa0- name: A\n\xa0 \xa0 cost:\xa01\n", 2, '"  - name: A"'),
        ("cards:\n  - name: A\n   cost: 1\n", 3, '"    cost: 1"'),
        ("cards:\n  - name: A\n      cost: 1\n", 3, '"    cost: 1"'),
        ("```yaml\ncards:\n  - name: A\n    cost: 1\n```\n", 1, "start with it"),
        ("cards:\n  – name: A\n    cost: 1\n", 2, "- name: A"),
        ("cards:\n  - name: A\n    cost: 1\n    name: B\n", 4, "- name: B"),
    ],
)
def test_slips_of_layout(path, text, line, hint):
    reading = read(path, text)
    assert (reading.problem.line, reading.problem.hint.endswith(hint)) == (line, True)
    assert plain(reading.node) == {"cards": [{"name": "A", "cost": "1"}]}


def test_every_slip_of_a_file_is_found_in_one_run(path):
    reading = read(path, "a: x: y\nb: **z**\nc: \"open\nd: [x] y\ne: #fff\nf: 'it's'\n")
    assert [problem.line for problem in reading.problems] == [1, 2, 3, 4, 5, 6]
    assert list(plain(reading.node).values()) == ["x: y", "**z**", "open", "[x] y", "#fff", "it's"]
    assert reading.node.values["b"].place.column == 4


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\n---\nb: 2\n", 2, "second document"),
        ('a: "one\nb: two"\n', 1, "not closed until line 2"),
        ("- one\n  - two\n", 2, "joins the text above"),
        ("a: 1\nb: !!python/object/apply:os.getcwd []\n", 2, '"!"'),
        ("a: &a [*a]\n", 1, "nothing complete"),
        ("a:\n  <<: text\n", 2, "group of keys"),
        ("a:\n  <<: *absent\n", 2, "&absent"),
    ],
)
def test_other_misreadings(path, text, line, cause):
    problem = read(path, text).problem
    assert (problem.line, cause in problem.message) == (line, True)


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n"])
def test_an_empty_file_is_an_empty_table(path, text):
    assert read(path, text).clean == {}


def test_anchors_and_merge_keys(path):
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  x: 3\n  <<: [*a, *b]\nd: *b\n---\n"
    values = read(path, text).clean
    assert (values["c"], values["d"]) == ({"x": "3", "y": "1", "z": "2"}, {"y": "2", "z": "2"})


def test_nesting_up_to_the_limit_is_read(path):
    assert read(path, "[" * MOST_NESTING + "]" * MOST_NESTING).clean


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "#" * (MOST_TEXT_BYTES + 1), "32 MB"),
        (lambda: "[" * 100_000, "nested more than 64"),
        (lambda: "- &n0 [x]\n" + "".join(f"- &n{n + 1} [*n{n}]\n" for n in range(70)), "nested more than 64"),
        (lambda: "- &n0 [x]\n" + "".join(f"- &n{n + 1} [*n{n}, *n{n}]\n" for n in range(40)), "1,000,000 values"),
        (lambda: "- &a " + "x" * 100_000 + "\n- *a" * 400, "characters"),
        (lambda: "{" + "a: 1, " * 20_000 + "}", "too many problems"),
    ],
)
def test_limits(path, make, cause):
    reading = read(path, make())
    assert reading.node is None
    assert any(cause in problem.message for problem in reading.problems)


PIECES = [*"\n\t\xa0\u2028\"'“”#:,-*&!?|>[]{}\\% ", ": ", "\n  ", "- ", "---\n", "<<: ", "&a ", "*a", "{{", "\n\n"]
SAMPLE = DECK.format("x: &a {b: [1, 2], c: 'd'}\n    y: |\n      text\n    <<: *a")


@pytest.mark.bomb
@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 3), st.sampled_from(PIECES)), max_size=5))
def test_any_damage_gives_nodes_or_a_located_error(tmp_path_factory, edits):
    text = SAMPLE
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    reading = read(tmp_path_factory.getbasetemp() / "damaged.yaml", text)
    assert reading.node is not None or any(problem.severity == "error" for problem in reading.problems)
    assert all(1 <= problem.line <= text.count("\n") + 1 for problem in reading.problems)
