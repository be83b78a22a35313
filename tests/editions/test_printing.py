"""--lang."""

import re
import shutil
from pathlib import Path

import pytest

import printkit
from tests.editions.conftest import Translated
from tests.support.games import edit, line_of, located, run
from tests.support.pdf import bookmarks, embedded_fonts, flowed_texts, page_texts, positions

ROOT = Path(__file__).parents[2]


def own_template(*boxes, cards="[{name: Fox, type: Beast, text: Run far.}]", more=""):
    column = "".join(f"\n    - {box}" for box in boxes)
    return {
        "cards.yaml": f"template: own\n{more}\ncards: {cards}",
        "templates/own.yaml": f"front:\n  padding: 6mm\n  column:{column}",
    }


def test_an_edition_has_its_own_folder_and_one_text_can_have_two_translations(game):
    beasts = game().update().fill({"cards/Fox/type": "Ladung", "cards/Charge/name": "Angriff"})
    path = beasts.build()
    assert path.parts[-4:] == ("game", "lang-de", "single", "cards.pdf")
    fox, charge, _ = flowed_texts(path)
    assert fox == "DE Fox LADUNG DE Draw 2 cards. DE It is quick."
    assert charge.startswith("Angriff")


def test_an_edition_has_its_own_reprint_baseline(game):
    beasts = game().update().fill()
    for more in ((), ("--lang", "de")):
        assert run("printed", beasts.folder, *more).exit_code == 0
    edit(beasts.path, "DE Owl", "Eule")
    assert [page.split()[0] for page in beasts.pages(changed=True)] == ["Eule"]
    result = printkit.build(beasts.folder, out=beasts.folder.parent / "out", changed=True)
    assert not result.files
    assert not any(".json" in note for note in beasts.check().notes)


def test_references_rules_where_and_conditions_use_the_sources_values(game):
    keys = """
fields: {name: text, type: [Beast, Bird], ally: {type: ref, to: cards, optional: yes}}
where: card.name != 'Toad'
rules: [{count: 1, where: {type: Bird}}]"""
    files = own_template(
        "'{{ card.name }}, {{ card.type }}, {{ card.ally | upper }}'",
        "{if: card.type == 'Beast' and card.ally == 'Owl', text: Hunts}",
        cards="[{name: Fox, type: Beast, ally: Owl}, {name: Owl, type: Bird}, {name: Toad, type: Beast}]",
        more=keys,
    )
    words = {"Fox": "Fuchs", "Owl": "Eule", "Beast": "Tier", "Bird": "Vogel", "Hunts": "Jagt"}
    assert game(files).update().fill(words).pages() == ["Fuchs, Tier, EULE Jagt", "Eule, Vogel,"]


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("card.name | lower | capitalize", "Fuchs"),
        ("card.name[:4] ~ card.name[-1] ~ card.name | first", "FuchsF"),
        ("card.text | replace('Run', card.name)", "Fuchs sehr weit."),
        ("card.text | split | join('-')", "Run-sehr-weit."),
        ("[card, card.type] | join(' and ')", "Fuchs und Tier"),
        ("'I' * 3", "III"),
    ],
)
def test_filters_work_on_the_translation(game, expression, printed):
    words = {"Run": "Run", "Fox": "Fuchs", "Beast": "Tier", "Run far.": "Run sehr weit.", " and ": " und "}
    assert game(own_template(f'"{{{{ {expression} }}}}"')).update().fill(words).pages(strict=False) == [printed]


def test_a_phrases_values_can_change_places_and_plurals_follow_the_language(game):
    phrase = "Pay {{ card.n }} {{ plural(card.n, 'coin', 'coins') }}"
    coins = game(own_template(f'"{phrase}"', cards="[{n: 1}, {n: 3}, {n: 5}, {n: 22}]"), "pl").update()
    coins.fill({phrase: phrase[4:] + " zapłać", "coin": ["moneta", "monety", "monet"]})
    assert coins.pages() == ["1 moneta zapłać", "3 monety zapłać", "5 monet zapłać", "22 monety zapłać"]
    assert coins.pages(lang=None)[:2] == ["Pay 1 coin", "Pay 3 coins"]


