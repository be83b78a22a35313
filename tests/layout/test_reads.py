"""A card's layout is a function: it gives its frame, its problems and what it read, whatever was laid out before."""

from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit.base.passes import settle
from printkit.base.problems import Fault
from printkit.base.reads import DrawnIcon
from printkit.layout.cards.sides import CardLayout
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.resources import Resources
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from tests.support.games import write_files

FILES = {
    "deck.yaml": """
        template: mine
        fields: {name: text, text: rich, art: {type: image, optional: true}, home: {type: ref, to: lands}}
        cards:
          - {name: Fox, text: Quick <wolf-head>, home: Wood}
          - {name: Owl, text: Wise <no-such-icon>, home: Wood, art: owl.png}
          - {name: Elk, text: Tall <wolf-head>, home: Wood, art: owl.png}
        """,
    "lands.yaml": "rows: [Wood]",
    "templates/mine.yaml": """
        front:
          padding: 6mm
          column:
            - {icon: compass, size: 5mm}
            - {use: title}
            - text: "{{ card.text }} of {{ card.home }}"
            - {image: "{{ card.art }}", height: 10mm, width: 10mm}
        """,
    "templates/title.yaml": "box: {text: '{{ card.name }}'}",
}


@pytest.fixture
def game(tmp_path):
    Image.new("RGB", (200, 200)).save(write_files(tmp_path, FILES) / "owl.png")
    return tmp_path


def fronts(game, indexes):
    reading = read(Request(game))
    deck = reading.chosen[0]
    layout = CardLayout(Resources(reading.game, reading.game.context), deck, 9, 9, {})
    return [layout.front(deck.records[index], {}) for index in indexes]


@pytest.mark.parametrize("index", range(3))
def test_a_card_alone_gives_what_it_does_after_the_others(game, index):
    alone, after = fronts(game, [index])[0], fronts(game, [0, 1, 2, index])[-1]
    assert Fingerprints().of(alone.value.frame) == Fingerprints().of(after.value.frame)
    assert (alone.problems, alone.reads, alone.remarks) == (after.problems, after.reads, after.remarks)


def test_a_card_says_what_it_read_and_what_was_wrong(game):
    fox, owl, elk = fronts(game, range(3))
    read_by_elk = {(one.kind, one.field or Path(one.name).name) for one in elk.reads}
    assert read_by_elk >= {("field", "text"), ("component", "lands")}
    assert DrawnIcon.among(elk.remarks) == ["compass", "wolf-head"]
    assert {name for kind, name in read_by_elk if kind == "file"} == {"mine.yaml", "title.yaml", "owl.png"}
    assert not any(one.name.endswith("owl.png") for one in fox.reads)
    assert [[problem.line for problem in card.problems] for card in (fox, owl, elk)] == [[], [5], []]


def test_what_a_frame_holds_is_traced_to_its_template_and_its_content(game):
    frame = fronts(game, [2])[0].value.frame
    owners = dict.fromkeys(frame.owners())
    traced = [(one.kind, Path(one.template.file.name).name, one.template.line, one.content) for one in owners]
    assert [(*rest, content and content.line) for *rest, content in traced] == [
        ("icon", "mine.yaml", 4, None),
        ("text", "title.yaml", 1, 6),
        ("text", "mine.yaml", 6, 6),
        ("image", "mine.yaml", 7, 6),
    ]


def test_moving_the_lines_of_a_file_reprints_nothing(game, tmp_path):
    write_files(game, {"deck.yaml": FILES["deck.yaml"].replace("<no-such-icon>", "")})
    before = Fingerprints().of(fronts(game, [0])[0].value.frame)
    for name in ("deck.yaml", "templates/mine.yaml"):
        (game / name).write_text("# A comment.\n\n" + (game / name).read_text())
    assert Fingerprints().of(fronts(game, [0])[0].value.frame) == before
    assert printkit.check(game, "deck").ok


def test_a_value_that_is_known_late_settles_or_is_refused():
    assert settle(0, lambda guess: (f"laid with {guess}", min(guess + 1, 3)), "the pages") == "laid with 3"
    with pytest.raises(Fault, match="the pages still changed after 8 tries"):
        settle(0, lambda guess: ("", 1 - guess), "the pages")
