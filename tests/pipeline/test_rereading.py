"""What the preview keeps from one reading to the next changes nothing but the time."""

import itertools
import os
import random
import shutil
import zipfile
from functools import partial
from pathlib import Path

import openpyxl
import polib
import pytest
from PIL import Image

from printkit.base.folders import ASSETS
from printkit.base.frames import Group
from printkit.base.reads import DrawnIcon
from printkit.content.editions.edition import MetText
from printkit.content.fields.resolve import Resolver
from printkit.content.richtext.paragraphs import spans_in
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Deck
from printkit.pipeline.request import Request
from printkit.pipeline.rereading import Rereader
from printkit.pipeline.signatures import places_in, signature
from printkit.pipeline.stages import lay_out
from tests.support.games import run, write_files

LONG = "On and on. " * 12
FILES = {
    "game.yaml": """
        title: Wilds
        components: [beasts, coins, aids, rules, tally, gems, odds, ships]
        players: {min: 2, default: 3, max: 5}
        settings: {bonus: 1, motto: Go wild}
        theme:
          fonts: {body: own.ttf}
          colors: {accent: navy}
          icons: {mark: mark.svg}
          symbols: {"[x]": <coin>, "[d]": Draw}
          styles: {loud: {color: maroon}}
          keywords: {loud: [Wise]}
        """,
    "beasts.yaml": """
        template: beast
        with: {tag: Wild}
        back: Beast
        fields:
          name: text
          text: {type: rich, default: Plain.}
          cost: {type: int, default: 1}
          home: {type: ref, to: lands, optional: true}
          dues: {type: map, keys: {type: ref, to: beasts}, of: int, optional: true}
          art: {type: image, optional: true}
          shows: {type: text, optional: true}
          tint: {type: color, default: ink}
        cards:
          - {name: Fox, text: "Quick [x]", home: Wood, cost: 2}
          - name: Owl
            text: Wise <mark>
            art: owl.png
          # twins
          - {name: Elk, shows: number}
          - {name: Elk, shows: number}
          - {name: Bat, shows: total, cost: 4}
          - {name: Eel, shows: copy, copies: 2}
          - {name: Ram, dues: {Fox: 1}}
          - {name: Pale, tint: "#f4f4f4"}
          - {name: Blur, art: small.png}
          - {name: Yak, template: other, back: Yak}
          - {name: Hen, shows: land}
        rules: [{same_back: true, where: card.name != 'Yak'}]
        """,
    "lands.yaml": "rows:\n  - {name: Wood, trees: 3}\n  - {name: Moor, trees: -1}\n",
    "coins.yaml": "fields: {name: text, value: {compute: lands | total('trees')}}\ntokens: coins.csv\n",
    "coins.csv": "name\nGold\nTin\n",
    "gems.yaml": "template: chip\ntheme: {colors: {accent: teal}}\ncards: gems.json\n",
    "gems.json": """
        [{"name": "Opal", "text": "Pale [d]", "shape": "wolf-head"},
         {"name": "Jet", "text": "Dark", "shape": "wolf-head"},
         {"text": "Nameless"}]
        """,
    "odds.yaml": "template: chip\ncards: odds.xlsx\n",
    "ships.yaml": "template: chip\ncards: ships.ods\n",
    "templates/chip.yaml": """
        theme: {colors: {dark: black}}
        front:
          padding: 6mm
          column:
            - {text: "{{ card.name }}: {{ card.text }}", color: accent}
            - {text: "{{ motto }}, {{ 'friend' }}", color: dark}
            - {text: Likely, if: card.chance is defined and card.chance > 25}
            - {shape: "{{ card.shape | default('circle') }}", size: 5mm, background: ink}
        """,
    "aids.yaml": "size: mini\ntemplate: aid\ncards: [Anatomy]\n",
    "rules.yaml": "template: plain\nsections: rules.md\nsize: a6\n",
    "templates/plain.yaml": "body: {for: section in sections, use: section, with: {section: '{{ section }}'}}",
    "rules.md": "# Rules\n\nWoods have {{ lands[0].trees }} trees.\n\n![An owl](card:beasts/Owl)\n",
    "tally.yaml": "template: plain\ncopies: players\nsections:\n  - {heading: Tally, text: 'Score [x]'}\n",
    "templates/beast.yaml": """
        params: {tag: null}
        front:
          padding: 6mm
          column:
            - {use: title}
            - {text: "{{ card.text }}", height: 12mm, size: 11pt, shrink_to: 6pt, shrink_together: true}
            - {text: "{{ tag }} {{ card.cost + bonus }} of {{ players }}", color: accent}
            - {text: "{{ card.home.trees }} trees", if: card.home}
            - {text: "{{ (card.dues | first).cost }}", if: card.dues}
            - {image: "{{ card.art }}", if: card.art, height: 10mm, width: 10mm}
            - {text: "{{ number }}", if: card.shows == 'number'}
            - {text: "{{ copy.number }}", if: card.shows == 'copy'}
            - {text: "{{ cards | sum(attribute='cost') }}", if: card.shows == 'total'}
            - {text: "{{ lands | first }}", if: card.shows == 'land'}
        """,
    "templates/title.yaml": "box: {text: '{{ card.name }}', size: 12pt, color: '{{ card.tint }}'}",
    "templates/other.yaml": "front: {padding: 7mm, text: '{{ card.name }} alone'}",
    "templates/aid.yaml": "front: {padding: 5mm, image: 'card:beasts/Owl#name,text'}",
    "mark.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="8" height="8"/></svg>',
}
# Each is made one way or the other, whichever way the file allows.
SWAPS = [
    *(("beasts.yaml", *pair) for pair in [
        ("Quick", "Slow"), ("Quick", LONG), ("Wise", LONG * 9), ("Wise", "<nothing>"), ("cost: 2", "cost: 7"),
        ("cost: 4", "cost: x"), ("home: Wood", "home: Moor"), ("name: Ram", "name: Ewe"), ("copies: 2", "copies: 3"),
        ("cards:\n", "cards:\n  - {name: New}\n"), ("  # twins\n", "  # twins\n  - name: Kid\n\n"),
        ("template: beast", "# a line more\ntemplate: beast"), ("Plain.", "Dull."), ("tag: Wild", "tag: Tame"),
        ("back: Beast", "back: Brute"), ("fields:", "size: bridge\nfields:"), ("    art:", "   art:"),
        ("{name: Pale,", "{name: Pale, tnit: 1,"), ("owl.png", "OWL2.png"),
    ]),
    ("lands.yaml", "trees: 3", "trees: 9"), ("lands.yaml", "trees: -1", "trees: -2"), ("lands.yaml", "Wood", "WOOD"),
    ("coins.csv", "Tin", "Lead\nZinc"), ("rules.md", "Woods", "**Groves**"), ("tally.yaml", "Score", "Count"),
    ("templates/beast.yaml", "padding: 6mm", "padding: 8mm"), ("templates/beast.yaml", "front:", "# a line\nfront:"),
    ("templates/title.yaml", "12pt", "15pt"), ("templates/other.yaml", "alone", "{{ nothing }}"),
    ("mark.svg", 'width="8"', 'width="3"'), ("templates/beast.yaml", "}} trees", "}} oaks"),
    ("gems.json", "Pale", "Milky"), ("gems.json", '"wolf-head"', '"compass"'),
    ("gems.json", "[{", '[{"text": "X"},\n{'),
    ("gems.yaml", "teal", "olive"), ("templates/chip.yaml", "dark: black", "dark: navy"),
    ("templates/chip.yaml", "friend", "foe"), ("rules.md", "# Rules\n", "# Rules\n\n## Start\n"),
    *(("game.yaml", *pair) for pair in [
        ("bonus: 1", "bonus: 2"), ("default: 3", "default: 4"), ("navy", "maroon"), ("<coin>", "<star>"),
        ("body: own.ttf", "body: Cinzel"), ("title: Wilds", "title: Woods"), ("players:", "language: fr\nplayers:"),
        ("Go wild", "Be calm"), ("mark: mark.svg", "mark: anchor"), ("[Wise]", "[Quick]"), ("Draw", "Take"),
    ]),
]  # fmt: skip
PO = "translations/de.po"
PO_SWAPS = [
    (PO, *pair) for pair in [
        ("DE Quick", "Flink"), ("DE Wise", LONG * 9), ("DE Wise <mark>", "Weise"), ("DE Fox", "<nothing>"),
        ("DE Plain.", "Schlicht."), ("DE friend", "Freund"), ("DE Likely", "Wohl"), ("DE Go wild", "Los"),
        ("DE Draw", "Ziehe"), ('"DE Wise"', '"DE Wise;DE Quick"'), ("DE Wood", "Wald"), ("DE Woods", "Wälder"),
        ("DE Nameless", "Namenlos"), ("DE Wild", "Frei"), ("DE Beast", "Tier"), ("DE Score", "Punkte"),
        ('msgstr "DE Owl"', 'msgstr ""\n"Eule"'), ('msgstr "DE Pale"', 'msgstr "" '), ('"DE Jet"', '"DE Jet" x'),
        ('msgctxt "beasts/Hen/name"', '#, fuzzy\nmsgctxt "beasts/Hen/name"'), ("(n != 1)", "(n > 1)"),
    ]
]  # fmt: skip
FONTS = [ASSETS / "fonts" / "fira-sans" / name for name in ("regular.ttf", "bold.ttf")]
OWN_BACK = "params: {text: null}\nback: {padding: 9mm, text: 'Our {{ text }}'}"
WARNED = ["Pale", "Blur", "Flood", "Drought"]  # whose warnings might point into a PO file
_TIMES = itertools.count(10**9)