@pytest.mark.parametrize(("lang", "order"), [("de", "Äpfel Birne Zimt"), ("sv", "Birne Zimt Äpfel")])
def test_sorted_lists_follow_the_editions_alphabet_and_decks_keep_their_numbers(game, lang, order):
    names = "[{name: Pear}, {name: Cinnamon}, {name: Apple}]"
    files = own_template(
        "\"{{ cards | sort(attribute='name') | join(' ') }} {{ card }}\"", cards=names, more="sort: name"
    )
    files["list.yaml"] = f"sort: name\nrows: {names}"
    files["game.yaml"] = "components: [cards, list]"
    fruit = game(files, lang).update().fill({"Apple": "Äpfel", "Pear": "Birne", "Cinnamon": "Zimt"})
    assert fruit.pages("cards") == [f"{order} {name}" for name in ("Äpfel", "Zimt", "Birne")]
    assert order in fruit.pages("list", target="home")[0]


def test_missing_translations_are_one_warning_for_each_component_and_the_source_prints(game):
    beasts = game({"a.yaml": "cards: [{name: Fox}, {name: Owl}]", "b.yaml": "cards: [{name: Elk}, {name: Bee}]"})
    beasts.update().fill({"Owl": "Eule", "A": "A", "B": "B", "Game": "Spiel"}, otherwise=lambda _: "")
    first, second = beasts.check().problems
    assert (first.severity, first.line) == ("warning", line_of(beasts.path, 'msgid "Fox"') + 1)
    assert first.message.startswith("A has 1 missing translation in German")
    assert second.message.startswith("B has 2 missing translations")
    assert not beasts.check(strict=True).ok
    assert beasts.pages("a", strict=False) == ["Fox", "Eule"]


@pytest.mark.parametrize(
    ("source", "translation", "said"),
    [
        ("Gain <heart>.", "Erhalte Leben.", "loses <heart>"),
        ("Gain.", "Erhalte <heart>.", "adds <heart>"),
        ("Draw 2.", "Ziehe 3.", "loses the number 2 and adds the number 3"),
        ("Draw {{ 1 + 1 }}.", "Ziehe.", "loses {{1+1}}"),
        ("Pay 1,000 and 2.", "Zahle 2 und 1.000.", None),
        ("Draw 2.", "اسحب ٢.", None),
        ("Draw {{ 1 + 1 }}.", "Ziehe {{1+1}}.", None),
    ],
)
def test_a_translation_keeps_its_icons_numbers_and_expressions(game, source, translation, said):
    fox = game({"cards.yaml": f"expressions: yes\ncards: [{{name: Fox, text: '{source}'}}]"}).update()
    found = located(fox.fill({source: translation}).check().problems)
    assert found == (
        [("de.po", line_of(fox.path, f'msgstr "{translation}'), f"this translation {said}")] if said else []
    )


@pytest.mark.parametrize("before", ['#: cards.yaml:1\nmsgctxt "cards/Fox/text', "# Game"])
def test_a_number_that_is_changed_on_purpose_can_be_waived(game, before):
    fox = game({"cards.yaml": "cards: [{name: Fox, text: 30 feet}]"}).update().fill({"30 feet": "9 Meter"})
    assert len(fox.check().problems) == 1
    edit(fox.path, before, "# waive: metres\n" + before)
    assert fox.check().problems == ()


@pytest.mark.parametrize(
    ("translation", "said"),
    [("Viel zu lang. " * 90, "does not fit"), ("Sieh \U00013000", "no font has"), ("Sieh <herz>", "no icon")],
    ids=["overflow", "glyph", "icon"],
)
def test_a_fault_in_a_translation_is_at_its_line(game, translation, said):
    beasts = game().update().fill({"Look at a hand.": translation})
    (error,) = [one for one in beasts.check().problems if one.severity == "error"]
    assert located([error])[0][:2] == ("de.po", line_of(beasts.path, f'msgstr "{translation}'))
    assert said in error.message


