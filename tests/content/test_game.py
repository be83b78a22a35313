"""The keys of game.yaml and of components."""

import pytest

from printkit.base.problems import UsageError
from printkit.base.sizes import CARD_SIZES
from tests.support.content import pointed_at, read_path, write_files

DECK = "cards: [Rat]"


def names(components):
    return [component.name for component in components]


def test_listed_components_come_first_and_unlisted_rows_are_data(read):
    game = read(game="components: [z, shown]", a=DECK, z="tokens: [Gold]", shown="rows: [A]", hidden="rows: [B]").clean
    assert (names(game.components), names(game.data)) == (["z", "shown", "a"], ["hidden"])


def test_a_game_describes_itself(read):
    game = "title: Ice\ndescription: Cold.\nbring: [Dice, Pencils]\ncredits: {designer: A, source: B, notes: C}"
    facts = "[game.title, game.description, game.bring, game.credits | values] | flatten"
    assert read(game=game, deck=DECK).words(facts) == "Ice, Cold., Dice, Pencils, A, B, C"


def test_titles_come_from_file_names(read):
    game = read({"magic-items": DECK}).clean
    assert (game.title, game.components[0].title) == ("My Game", "Magic Items")


@pytest.mark.parametrize(("target", "printed"), [("b.yaml", ["b"]), ("Game.yml", ["a", "b"])])
def test_one_file_of_a_game_is_read_with_the_rest(tmp_path, target, printed):
    write_files(tmp_path, {"Game.yml": "players: 3", "a": DECK, "b": "copies: players\n" + DECK})
    game = read_path(tmp_path / target).clean
    assert (names(game.components), game.counts["b"]) == (printed, 3)


def test_a_lone_file_ignores_its_neighbours(tmp_path):
    write_files(tmp_path, {"potions.csv": "Name,Qty\nElixir,4", "other": "not: [a deck"})
    game = read_path(tmp_path / "potions.csv").clean
    assert (game.name, game.counts) == ("potions", {"potions": 4})


@pytest.mark.parametrize(
    ("deck", "count"),
    [
        ("cards: [{name: A, copies: 4}, {name: B, qty: 2}, {name: C, Quantity: 0}, D]", 7),
        ("cards: [{name: A, copies: 4 * players}]", 12),
        ("cards: [{name: A, level: 2, copies: card.level + 1}]", 3),
        ("copies: players\ncount: 3 * players\ncards: [{name: A, copies: 2}, B]", 9),
        ("tokens: [{name: A, copies: '1,200'}]", 1200),
        ("copies: players + 1\nsections: [Words]", 4),
    ],
)
def test_copies(read, deck, count):
    assert read(game="players: 3", deck=deck).clean.counts == {"deck": count}


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("deck", "at", "message"),
    [
        ("count: 3\ncards: [A, B]", "3", "Deck has 2 cards, but its count is 3"),
        ("count: 3\ncards: [{copies: -1}]", "-1", 'copies should be a whole number, 0 or more, not "-1"'),
        ("cards: [{copies: 1.5}]", "1.5", "copies should be a whole number"),
        ("cards: [{copies: true}]", "true", "copies should be a whole number"),
        ("cards: [{copies: 1e999}]", "1e999", "copies should be a number"),
        ("cards: [{copies: two}]", "two", "copies should be a number, or a sum"),
        ("cards: [{copies: 1, qty: 2}]", "qty", "this card gives its copies twice"),
        ("cards: [{name: A, printkit: x}]", "printkit", '"printkit" on a card is kept for later versions'),
        ("printkit: 2\n" + DECK, "2", 'this file is in format "2"'),
        ("siz: poker\n" + DECK, "siz", '"siz" is not a key of a file of cards'),
        ("booklet: true\n" + DECK, "booklet", '"booklet" is not a key of a file of cards'),
        ("size: pokr\n" + DECK, "pokr", '"pokr" is not a size'),
        ("size: 63x88\n" + DECK, "63x88", 'the size "63x88" needs a unit'),
        ("shape: star\n" + DECK, "star", 'shape cannot be "star"'),
        ("worksheet: One\n" + DECK, "One", '"worksheet" chooses a sheet of a workbook'),
        ("max_pages: few\nsections: [A]", "few", "max_pages should be a whole number"),
        ("fields: {name: text, copies: int}\n" + DECK, "copies", '"copies" is printkit\'s own key'),
        ("crads: [A]", "crads", '"crads" is not a key of a component'),
        ("rows: [A]\n" + DECK, "rows", "this file has both cards and rows"),
        ("cards: []", "cards", "Deck has no cards"),
        ("cards: Rat", "Rat", "cards should be a list"),
        ("cards: lost.csv", "lost.csv", 'there is no file "lost.csv"'),
        ("cards: [A, [B]]", "[", "this card is a list"),
        ("Just words", "Just words", "this file should start with keys"),
    ],
)
def test_a_slip_in_a_component(read, deck, at, message):
    problem = read(deck=deck).problem
    assert (problem.severity, pointed_at(problem)) == ("error", at)
    assert problem.message.startswith(message)