def write_xlsx(path, chance):
    book = openpyxl.Workbook()
    for row in (["name", "text", "chance"], ["Flood", "Wet", chance], ["Drought", "Dry", 0.5]):
        book.active.append(row)
        book.active.cell(book.active.max_row, 3).number_format = "0%"
    book.save(path)


def write_ods(path, name):
    rows = ""
    for row in (("name", "text"), (name, "Small"), ("Barge", "Slow")):
        cells = (f'<t:table-cell o:value-type="string"><x:p>{words}</x:p></t:table-cell>' for words in row)
        rows += f"<t:table-row>{''.join(cells)}</t:table-row>"
    spaces = {"o": "office", "t": "table", "x": "text"}
    named = " ".join(
        f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"' for key, space in spaces.items()
    )
    sheet = f'<o:body><o:spreadsheet><t:table t:name="Ships">{rows}</t:table></o:spreadsheet></o:body>'
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("content.xml", f"<o:document-content {named}>{sheet}</o:document-content>")


def add_edition(game):
    assert run("translate", game, "de").exit_code == 0
    po = polib.pofile(str(game / PO), wrapwidth=0)
    for entry in po:
        entry.msgstr = f"DE {entry.msgid}"
    po.save()
    os.utime(game / PO, (next(_TIMES),) * 2)


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path / "here", {"notes.txt": ""}))  # where settings and templates may be put
    tmp_path = write_files(tmp_path / "game", FILES)
    write_xlsx(tmp_path / "odds.xlsx", 0.3)
    write_ods(tmp_path / "ships.ods", "Sloop")
    Image.new("RGB", (200, 200)).save(tmp_path / "owl.png")
    Image.new("RGB", (20, 20)).save(tmp_path / "small.png")
    shutil.copyfile(FONTS[0], tmp_path / "own.ttf")
    for path in tmp_path.rglob("*"):
        os.utime(path, (next(_TIMES),) * 2)
    return tmp_path


