"""printkit translate."""

import json
import random

import pytest

from tests.support.games import edit, line_of, located, run


def test_each_entry_says_its_card_its_field_and_its_line(game):
    entry = game().update().entries().find("Look at a hand.")
    assert (entry.msgctxt, entry.occurrences) == ("cards/Owl/text", [("cards.yaml", "5")])


def test_only_what_prints_is_listed(game):
    files = {
        "cards.yaml": "template: own\ncards: [{name: Fox, id: fox-one, icon: fox-head, cost: 2, code: '{T}'}]",
        "game.yaml": "title: Woods\ntheme: {symbols: {'{T}': <heart>}}",
        "templates/own.yaml": """
            front:
              padding: 6mm
              background: paper
              column:
                - "{{ card.name }} {{ card.code }}"
                - {if: card.id == 'fox-one', text: "Cost: {{ card.cost }}", align: center}
                - "{{ 'cheap' if card.cost < 3 }}"
                - {write: Owner, value: nobody}
                - {icon: "{{ card.icon }}"}
            """,
    }
    sources = {entry.msgid for entry in game(files).update().entries()}
    assert sources == {"Woods", "Cards", "Fox", "Cost: {{ card.cost }}", "cheap", "Owner", "nobody"}


def test_what_prints_only_for_the_most_players_is_listed(game):
    files = {
        "game.yaml": "players: 2-5",
        "cards.yaml": "template: own\ncards: [{name: Fox}]",
        "templates/own.yaml": "front: {padding: 6mm, column: ['{{ card.name }}', {if: players == 5, text: Crowded}]}",
    }
    assert game(files).update().entries().find("Crowded")


def test_running_it_again_changes_no_byte(game):
    beasts = game().update().fill().update()
    before = beasts.path.read_bytes()
    assert beasts.update().path.read_bytes() == before


def test_after_one_text_changes_exactly_that_entry_is_stale(game):
    beasts = game().update().fill()
    before = beasts.states()
    edit(beasts.folder / "cards.yaml", "Look at a hand.", "Look at two hands.")
    (warning,) = beasts.check().problems
    assert "1 stale translation" in warning.message
    assert "Look at two hands. " in beasts.pages(strict=False)[2]
    assert beasts.update().states() == before | {"cards/Owl/text": "~DE Look at a hand."}
    assert beasts.entries().find("Look at two hands.").previous_msgid == "Look at a hand."
    assert "1 stale translation" in beasts.check().problems[0].message


def test_a_renamed_card_keeps_its_translations_and_its_name_is_stale(game):
    beasts = game().update().fill()
    before = beasts.states()
    edit(beasts.folder / "cards.yaml", "name: Owl", "name: Night Bird")
    assert "DE Look at a hand." in beasts.pages(strict=False)[2]
    moved = {context.replace("Owl", "Night Bird"): words for context, words in before.items()}
    assert beasts.update().states() == moved | {"cards/Night Bird/name": "~DE Owl"}


def test_a_card_that_is_moved_or_deleted_costs_no_translation(game):
    beasts = game().update().fill()
    before, path = beasts.states(), beasts.folder / "cards.yaml"
    head, start, fox, charge, owl = path.read_text().splitlines(keepends=True)
    path.write_text(head + start + owl + fox)
    assert beasts.check().problems == ()
    assert beasts.update().states() == {key: words for key, words in before.items() if "/Charge/" not in key}
    path.write_text(head + start + charge + fox)
    (beasts.folder / "birds.yaml").write_text(start + owl)
    after = beasts.update().states()
    assert {key.replace("birds/Owl", "cards/Owl"): after[key] for key in after if after[key]} == before


def test_a_translators_comments_and_header_are_kept(game):
    beasts = game().update().fill()
    po = beasts.entries()
    po.find("Fox").tcomment, po.metadata["Language-Team"] = "Not Reineke.", "German"
    po.save()
    edit(beasts.folder / "cards.yaml", "name: Fox", "name: Red Fox")
    po = beasts.update().entries()
    assert (po.find("Red Fox").tcomment, po.metadata["Language-Team"]) == ("Not Reineke.", "German")


def test_words_that_were_translated_once_fill_the_same_field_on_other_cards(game):
    beasts = game().update().fill({"cards/Charge/type": "Tier"}, otherwise=lambda _: "")
    assert beasts.update().states()["cards/Owl/type"] == "Tier"


