"""The orders and forms here are those that ICU gives."""

import random

import pytest

from printkit.base.collation import collator_for
from printkit.base.languages import parse_language
from tests.support.content import read_path
from tests.support.games import built_pages, fresh_process, write_files
from tests.support.pdf import flowed_texts

CZECH = "Cesta Čaroděj Hrad Chata Sýr Šavle"
COUNTED = 'front: {padding: 8mm, text: "{{ card.n }} {{ plural(card.n, FORMS) }}"}'


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("en", "2 10 Æther Ähre Čaroděj Cesta Chata Łódź Lynx Room2 room3 Room10 Zebra Ωμέγα Яма"),
        ("cs", CZECH),
        ("da", "Abe Zebra Æble Øl Aarhus Ås"),
        ("de", "Ahorn Ähre Straße Strasser Zug"),
        ("es", "Chile Cuna Nube Ñandú Oso"),
        ("et", "Saar Zoo Tuli Õun Äke"),
        ("fr", "cote coté côte côté"),
        ("fr-CA", "cote côte coté côté"),
        ("hu", "Cukor Csak Ozora Ökör Szabó Tó"),
        ("lt", "Yla Ilgas Jonas"),
        ("ru", "Ёж Ель Иней Йод Яма Apple"),
        ("sr-Latn", "Luk Ljubav Noć Njiva"),
        ("sv-FI", "Zon Ål Älg Öl"),
        ("th", "กา เกาะ ขา"),
        ("tr", "Hız Irmak ışık İnci iz"),
        ("zh", "白 龙 山"),
        ("zh-TW", "山 白 龍"),
        ("qya", "Ähre Zug"),
    ],
)
def test_words_go_in_their_languages_order(language, order):
    words = order.split()
    random.Random(1).shuffle(words)
    assert sorted(words, key=collator_for(parse_language(language)).weigh) == order.split()


def test_a_deck_a_table_and_the_filter_have_one_order(tmp_path):
    names = "[Šavle, Sýr, Chata, Hrad, Čaroděj, Cesta]"
    files = {
        "game.yaml": "language: cs\ncomponents: [cards, list, all]",
        "cards.yaml": f"sort: name\ncards: {names}",
        "list.yaml": f"sort: name\nrows: {names}",
        "all.yaml": f"template: all\ncards: [{{wares: {names}}}]",
        "templates/all.yaml": "front: {padding: 8mm, text: \"{{ card.wares | sort | join(' ') }}\"}",
    }
    folder = built_pages(tmp_path / "game", files, target="home", backs=False).parent
    for name in ("cards", "list", "all"):
        assert CZECH in flowed_texts(folder / f"{name}.pdf")[0]
    assert read_path(tmp_path / "game").words("all[0].wares | sort | join(' ')") == CZECH


@pytest.mark.parametrize(
    ("expression", "order"),
    [
        ("['Room 10', 'Éclair', 'room 2', 'Fig', 9] | sort", "9, Éclair, Fig, room 2, Room 10"),
        ("cards | sort(attribute='kind,name')", "Ant, Cat, Bat, Owl"),
        ("cards | sort(attribute='kind', reverse=true)", "Bat, Cat, Ant, Owl"),
        ("cards | sort(reverse=true)", "Ant, Bat, Owl, Cat"),
        ("[['b', 10], ['b', 9], ['a', 11]] | sort | map('last')", "11, 9, 10"),
        ("['b', 'a', 'C'] | sort(case_sensitive=true)", "C, a, b"),
    ],
)
def test_the_filter_in_english(tmp_path, expression, order):
    deck = "cards: [{name: Cat, kind: beast}, {name: Owl}, {name: Bat, kind: Flier}, {name: Ant, kind: Beast}]"
    assert read_path(write_files(tmp_path, {"cards.yaml": deck})).words(expression) == order