def swap(game, name, one, other):
    text = (game / name).read_text("utf-8")
    (game / name).write_text(text.replace(other, one, 1) if other in text else text.replace(one, other, 1), "utf-8")


def toggle(path, write):
    path.unlink() if path.exists() else write(path)


def other_edits(game, chance):
    def paint(path):
        Image.new("RGB", (200, chance.randrange(100, 300)), chance.randrange(2**24)).save(path)

    return [
        lambda: paint(game / "owl.png"),
        lambda: paint(game / "small.png"),
        lambda: toggle(game / "owl2.png", paint),
        lambda: shutil.copyfile(FONTS[(game / "own.ttf").read_bytes() == FONTS[0].read_bytes()], game / "own.ttf"),
        lambda: toggle(game / "templates" / "token.yaml", lambda path: path.write_text("front: {icon: star}")),
        lambda: write_xlsx(game / "odds.xlsx", chance.random()),
        lambda: write_ods(game / "ships.ods", chance.choice(["Yawl", "Ketch", "Brig"])),
        lambda: toggle(Path("printkit-settings.yaml"), lambda path: path.write_text("paper: a5")),
        lambda: toggle(Path("templates/back.yaml"), lambda path: write_files(Path(), {str(path): OWN_BACK})),
    ]


def traces(frame):
    for trace in frame.traces:
        yield [place and (place.file.name, *place[1:]) for place in (trace.template, trace.content)]
    for item in frame.items:
        if isinstance(item, Group) and not item.frame.role:
            yield from traces(item.frame)