def test_a_changed_paragraph_of_a_rulebook_keeps_its_translation(game):
    text = "# Setup\n\nShuffle the deck well, and deal.\n\nThe eldest player starts the game.\n"
    book = game({"rules.yaml": "sections: rules.md", "rules.md": text + "\n# Play\n\nDraw."}).update().fill()
    edit(book.folder / "rules.md", "The eldest", "A new first one.\n\nThe youngest")
    entries = {one.msgid: (one.msgstr, one.fuzzy) for one in book.update().entries()}
    assert entries["The youngest player starts the game."] == ("DE The eldest player starts the game.", True)
    assert entries["A new first one."] == ("", False)
    assert entries["Shuffle the deck well, and deal."] == ("DE Shuffle the deck well, and deal.", False)


def test_columns_in_another_language_are_brought_in_and_no_longer_print(game):
    sheet = "name,Name (de),text,text_de,text_fr\nFox,Fuchs,Run.,Lauf.,\n"
    beasts = game({"cards.yaml": "title: Fox\ncards: cards.csv", "cards.csv": sheet}).update()
    assert beasts.pages(strict=False) == ["Fuchs Lauf."]
    assert beasts.pages(lang=None) == ["Fox Run."]


def test_a_second_file_is_matched_by_its_ids_in_any_order(game, tmp_path):
    def card(id, name, desc, school):
        return {"index": id, "name": name, "desc": desc, "school": {"name": school}}

    english = [card("a", "Arrow", ["One.", "Two."], "Fire"), card("b", "Bless", ["Three."], "Light")]
    french = [
        card("b", "Bénir", ["Trois."], "Lumière"),
        card("a", "Flèche", ["Un et deux."], "Feu"),
        card("c", "X", [], "Y"),
    ]
    keys = "cards: en.json\nrename: {desc: text, school.name: type}\nleave_out: [index]"
    spells = game({"cards.yaml": keys, "en.json": json.dumps(english)}, "fr")
    (tmp_path / "fr.json").write_text(json.dumps(french))
    result = run("translate", spells.folder, "fr", "--from", tmp_path / "fr.json")
    assert "1 row of this file matched no card" in result.output
    assert spells.pages(strict=False) == ["Flèche FEU Un et deux.", "Bénir LUMIÈRE Trois."]


def test_what_is_brought_in_never_replaces_a_translators_work(game):
    beasts = game({"cards.csv": "name,name_de\nFox,Fuchs\n"}).update().fill({"Fox": "Reineke"})
    assert beasts.update().states()["cards/Fox/name"] == "Reineke"


def test_a_second_file_with_other_ids_is_refused(game, tmp_path):
    (tmp_path / "de.csv").write_text("name\nFuchs\nEule\n")
    beasts = game()
    result = run("translate", beasts.folder, "de", "--from", tmp_path / "de.csv")
    assert (result.exit_code, beasts.path.exists()) == (1, False)
    assert "has the same ids" in result.output


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('msgstr "DE Owl"', 'msgstr "DE Owl', "not one that a PO file can have"),
        ('msgstr "DE Owl"', 'msgstr "Die "Eule""', "not one that a PO file can have"),
        ('msgstr "DE Owl"', "msgstr “Eule”", "not one that a PO file can have"),
        ('msgstr "DE Owl"', "<<<<<<< HEAD", "not one that a PO file can have"),
        ('msgid "Owl"', 'msgid_plural "Owl"', "out of place"),
        ('msgid "It is wise."\nmsgstr "DE It is wise."', 'msgid "It is wise."', "ends in the middle"),
    ],
)
def test_a_damaged_file_gets_a_located_error_and_is_never_overwritten(game, old, new, said):
    beasts = game().update().fill()
    line, before = edit(beasts.path, old, new), beasts.path.read_bytes()
    ((file, at, message),) = located(beasts.check().problems)
    assert (file, at) == ("de.po", line)
    assert said in message
    assert run("translate", beasts.folder, "de").exit_code == 1
    assert beasts.path.read_bytes() == before


def test_an_entry_that_is_there_twice_is_an_error(game):
    beasts = game().update().fill()
    first = line_of(beasts.path, 'msgstr "DE Fox"')
    beasts.path.write_text(beasts.path.read_text() + '\nmsgctxt "cards/Fox/name"\nmsgid "Fox"\nmsgstr "Fuchs"\n')
    assert beasts.check().problems[0].message == f"this entry is also on line {first}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-2"])
