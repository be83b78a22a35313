import pytest

from printkit.base.problems import Fault, Problems
from printkit.source.decoding import decode

TEXT = "name: It’s €5\ntext: Un café, noir\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(encoding, ending):
    problems = Problems()
    assert decode(TEXT.replace("\n", ending).encode(encoding), "a", problems).lines == TEXT.split("\n")
    assert (problems.in_file_order(), len(problems.notes())) == ((), encoding == "cp1252")


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["", "name: plain", '<?xml version="1.0" encoding="cp1251"?> é'])
def test_nothing_in_the_text_sways_its_encoding(encoding, text, caplog):
    assert decode(text.encode(encoding), "a", Problems()).lines == [text]
    assert caplog.records == []


@pytest.mark.parametrize(
    ("data", "word", "line", "column"),
    [
        (TEXT.encode("cp1252"), "café", 2, 10),
        ("name;text\nA;Meč;1".encode("cp1250"), "Meè", 2, 3),
        ("a: It’s".encode("cp1252"), "It’s", 1, 4),
    ],
)
def test_the_note_shows_a_word_as_it_was_read(data, word, line, column):
    problems = Problems()
    decode(data, "a", problems)
    (note,) = problems.notes()
    assert f'Windows-1252, which gives "{word}"' in note
    assert (note.problem.line, note.problem.column, note.problem.length) == (line, column, len(word))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("a: 1\nb: Síť".encode("cp1250"), "old encoding"),
        ("a: 1\nb: caf\ufffd".encode(), "damaged"),
        (b"a: 1\nb: \x1b", "control character"),
    ],
)
def test_what_cannot_be_text_is_refused_at_its_line(data, cause):
    with pytest.raises(Fault, match=cause) as raised:
        decode(data, "a", Problems())
    assert raised.value.place.line == 2


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [TEXT, "name: plain\n"])
def test_utf_16_with_no_mark_is_read_once_it_is_named(encoding, text):
    with pytest.raises(Fault, match="UTF-16 with no byte-order mark") as raised:
        decode(text.encode(encoding), "a", Problems())
    assert "encoding: utf-16-le" in raised.value.hint and "--encoding utf-16-le" in raised.value.hint
    assert decode(text.encode(encoding), "a", Problems(), encoding).lines == text.split("\n")


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_naming_utf_16_for_a_game_leaves_its_other_files_alone(encoding):
    assert decode(TEXT.encode(encoding), "a", Problems(), "utf-16-be").lines == TEXT.split("\n")