@pytest.mark.parametrize(
    ("game", "at", "message"),
    [
        ("titel: A", "titel", '"titel" is not a key of game.yaml'),
        ("components: [dek]", "dek", 'the game has no component called "dek"'),
        ("credits: {author: A}", "author", '"author" is not a key of credits'),
        ("players: many", "many", "should be a whole number"),
        ("players: {min: 5, max: 3}", "{", "players should have min, default and max in that order"),
        ("players: 0", "0", "players should have min, default and max in that order"),
        ("settings: {players: 3}", "players", '"players" already means something'),
        ("settings: {level: {type: int, max: 3, default: 4}}", "4", "the setting level should be at most 3"),
    ],
)
def test_a_slip_in_game_yaml(read, game, at, message):
    problem = read(game=game, deck=DECK).problem
    assert pointed_at(problem) == at
    assert message in problem.message


@pytest.mark.parametrize(
    ("deck", "meant"),
    [
        ("cards: [{name: A, copeis: 2}]", "copies"),
        ("cards: [{name: A, count: 2}]", "copies"),
        ("cards: [{name: A, colour: red}]", "color"),
        ("sections: [{headng: A}]", "heading"),
    ],
)
def test_a_near_miss_of_a_known_key_is_a_warning(read, deck, meant):
    problem = read(deck=deck).problem
    assert problem.severity == "warning"
    assert problem.hint.startswith(f'did you mean "{meant}"?')


def test_other_keys_are_the_users_own(read):
    assert read(deck="cards: [{name: A, fame: 1, wave: 2, size: 3, title: 4}]").value("deck.A.wave + deck.A.size") == 5


def test_two_files_of_one_name_are_refused(read):
    assert read({"deck.yaml": DECK, "deck.yml": DECK}).problem.message == 'two files are called "deck"'


def test_an_unreadable_file_does_not_set_off_errors_in_others(read):
    deck = "fields: {area: {type: ref, to: areas}}\ncount: areas | length\ncards: [{area: A, waive: {x: y}}]"
    assert read(deck=deck, areas="rules: []").problem.file.endswith("areas.yaml")


@pytest.mark.parametrize(
    ("players", "wanted", "chosen"),
    [("{min: 3, default: 5, max: 6}", None, 5), ("{min: 3, max: 6}", 6, 6), ("3-6", None, 3), ("4", 9, 9)],
)
def test_players(read, players, wanted, chosen):
    assert read(game=f"players: {players}", deck=DECK, choices={"players": wanted}).value("players") == chosen


def test_players_without_a_setting_says_where_to_put_one(read):
    assert "game.yaml" in read(deck="copies: players\n" + DECK).problem.hint


SETTINGS = (
    "players: 3-6\nsettings:\n  hand-size: 5\n  expert: no\n  mode: {type: choice, of: [solo, duel], default: duel}"
)