def pieces_of(laid):
    return [piece for part in laid.kit.components if isinstance(part, Deck) for piece in part.pieces]


def told(remarks):
    """Without the texts that were met, which only a reading that keeps its work remarks on."""
    return [remark for remark in remarks if not isinstance(remark, MetText)]


def placed_values(laid):
    """Every value of every record, with the lines that it and its words would be reported at."""
    game = laid.reading.game
    values = [sorted(record.values.items()) for part in (*game.components, *game.data) for record in part.records]
    return signature(values), list(places_in(values)), [list(places_in(span)) for span in spans_of(values)]


def spans_of(value):
    if isinstance(value, list | tuple):
        return [span for item in value for span in spans_of(item)]
    return spans_in(getattr(value, "paragraphs", ()))


def outcome(laid, seed):
    looks, problems, traced = Fingerprints(), laid.reading.problems, laid.layout.resources.traced
    pieces = pieces_of(laid)
    documents = [part for part in laid.kit.components if not isinstance(part, Deck)]
    sample = random.Random(seed).sample(pieces, min(3, len(pieces)))
    met = laid.reading.game.edition.places
    return {
        "problems": [*problems.in_file_order(), *problems.notes()],
        "subjects": {problem: set(problem.subjects) for problem in problems.unfolded()},
        "cards": [(it.name, it.translated_name, it.copies, it.place[1:], it.problems, it.overflows) for it in pieces],
        "records": [(piece.reads, list(map(told, piece.remarks))) for piece in pieces],
        "looks": [(piece.name, looks.of(piece.front), piece.back and looks.of(piece.back)) for piece in pieces],
        "traces": [list(traces(traced(piece.front))) for piece in sample],
        "pages": [(part.copies, part.problems, [looks.of(page) for page in part.pages]) for part in documents],
        "kit": (laid.kit.title, laid.kit.credits, laid.kit.headcount, [part.title for part in laid.kit.components]),
        "texts met": [(message, list(places_in(place))) for message, place in met.items()],
        "values": placed_values(laid),
    }


@pytest.mark.parametrize("lang", [None, "de"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("PRINTKIT_SEEDS", "1"))))
def test_after_any_edit_the_result_is_that_of_a_first_reading(game, seed, lang):
    chance, request = random.Random(f"{seed} {lang}"), Request(game, lang=lang)
    edits = [*(partial(swap, game, *change) for change in SWAPS), *other_edits(game, chance)]
    if lang:
        add_edition(game)
        edits = [*chance.sample(edits, 25), *(partial(swap, game, *change) for change in PO_SWAPS)]
    reader = Rereader(request)
    again = reader.lay_out()
    assert not again.reading.problems.has_errors
    reused = 0
    for step, edit in enumerate(chance.sample(edits, len(edits))):
        before = {piece.front for piece in pieces_of(again)}
        edit()
        again, first = reader.lay_out(), lay_out(request)
        expected = outcome(first, step)
        for part, found in outcome(again, step).items():
            assert found == expected[part], (part, edit)
        assert first.reading.files.read <= again.reading.files.read
        reused += sum(piece.front in before for piece in pieces_of(again))
        if first.reading.problems.has_errors or chance.random() < 0.2:
            edit()
    assert reused > 5 * len(edits)  # of about twenty cards, though many of the edits bear on them all