def test_a_rulebook_is_translated_by_paragraph_and_its_links_still_lead_home(game):
    text = "# Setup\n\nDeal **{{ cards.count }}** cards;\nsee [Play](#play).\n\n"
    text += "- Take {{ cards['Fox'] }}.\n\n# Play\n\nGo."
    files = {"rules.yaml": "sections: rules.md\nbooklet: yes\ncontents: yes", "rules.md": text}
    words = {
        "Deal **{{ cards.count }}** cards; see [Play](#play).": "Siehe [Ablauf](#play), gib **{{ cards.count }}**.",
        "Take {{ cards['Fox'] }}.": "Nimm {{ cards['Fox'] }}.",
    }
    book = game(files | {"cards.yaml": "cards: [{name: Fox, copies: 7}]"}).update()
    path = book.fill(words | {"Fox": "Fuchs", "Play": "Ablauf", "Setup": "Aufbau"}).build("rules", target="home")
    page = flowed_texts(path)[1].replace("\xa0", " ")
    assert "Siehe Ablauf (S. 2), gib 7. • Nimm Fuchs." in page
    assert "Inhalt" in page
    assert {"Aufbau", "Ablauf"} <= {title for title, _ in bookmarks(path)}


def test_a_theme_can_choose_fonts_for_a_language(game):
    files = own_template("'{{ card.name }}'", cards="[{name: Fox}]") | {
        "game.yaml": "theme: {languages: {de: {fonts: {body: Cinzel}}}}"
    }
    fox = game(files).update().fill()
    assert ["Cinzel" in " ".join(embedded_fonts(fox.build(lang=lang))) for lang in ("de", None)] == [True, False]


def _accented(source):
    parts = re.split(r"(\{\{.*?\}\}|\{%.*?%\}|<[^<>]*>|\]\(#[^()]*\)|index:|&\w+;)", source, flags=re.DOTALL)
    parts[::2] = [part.replace("e", "é").replace("E", "É") for part in parts[::2]]
    return "".join(parts)


def test_every_word_of_a_kit_is_in_the_file(tmp_path):
    """With each e accented, the only plain ones left are in the names of people and papers."""
    kit = Translated(shutil.copytree(ROOT / "content" / "shadow-mages", tmp_path / "kit"), {}, "nl").update()
    folder = kit.fill(otherwise=_accented).build(target="home").parent
    left = {word for page in page_texts(folder / "kit-kit.pdf") for word in re.findall(r"\w*[eE]\w*", page)}
    credits = next(line for line in " ".join(flowed_texts(folder / "kit-kit.pdf")).split(".") if "Icons by" in line)
    assert {word for word in left if word not in credits and word.title() != "Firestorm"} == {"Letter"}


def test_the_examples_german_edition_is_whole_and_up_to_date(tmp_path):
    example = Translated(shutil.copytree(ROOT / "examples" / "battle-cards", tmp_path / "game"), {}, "de")
    before = example.states()
    assert example.update().states() == before
    assert "Zunderfuchs" in example.pages(target="home")[0].title()


def test_rows_tables_and_built_in_templates_mirror_in_arabic(game):
    files = {
        "cards.yaml": "cards: [{name: Fox, cost: 7, icon: fox-head}]",
        "own.yaml": "template: own\ncards: [{name: Owl}]",
        "templates/own.yaml": """
            front:
              padding: 6mm
              stack:
                - column: [row: [11, 22], {direction: ltr, row: [33, 44]}]
                - {text: 55, at: 20% 80%}
            """,
        "list.yaml": "rows: [{a: 61, b: 62}]",
        "game.yaml": "components: [cards, own, list]",
    }
    arabic = game(files, "ar").update().fill(otherwise=lambda source: source)

    def lefts(component, *texts, **options):
        path = arabic.build(component, **options)
        return [positions(path, text)[0].x for text in texts]

    assert lefts("cards", "7")[0] < 40 < 140 < lefts("cards", "7", lang=None)[0]
    first, second, kept_first, kept_second, placed = lefts("own", "11", "22", "33", "44", "55")
    assert 120 < second < first
    assert kept_first < kept_second < 60
    assert placed < 60
    first, second = lefts("list", "61", "62", target="home")
    assert second < first