def test_settings_have_defaults_that_the_user_can_change(read):
    asked = "[hand_size + 1, 'hard' if expert else 'easy', mode]"
    assert read(game=SETTINGS, deck=DECK).words(asked) == "6, easy, duel"
    changes = {"hand_size": "7", "expert": "yes", "Mode": "SOLO"}
    assert read(game=SETTINGS, deck=DECK, choices={"settings": changes}).words(asked) == "8, hard, solo"


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"players": 7}, "is for 3 to 6 players, not 7"),
        ({"settings": {"hand": "1"}}, 'has no setting "hand"'),
        ({"settings": {"hand-size": "big"}}, "should be a whole number"),
        ({"settings": {"mode": "team"}}, "is not one of the choices"),
    ],
)
def test_a_choice_that_the_game_does_not_offer_is_wrong_usage(read, choices, message):
    with pytest.raises(UsageError, match=message):
        read(game=SETTINGS, deck=DECK, choices=choices)


def test_sizes_and_shapes(read):
    files = {"a": DECK, "b": "size: index-3x5 landscape\n" + DECK, "c": "tokens: [A]"}
    files["d"] = "shape: hexagon\nsize: 1in\ntokens: [A]"
    usual = [(component.size.label, component.shape) for component in read(files).clean.components]
    assert usual == [
        ("2.5×3.5 in", "rectangle"),
        ("5×3 in", "rectangle"),
        ("20×20 mm", "circle"),
        ("1×1.15 in", "hexagon"),
    ]
    resized = read(files, choices={"card_size": CARD_SIZES["tarot"]}).clean.components
    assert [component.size.label for component in resized[:3]] == ["2.75×4.75 in", "4.75×2.75 in", "20×20 mm"]


def test_the_keys_of_a_sheet(read):
    sheet = "booklet: yes\nlandscape: yes\nmax_pages: 2\nsubtitle: B\norigin: C\nsize: a5\nsections: [Words]"
    reading = read(rules=sheet)
    (rules,) = reading.clean.components
    assert (rules.booklet, rules.landscape, rules.max_pages.text, rules.size.name) == (True, True, "2", "a5")
    assert reading.words("[rules.subtitle, rules.origin, rules[0].text]") == "B, C, Words"


GENERATED = """
generate: {area: areas, rank: [2, Ace]}
fields:
  name: {compute: "{{ card.rank }} of {{ card.area }}"}
  gold: {type: int, default: 0}
cards:
"""


def test_generate_makes_every_combination_and_the_particular_wins(read):
    written = "- {area: Bay, rank: ace, gold: 9}\n- {rank: Ace, gold: 5}"
    reading = read(deck=GENERATED + written, areas="rows: [Bay, Hill]")
    assert reading.words("deck") == "2 of Bay, Ace of Bay, 2 of Hill, Ace of Hill"
    assert reading.words("deck | map(attribute='gold')") == "0, 9, 0, 5"


def test_generate_from_a_range_with_extra_cards(read):
    reading = read(deck="generate: {value: 'range(1, 4)'}\ncards: [Joker]")
    assert reading.value("[deck | sum('value'), deck[3].name]") == [6, "Joker"]


@pytest.mark.parametrize("source", ["components['z-list']", "components.z_list", "z_list | list"])
def test_an_expression_in_generate_waits_for_the_component_that_it_names(read, source):
    name = "z-list" if "-" in source else "z_list"
    reading = read({"a": f'generate: {{boss: "{source}"}}', name: "generate: {name: [X, Y]}"})
    assert reading.clean.counts["a"] == 2


def test_a_word_in_quotes_in_generate_names_no_component(read):
    reading = read(a="generate: {boss: b}", b="generate: {name: \"['a', 'c']\"}")
    assert reading.clean.counts == {"a": 2, "b": 2}


def test_generate_from_a_generated_component_whatever_their_order(read):
    assert (
        read(a="generate: {boss: z-list, n: [1, 2]}", **{"z-list": "generate: {name: [X, Y]}"}).clean.counts["a"] == 4
    )


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("- {area: Bya, gold: 1}", 'no generated card has the area "Bya"'),
        ("- {area: Bay, gold: 1}\n- {area: bay, gold: 2}", "line 6 already gives this card its gold"),
    ],
)
def test_a_written_card_that_does_not_suit_the_generated_ones(read, written, message):
    assert read(deck=GENERATED + written, areas="rows: [Bay, Hill]").problem.message == message