def laid_out_again(reader, edit):
    def fronts():
        parts = reader.lay_out().kit.components
        pages = {part.pages[0]: part.name for part in parts if not isinstance(part, Deck)}
        return {piece.front: piece.name for part in parts if isinstance(part, Deck) for piece in part.pieces} | pages

    before = fronts()
    edit()
    return [name for front, name in fronts().items() if front not in before]


@pytest.mark.parametrize(
    ("edit", "again"),
    [
        (("beasts.yaml", "Plain.}", "Plain.} "), ["Pale", "Blur"]),
        (("beasts.yaml", "Quick", "Slow"), ["Fox", "Bat", "Ram", "Anatomy"]),
        (("beasts.yaml", "shows: land", "shows: land, copies: 1"), ["Hen"]),
        (("lands.yaml", "trees: 3", "trees: 9"), ["Fox", "Gold", "Tin", "rules"]),
        (("coins.csv", "Tin", "Lead"), ["Lead"]),
        (("tally.yaml", "Score", "Count"), ["tally"]),
        (("templates/other.yaml", "alone", "apart"), ["Yak"]),
        (("mark.svg", 'width="8"', 'width="3"'), ["Owl", "Anatomy", "rules"]),
    ],
)
def test_only_the_cards_whose_reads_changed_are_laid_out_again(game, edit, again):
    assert laid_out_again(Rereader(Request(game)), partial(swap, game, *edit)) == again


@pytest.mark.parametrize(
    ("edit", "again"),
    [
        (("gems.json", "Dark", "Black"), ["Jet"]),
        ((PO, "DE Dark", "Dunkel"), ["Jet", *WARNED]),
        ((PO, "DE Score", "Punkte"), ["tally", *WARNED]),
    ],
)
def test_an_edition_keeps_its_cards_too(game, edit, again):
    add_edition(game)
    assert sorted(laid_out_again(Rereader(Request(game, lang="de")), partial(swap, game, *edit))) == sorted(again)


MOVING = {
    "deck.yaml": """
        fields:
          name: text
          shout: {compute: "'Hail, ' ~ card.name"}
          text: {type: rich, default: Plain.}
          kind: {type: choice, of: [Beast, Bird]}
          tags: {type: list, optional: true}
          stats: {type: map, optional: true}
          reach: {optional: true}
        cards:
          - {name: Fox, text: Quick, kind: Beast}
          - name: Owl
            text: ["**Wise**", Old]
            kind: Bird
            tags: [Night, Wood]
            stats: {wit: 3, flies: yes}
            reach: Far
            copies: 2
          - {name: Elk, kind: Beast, reach: 15}
        """,
    "game.yaml": "title: Moving",
}


@pytest.mark.parametrize("is_computed", [True, False])
@pytest.mark.parametrize("lang", [None, "de"])
def test_values_below_an_added_line_are_moved_and_not_converted_again(tmp_path, monkeypatch, lang, is_computed):
    game = write_files(tmp_path, MOVING)
    if not is_computed:
        swap(game, "deck.yaml", """{compute: "'Hail, ' ~ card.name"}""", "{type: int, optional: true}")
    add_edition(game)
    request = Request(game, lang=lang)
    reader = Rereader(request)
    assert not reader.lay_out().reading.problems.has_errors
    converted = []
    convert = Resolver.__call__

    def watched(resolver, record, key):
        converted.append((record.number, key))
        return convert(resolver, record, key)

    monkeypatch.setattr(Resolver, "__call__", watched)
    edits = [("deck.yaml", "Quick, kind", "Quick,\n     kind"), (PO, '"DE Fox"', '""\n"Fuchs"')]
    for edit in edits * 2:
        swap(game, *edit)
        converted.clear()
        again = reader.lay_out()
        assert {number for number, key in converted if key != "shout"} <= {1}
        assert outcome(again, 0) == outcome(lay_out(request), 0)