def test_a_file_is_read_however_a_tool_saved_it(game, encoding):
    beasts = game().update().fill({"Fox": "Żółw"})
    text = beasts.path.read_text().replace("UTF-8", encoding if "iso" in encoding else "UTF-8")
    beasts.path.write_bytes(text.replace("\n", "\r\n").replace("#: ", "#:").encode(encoding))
    assert beasts.pages()[0].startswith("Żółw")
    assert beasts.update().states()["cards/Fox/name"] == "Żółw"


def test_no_damage_to_a_file_gives_a_traceback(game):
    beasts, chance = game().update().fill(), random.Random(17)
    sound = beasts.path.read_text()
    scraps = ['"', "\\", "#", "#~ ", "#| ", "#, ", "\n", "msgid ", "msgstr[1] ", "{{", "<", "**", "\u2028", "n%0", "\0"]
    outcomes = set()
    for _ in range(120):
        at = chance.choice([chance.randrange(len(sound)), sound.find("\n", chance.randrange(len(sound))) + 1])
        beasts.path.write_text(sound[:at] + chance.choice(scraps) + sound[at + chance.choice([0, 1, 30]) :])
        outcomes.add(run("translate", beasts.folder, "de").exit_code)
    assert outcomes == {0, 1}


def test_a_game_that_cannot_be_drawn_gets_no_file(game):
    broken = game({"cards.yaml": "template: own\ncards: [{name: Fox}]", "templates/own.yaml": "front: '{{ crad }}'"})
    assert (run("translate", broken.folder, "de").exit_code, broken.path.exists()) == (1, False)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("translate", "mountain-witch", "de"), "is built in"),
        (("translate", "GAME", "../de"), "not a language code"),
        (("translate", "GAME", "en"), "in English already"),
        (("build", "GAME", "--lang", "fr"), "no translations/fr.po"),
    ],
)
def test_wrong_usage(game, arguments, said, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    result = run(*(game().folder if one == "GAME" else one for one in arguments))
    assert result.exit_code == 2
    assert said in result.output


def _bilingual(game):
    return game({"cards.csv": "name,text,text_de\nFox,Run far.,Lauf weit.\n"}).update().fill({"Run far.": "Lauf weit."})


def test_a_column_that_has_not_changed_does_not_answer_a_changed_source(game):
    beasts = _bilingual(game)
    edit(beasts.folder / "cards.csv", "Run far.", "Never run far.")
    assert beasts.update().update().states()["cards/Fox/text"] == "~Lauf weit."
    edit(beasts.folder / "cards.csv", "Lauf weit.", "Lauf nie weit.")
    assert beasts.update().states()["cards/Fox/text"] == "Lauf nie weit."


@pytest.mark.parametrize(("translators", "kept"), [("Lauf weit.", "Renn weit."), ("Eile fort.", "Eile fort.")])
def test_a_column_that_is_edited_later_is_reported_and_then_brought_in(game, translators, kept):
    beasts = _bilingual(game).fill({"Run far.": translators})
    edit(beasts.folder / "cards.csv", "Lauf weit.", "Renn weit.")
    assert ['"Renn weit."' in one.message for one in beasts.check().problems] == [True]
    assert beasts.update().states()["cards/Fox/text"] == kept
    assert "Renn weit." in beasts.path.read_text()
    assert not beasts.check().problems


def test_gettext_can_tell_every_entry_apart(game):
    keys = [(one.msgctxt, one.msgid) for one in game(lang="ru").update().entries()]
    assert [msgid for _, msgid in keys].count("card") == 2
    assert len(set(keys)) == len(keys)


def test_letters_that_gettext_escaped_are_read(game):
    beasts = game().update().fill({"Fox": "Bär"})
    edit(beasts.path, "Bär", r"B\303\244r")
    assert beasts.pages()[0].startswith("Bär ")


def test_translating_one_file_leaves_its_neighbours_entries_alone(game):
    beasts = game({"a.csv": "name,text\nFox,Run.\n", "b.csv": "name,text\nOwl,Run.\n"})
    run("translate", beasts.folder / "a.csv", "de")
    edit(beasts.path, '"Run."\nmsgstr ""', '"Run."\nmsgstr "Lauf."')
    before = beasts.states()
    run("translate", beasts.folder / "b.csv", "de")
    assert beasts.states() == before | {"b/title": "", "b/Owl/name": "", "b/Owl/text": "Lauf."}
