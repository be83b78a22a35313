"""Nothing that a translator wrote is lost."""

import pytest

from printkit.authoring import translating
from tests.support.games import run, write_files
from tests.support.press import run_tool

FOX = 'msgctxt "cards/Fox/name"\nmsgid "Fox"\nmsgstr "DE Fox"\n'
COINS = {
    "cards.yaml": "template: t\ncards: [{name: One, cost: 1}, {name: Two, cost: 2}, {name: Five, cost: 5}]",
    "templates/t.yaml": "front:\n  padding: 9mm\n  text: \"{{ card.cost }} {{ plural(card.cost, 'coin', 'coins') }}\"",
}
COIN = 'msgctxt "templates/t (coins)"\nmsgid "coin"\nmsgid_plural "coins"\n'
POLISH = "plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"


def change(game, old, new):
    text = game.path.read_text(encoding="utf-8")
    assert old in text
    game.path.write_text(text.replace(old, new, 1), encoding="utf-8")


def updated_for_good(game):
    """The file after `translate`, which a second run leaves alone."""
    text = game.update().path.read_text(encoding="utf-8")
    assert game.update().path.read_text(encoding="utf-8") == text
    return text


def coins(game, slots, forms=()):
    header = f'msgid ""\nmsgstr "Plural-Forms: nplurals={slots}; {POLISH}\\n"\n\n'
    entry = "".join(f'msgstr[{slot}] "{form}"\n' for slot, form in enumerate(forms))
    return game(COINS | {"translations/pl.po": header + (entry and COIN + entry)}, "pl")


def forms_in(game):
    return list(next(entry for entry in game.entries() if entry.msgid == "coin").msgstr_plural.values())


@pytest.mark.parametrize(
    "ending", ["# Ask about the owl.", "#Ask\n\n#. again", "# Żółw\n#", "#,", '#~| msgid "Elk"', "#~ for later"]
)
def test_comments_at_the_end_stay_there_and_so_does_the_last_entry(game, ending):
    beasts = game().update().fill().update()
    text = f"{beasts.path.read_text()}\n{ending}\n"
    beasts.path.write_text(text, encoding="utf-8")
    assert updated_for_good(beasts) == text


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ('msgid ""', '#, fuzzy\n# Checked in May.\nmsgid ""', "# Checked in May."),
        ('msgid ""', '#. Checked in May.\nmsgid ""', "# Checked in May."),
        ('"Language: de\\n"', '"X-Team: north\\n"\n"X-Team: south\\n"', "X-Team: north"),
        ('"Project-Id', '"Two files were joined here\\n"\n"Project-Id', "# Two files were joined here"),
        (FOX, FOX.replace('msgstr "DE ', 'msgstr "DE "\n# Or Reineke?\n"'), "# Or Reineke?"),
        (FOX, f"# In C:\\303\\new\n{FOX}", "# In C:\\303\\new"),
        (FOX, f'{FOX}\n#~ msgctxt "cards/Fox/name"\n#~ msgid "Fox"\n#~ msgstr "Reineke"\n', "# Before: Reineke"),
        (FOX, f'{FOX}\n#~ msgid "Elk"\n#~ msgstr "Elch"\n\n#~ msgid "Elk"\n#~ msgstr "Elen"\n', "# Before: Elch"),
        (FOX, f'{FOX}\n#. Too long?\nmsgid "Elk"\nmsgstr ""\n', "# Too long?"),
        (FOX, f'{FOX}\n#, fuzzy\n#~| msgid "Moose"\n#~ msgid "Elk"\n#~ msgstr "Elch"\n', '#~| msgid "Moose"'),
    ],
)
def test_words_are_kept_wherever_they_are_written(game, old, new, kept):
    beasts = game().update().fill()
    change(beasts, old, new)
    assert updated_for_good(beasts).count(kept) == 1
    assert beasts.states()["cards/Fox/name"] == "DE Fox"


def test_an_entry_that_takes_an_older_translation_keeps_its_own_comment(game):
    beasts = game().update().fill()
    older = '#~ msgctxt "cards/Vixen/name"\n#~ msgid "Fox"\n#~ msgstr "Fuchs"\n'
    change(beasts, FOX, f"# Is it a she?\n{FOX.replace('DE Fox', '')}\n# From the fable.\n{older}")
    text = updated_for_good(beasts)
    assert ("# Is it a she?" in text, "# From the fable." in text) == (True, True)
    assert beasts.states()["cards/Fox/name"] == "Fuchs"


def test_a_form_that_is_given_twice_is_an_error(game):
    polish = coins(game, 3, ["moneta", "monety", "monet"])
    change(polish, "msgstr[2]", "msgstr[1]")
    before = polish.path.read_bytes()
    assert "has a msgstr[1] already, on line 8" in run("translate", polish.folder, "pl").output
    assert polish.path.read_bytes() == before


def test_a_comment_between_forms_costs_none_of_them(game):
    polish = coins(game, 3, ["moneta", "monety", "monet"])
    change(polish, "msgstr[2]", "# From five on.\nmsgstr[2]")
    assert "# From five on." in updated_for_good(polish)
    assert forms_in(polish) == ["moneta", "monety", "monet"]