def test_an_arabic_booklet_opens_from_the_right(game):
    files = {"rules.yaml": "sections: rules.md\nbooklet: yes", "rules.md": "Alpha\n\n\\page\n\nOmega\n"}
    book = game(files, "ar").update().fill(otherwise=lambda source: source)

    def is_alpha_higher(lang):
        path = book.build(target="home", booklet=True, lang=lang)
        return positions(path, "Alpha", 1)[0].y < positions(path, "Omega", 1)[0].y

    assert is_alpha_higher("ar") != is_alpha_higher(None)
    assert "bound on the right" in flowed_texts(book.build(target="shop").with_name("job-ticket.pdf"))[0]


@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("Y", "N")])
def test_yes_and_no_are_translated_and_keep_their_meaning(game, yes, no):
    box = """text: "{{ card.rare }} {{ 1 if card.rare else 0 }}\""""
    beasts = game(own_template(box, cards=f"[{{rare: {yes}}}, {{rare: {no}}}]")).update()
    assert beasts.fill({yes: "ja", no: "nein"}).pages() == ["ja 1", "nein 0"]


def test_keywords_and_the_words_of_symbols_have_entries(game):
    theme = """theme:
  symbols: {"[VP]": victory points, "[GP]": gold}
  keywords: {key: [Swift, Slow]}
  styles: {key: {case: upper}}"""
    beasts = game(own_template('text: "{{ card.text }}"', cards='[{text: "Swift: 2 [VP]"}]', more=theme)).update()
    assert [one.msgid for one in beasts.entries() if one.msgctxt[5:] in ("symbols", "keywords")] == [
        "victory points",
        "Swift",
    ]
    words = {"Swift: 2 [VP]": "Flinke: 2 [VP]", "victory points": "Siegpunkte", "Swift": "Flink; Flinke"}
    assert beasts.fill(words).pages() == ["FLINKE: 2 Siegpunkte"]
    edit(beasts.path, "Siegpunkte", "")
    assert ['"victory points" in game/symbols' in one.message for one in beasts.check().problems] == [True]


def test_an_indexs_term_has_an_entry(game):
    files = {"rules.md": "Sell [brews](index:potion).\n\n![](list:index)\n", "rules.yaml": "sections: rules.md"}
    assert "Trank, 1" in game(files).update().fill({"potion": "Trank"}).pages(target="home")[0]


def test_a_lost_space_between_joined_words_is_reported(game):
    beasts = game(own_template("""text: "{{ card.name ~ ' and ' ~ card.type ~ card.text }}\"""")).update()
    assert ["loses a space" in one.message for one in beasts.fill({" and ": "und"}).check().problems] == [True]
    assert not beasts.fill({" and ": " und "}).check().problems


def test_tabletop_simulator_names_each_card_in_the_editions_language(game):
    beasts = game().update().fill({"Fox": "Fuchs"})
    folder = beasts.build(target="tabletop-simulator", strict=False).parent
    assert '"Nickname": "Fuchs"' in next(folder.rglob("cards.json")).read_text()


def test_a_computed_yes_and_the_words_that_replace_looks_for_have_entries(game):
    box = """text: "{{ card.big }} {{ card.name | replace('Fox', 'Cub') }}\""""
    more = "fields: {name: text, big: {compute: 2 > 1}}"
    beasts = game(own_template(box, cards="[{name: Red Fox}]", more=more)).update()
    words = {"yes": "ja", "Red Fox": "Roter Fuchs", "Fox": "Fuchs", "Cub": "Welpe"}
    assert beasts.fill(words).pages() == ["ja Roter Welpe"]
