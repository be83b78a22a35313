import openpyxl
import pytest

from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.content.components.garbled import check_garbled
from printkit.source.nodes import Scalar


def warnings(text):
    problems = Problems()
    check_garbled(Scalar(text, Place(SourceFile("deck.yaml"))), problems)
    return [problem.message for problem in problems.in_file_order()]


@pytest.mark.parametrize("word", ["Café", "à", "Öl", "It’s", "NÃO", "Meč", "Tiếng", "Огонь", "火球", "«Feu»", "🔥"])
def test_utf8_read_as_western_is_shown_with_what_was_meant(word):
    garbled = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in word.encode())
    assert warnings(f"One {garbled} two") == [f'"{garbled}" looks like "{word}", garbled by a wrong encoding']


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("Нанесите", "cp1251"),
        ("Огонь", "cp1251"),
        ("Φωτιά", "cp1253"),
        ("Złoty", "cp1250"),
        ("może", "cp1250"),
        ("Zürich", "mac-roman"),
        ("café", "mac-roman"),
        ("ドラゴン", "shift-jis"),
    ],
)
def test_other_encodings_read_as_western(word, encoding):
    garbled = word.encode(encoding).decode("cp1252")
    assert warnings(f"2 {garbled}") == [f'"{garbled}" looks like a word garbled by a wrong encoding']


@pytest.mark.parametrize(
    "text",
    [
        "«\xa0Il a été créé\xa0» CAFÉ\xa0! déjà…\xa0» L’ÉTÉ…",
        "NÃO, IRMÃ… “MAÇÃ” AMANHÃ— AÇÃO «IRMÃ» “Ã”",
        "Þú ert óþýð. ÞAÐ… Ævintýrið",
        "Tiếng Việt: ĐÃ… Âm thầm, NGÃ”",
        "Hääyöaie! Ääää… HYVÄ” PÅ»",
        "„Spaß“ GRÖ\xadSSE Fuß…“",
        "Úžas, VÝŠKA, PROHLÍŽÍŠ, MaxŽivot",
        "na hÉireann, Ó’Brien, L'HAŸ, l'Haÿ",
        "Hola,¿qué? Dime¿quién es?",
        "2×½, 3×€5, 5 m³/h, H²O, ax³y, NESCAFÉ®",
        "ÀÁÂÃÄÅ àéîõü äöüß ÆØÅæøå",
        "Нанесите Φωτιά 火球",
    ],
)
def test_real_words_are_left_alone(text):
    assert warnings(text) == []


def workbook(path):
    book = openpyxl.Workbook()
    for row in ("name", "text"), ("Tea", "Un cafÃ©"):
        book.active.append(row)
    book.save(path)


@pytest.mark.parametrize(
    ("files", "name"),
    [
        ({"deck.yaml": "cards:\n- name: Un cafÃ©"}, "deck.yaml"),
        ({"deck.yaml": "cards:\n- name: Été, caf".encode() + b"\xe9"}, "deck.yaml"),
        ({"deck.csv": "name\nНанесите\n".encode("cp1251")}, "deck.csv"),
        ({"deck.yaml": "cards: rows.csv", "rows.csv": "name\n" + "".join(f"Ã© {n}\n" for n in range(9))}, "rows.csv"),
        ({"deck.xlsx": workbook}, "deck.xlsx"),
        (
            {
                "deck.yaml": "template: mine\ncards: [A]",
                "templates/mine.yaml": "front:\n- {text: Ã© and so on, padding: 9mm}",
            },
            "mine.yaml",
        ),
    ],
)
def test_a_file_of_any_kind_gets_one_warning(build, files, name):
    problem = build(files).problem
    assert (problem.severity, problem.file.rpartition("/")[2], problem.line) == ("warning", name, 2)
    assert problem.message.count(f'"{problem.excerpt[problem.column - 1 :][: problem.length]}" looks like') == 1