@pytest.mark.parametrize(
    ("slots", "before", "after"),
    [
        (3, [], ["", "", ""]),
        (4, [], ["", "", "", ""]),
        (4, ["moneta", "", "monet"], ["moneta", "", "monet", ""]),
        (3, ["moneta", "monety", "monet", "ułamek"], ["moneta", "monety", "monet"]),
    ],
)
def test_an_entry_has_as_many_slots_as_the_header_says(game, slots, before, after):
    polish = coins(game, slots, before)
    text = updated_for_good(polish)
    assert forms_in(polish) == after
    assert [form for form in before if form not in text] == []


def test_a_slot_that_no_whole_number_takes_may_stay_empty(game):
    polish = coins(game, 4, ["moneta", "monety", "monet"]).update()
    assert forms_in(polish) == ["moneta", "monety", "monet", ""]
    assert polish.pages(strict=False) == ["1 moneta", "2 monety", "5 monet"]


@pytest.mark.parametrize(
    ("charset", "typed", "meant"),
    [
        ("ISO-8859-2", r"\257\363\263w", "Żółw"),
        ("ISO-8859-2", r"\xafó\xb3w", "Żółw"),
        ("UTF-8", '\\305"\n"\\273\\303\\263\\305\\202w', "Żółw"),
        ("SHIFT_JIS", r"\203L\203c\203l", "キツネ"),
        ("UTF-8", r"\\303\\251 \042", '\\303\\251 "'),
    ],
)
def test_letters_that_are_written_as_numbers_are_in_the_headers_charset(game, charset, typed, meant):
    beasts = game().update().fill()
    change(beasts, "charset=UTF-8", f"charset={charset}")
    change(beasts, "DE Fox", typed)
    assert beasts.update().states()["cards/Fox/name"] == meant


def test_numbers_that_are_no_letters_are_an_error(game):
    beasts = game().update().fill()
    change(beasts, "DE Fox", r"\257\363\263w")
    before = beasts.path.read_bytes()
    assert "are not letters in utf-8" in run("translate", beasts.folder, "de").output
    assert beasts.path.read_bytes() == before


@pytest.mark.parametrize(("stated", "copies"), [("UTF-8", 1), ("CHARSET", 1), ("CP1250", 0)])
def test_a_file_whose_encoding_was_guessed_is_also_kept_as_it_was(game, stated, copies):
    beasts = game().update().fill({"Fox": "Żółw"})
    before = beasts.path.read_text(encoding="utf-8").replace("UTF-8", stated).encode("cp1250")
    beasts.path.write_bytes(before)
    updated_for_good(beasts)
    assert [path.read_bytes() for path in beasts.path.parent.glob("*.earlier*")] == [before] * copies


def test_the_charset_is_found_after_long_comments(game):
    beasts = game().update().fill({"Fox": "Żółw"})
    text = "# With thanks to all who helped.\n" * 200 + beasts.path.read_text(encoding="utf-8")
    beasts.path.write_bytes(text.replace("UTF-8", "ISO-8859-2").encode("iso-8859-2"))
    assert beasts.update().states()["cards/Fox/name"] == "Żółw"


@pytest.mark.parametrize(("charset", "words"), [("ISO-8859-2", "Żółw"), ("SHIFT_JIS", "表ソ\\キ"), ("BIG5", "許功蓋")])
@pytest.mark.parametrize("options", [(), ("--escape",)])
def test_a_file_that_gettext_converted_comes_back_the_same(game, charset, words, options):
    beasts = game().update().fill({"Fox": words * 12}).update()
    text = beasts.path.read_text(encoding="utf-8")
    run_tool("msgconv", *options, "-t", charset, "-o", beasts.path, beasts.path)
    assert updated_for_good(beasts) == text


@pytest.mark.parametrize("is_new", [False, True])
def test_a_save_made_while_it_runs_is_not_overwritten(game, monkeypatch, is_new):
    beasts = game()
    if not is_new:
        beasts.update()
    lay_out = translating.lay_out

    def save_meanwhile(request):
        write_files(beasts.folder, {"translations/de.po": FOX})
        return lay_out(request)

    with monkeypatch.context() as patch:
        patch.setattr(translating, "lay_out", save_meanwhile)
        result = run("translate", beasts.folder, "de")
    assert (result.exit_code, "was changed in another program" in result.output) == (1, True)
    assert beasts.path.read_text() == FOX
    assert beasts.update().states()["cards/Fox/name"] == "DE Fox"


@pytest.mark.parametrize("journal", ['{"new": ["de.po"], "old": ["de.po"]}', ""])
def test_a_file_that_the_first_release_left_in_its_backup_folder_comes_back(game, journal):
    beasts = game()
    work = write_files(beasts.path.parent / ".printkit-work", {"old/de.po": FOX, "old/fr.po": "# Renard"})
    write_files(work, {"journal.json": journal, "new/de.po": ""})
    assert "had put de.po aside" in run("translate", beasts.folder, "de").output
    assert beasts.states()["cards/Fox/name"] == "DE Fox"
    assert (beasts.path.with_name("fr.po").read_text(), work.exists()) == ("# Renard", False)


def test_a_backup_whose_name_is_taken_is_kept_beside_the_file(game):
    beasts = game().update().fill({"Fox": "Fuchs"})
    write_files(beasts.path.parent, {".printkit-work/old/de.po": FOX, "de.po.earlier": "mine"})
    assert "de.po.earlier-2" in run("translate", beasts.folder, "de").output
    assert beasts.states()["cards/Fox/name"] == "Fuchs"
    assert [path.read_text() for path in sorted(beasts.path.parent.glob("*.earlier*"))] == ["mine", FOX]