def test_a_nameless_card_that_is_sorted_to_another_number_takes_that_numbers_translation(tmp_path):
    deck = "sort: cost\ncards:\n  - {text: Go, cost: 3}\n  - {text: Stop, cost: 2}\n  - {text: Go, cost: 4}\n"
    deck += "  - {text: Turn, cost: 8}\n  - {text: Wait, cost: 9}\n"
    game = write_files(tmp_path, {"deck.yaml": deck, "game.yaml": "title: Signs"})
    add_edition(game)
    swap(game, PO, 'deck/3/text"\nmsgid "Go"\nmsgstr "DE Go"', 'deck/3/text"\nmsgid "Go"\nmsgstr "Los"')
    reader = Rereader(Request(game, lang="de"))
    reader.lay_out()
    swap(game, "deck.yaml", "cost: 9", "cost: 1")
    assert outcome(reader.lay_out(), 0) == outcome(lay_out(Request(game, lang="de")), 0)


def test_a_cards_texts_are_listed_in_the_order_of_its_fields(tmp_path):
    fields = """fields: {name: text, shout: {compute: "'Hail'"}, kind: {type: choice, of: [Beast]}}"""
    files = {"deck.yaml": f"{fields}\ncards: [{{name: Fox, kind: Beast}}]", "game.yaml": "title: Signs"}
    add_edition(write_files(tmp_path, files))
    listed = [entry.msgid for entry in polib.pofile(str(tmp_path / PO))]
    assert listed.index("Hail") < listed.index("Beast")


def test_a_translation_that_was_sound_is_checked_again_when_it_changes(tmp_path):
    deck = "cards:\n  - {name: Fox, text: Draw 2}\n  - {name: Owl, text: Draw 2}\n  - {name: Elk}\n"
    game = write_files(tmp_path, {"deck.yaml": deck, "game.yaml": "title: Signs"})
    add_edition(game)
    swap(game, PO, 'Owl/text"\nmsgid "Draw 2"\nmsgstr "DE Draw 2"', 'Owl/text"\nmsgid "Draw 2"\nmsgstr ""')
    reader = Rereader(Request(game, lang="de"))

    def warnings():
        return [problem.message for problem in reader.lay_out().reading.problems.in_file_order()]

    assert warnings() == []
    swap(game, PO, "DE Draw 2", "Ziehe 3")
    assert warnings() == warnings() == ["this translation loses the number 2 and adds the number 3"]
    swap(game, PO, '"Ziehe 3"', '""  ')
    assert "has 2 missing translations" in warnings()[0]


@pytest.mark.parametrize("deck", ["back: Wild\ncards:\n  - Fox\n", "cards:\n  - {name: Fox, back: Wild}\n"])
def test_a_backs_missing_translation_is_told_at_the_line_that_it_has_moved_to(tmp_path, deck):
    game = write_files(tmp_path, {"deck.yaml": deck.replace("Wild", "none"), "game.yaml": "title: Signs"})
    add_edition(game)
    reader = Rereader(Request(game, lang="de"))
    lines = []
    for comments in ("", "# one\n# two\n"):
        (game / "deck.yaml").write_text(comments + deck)
        (warning,) = reader.lay_out().reading.problems.in_file_order()
        assert "Wild" in warning.excerpt
        lines.append(warning.line)
    assert lines[1] == lines[0] + 2


def test_only_a_file_that_does_not_parse_counts_as_broken(game):
    reader = Rereader(Request(game))
    swap(game, "beasts.yaml", "cost: 4", "cost: x")
    swap(game, "lands.yaml", "trees: 3}", "trees: [3")
    for _ in range(2):
        assert [Path(name).name for name in reader.lay_out().reading.problems.broken_files] == ["lands.yaml"]


def test_an_artist_is_credited_for_each_card_whose_shape_is_an_icon(game):
    opal, jet, _ = (piece for piece in pieces_of(lay_out(Request(game, ["gems"]))))
    assert DrawnIcon.among(opal.remarks[0]) == DrawnIcon.among(jet.remarks[0]) == ["wolf-head"]