def test_an_editions_table_keeps_the_order_of_choices_and_its_empty_values_last(game):
    table = """
        sort: [rank, -name]
        fields: {name: text, rank: {type: choice, of: [Low, High], optional: yes}}
        rows: [{name: Elm}, {name: Ash, rank: High}, {name: Apple, rank: Low}, {name: Pear, rank: Low}]
    """
    words = {"Apple": "Äpple", "Pear": "Päron", "Ash": "Ask", "Elm": "Alm", "Low": "Låg", "High": "Hög"}
    trees = game({"game.yaml": "components: [list]", "list.yaml": table}, "sv").update().fill(words)
    assert "Äpple Låg Päron Låg Ask Hög Alm" in trees.pages(target="home", strict=False)[-1]


@pytest.mark.parametrize(("keys", "loads"), [("", "0"), ("sort: cost", "0"), ("sort: name", "1")])
def test_the_weights_load_only_when_words_are_sorted(tmp_path, keys, loads):
    write_files(tmp_path, {"cards.yaml": keys + "\ncards: [{name: B, cost: 2}, {name: A, cost: 1}]"})
    program = (
        "import sys, printkit; from printkit.base.collation import collator_for\n"
        "print(printkit.check(sys.argv[1]).ok, collator_for.cache_info().misses)"
    )
    assert fresh_process("-c", program, str(tmp_path)).stdout.split() == ["True", loads]


def counted(language, forms, printed):
    numbers = ", ".join(f"{{n: {phrase.split()[0]}}}" for phrase in printed)
    return {
        "game.yaml": f"language: {language}",
        "cards.yaml": f"template: counted\ncards: [{numbers}]",
        "templates/counted.yaml": COUNTED.replace("FORMS", ", ".join(map(repr, forms.split()))),
    }


@pytest.mark.parametrize(
    ("language", "forms", "printed"),
    [
        ("en", "point points", ["1 point", "-1 point", "0 points", "1.5 points", "1.0 points"]),
        ("fr", "point points", ["0 point", "1.5 point", "2 points", "2.5 points", "1000000 points"]),
        ("pt-PT", "ponto pontos", ["0 pontos", "1 ponto", "1.5 pontos"]),
        ("lv", "punktu punkts punkti", ["0 punktu", "1 punkts", "2 punkti", "11 punktu", "0.1 punkts", "1.5 punkti"]),
        ("lv", "punkts punkti", ["1 punkts", "2 punkti", "21 punkts"]),
        ("cs", "bod body bodů", ["1 bod", "2 body", "5 bodů", "1.5 bodů"]),
        ("cs", "bod body bodu bodů", ["1 bod", "2 body", "5 bodů", "1.5 bodu"]),
        ("pl", "punkt punkty punktów punktu", ["22 punkty", "5 punktów", "1.5 punktu"]),
        ("la", "punctum puncta", ["1 punctum", "2 puncta"]),
    ],
)
def test_a_number_takes_cldrs_form(tmp_path, language, forms, printed):
    assert flowed_texts(built_pages(tmp_path / "game", counted(language, forms, printed), backs=False)) == printed


@pytest.mark.parametrize(
    ("language", "rule", "forms", "printed"),
    [
        ("fr", "2; plural=n > 1", "point points", ["1.5 point", "2.5 points"]),
        ("fr", "2; plural=n != 1", "point points", ["0 points", "1 point"]),
        ("lv", "3; plural=n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2", "a b c", ["1 a", "2 b", "0 c", "1.5 b"]),
        ("cs", "4; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : n%1 != 0 ? 2 : 3", "a b c d", ["2 b", "1.5 c", "5 d"]),
        ("cs", "3; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 2", "a b c", ["2 b", "1.5 c", "5 c"]),
    ],
)
def test_a_po_files_header_decides_its_slots(game, language, rule, forms, printed):
    coins = game(counted("en", "coin coins", printed), language).update()
    po = coins.entries()
    po.metadata["Plural-Forms"] = f"nplurals={rule};"
    po.save()
    assert coins.fill({"coin": forms.split()}, otherwise=str).pages(backs=False) == printed
