"""With every name wrong, the work of finding hints grows no faster than the deck, and the hints stay right."""

import difflib
import json
import random
import sys
from itertools import product

import pytest

import printkit
from printkit.base.known_names import KnownNames, closest, one_slip_apart
from tests.support.games import built_pages, fresh_process, run, write_files
from tests.support.pdf import page_texts

SYLLABLES = ["ar", "be", "ca", "do", "el", "fi", "go", "hu", "ka", "lo", "mi", "ne", "or", "pu", "ra", "sy", "tu", "va"]


def names(count):
    every = ["".join(parts) for parts in product(SYLLABLES, repeat=4)]
    return random.Random(count).sample(every, count)


def deck(cards, **keys):
    return {
        "cards.json": json.dumps(cards, indent=1),
        "deck.yaml": json.dumps({"cards": "cards.json", **keys}, indent=1),
    }


def with_front(front, wrong, **keys):
    return deck([{"name": name} for name in wrong], template="own", **keys) | {"templates/own.yaml": f"front: {front}"}


def book(paragraphs):
    return {"rules.yaml": "sections: rules.md", "rules.md": "\n\n".join(paragraphs)}


def pictures(wrong, right):
    return deck([{"image": f"art/{name}.png"} for name in wrong]) | {f"art/{name}.png": "" for name in right}


def references(wrong, right):
    cards = [{"name": name} for name in right] + [{"ally": name} for name in wrong]
    optional = {"optional": True}
    return deck(cards, fields={"name": {"type": "text"} | optional, "ally": {"type": "ref", "to": "deck"} | optional})


def choices(wrong, right):
    return deck([{"type": name} for name in wrong], fields={"type": right})


def fields(wrong, right):
    return deck([dict.fromkeys(wrong, "a")], fields={name: {"type": "text", "optional": True} for name in right})


def generated(wrong, right):
    return deck([{"name": name, "text": "a"} for name in wrong], generate={"name": right})


def icons(wrong, right):
    return with_front('{icon: "{{ card.name }}"}', wrong, theme={"icons": dict.fromkeys(right, "crown")})


def colours(wrong, right):
    return with_front('{text: a, color: "{{ card.name }}"}', wrong, theme={"colors": dict.fromkeys(right, "red")})


def styles(wrong, right):
    theme = {"styles": {name: {"size": "9pt"} for name in right}}
    return with_front('{text: a, style: "{{ card.name }}"}', wrong, theme=theme)


def templates(wrong, right):
    files = {f"templates/{name}.yaml": "front: {text: a}" for name in right}
    return deck([{"template": name} for name in wrong]) | files


def map_keys(wrong, right):
    settings = {"price": {"type": "map", "default": dict.fromkeys(right, 1)}}
    return with_front('{text: "{{ price[card.name] }}"}', wrong) | {"game.yaml": json.dumps({"settings": settings})}


def citations(wrong, right):
    rows = {"all.yaml": "rows: all.csv", "all.csv": "\n".join(["name", *right])}
    return with_front('{text: "{{ components.all[card.name] }}"}', wrong) | rows


def card_pictures(wrong, right):
    return with_front("{shape: circle}", right) | book(f"![](card:deck/{name})" for name in wrong)


def links(wrong, right):
    return book([*(f"## {name}\n\nWords." for name in right), *(f"[See](#{name})" for name in wrong)])


KINDS = [
    *(pictures, references, choices, fields, generated, icons, colours, styles),
    *(templates, map_keys, citations, card_pictures, links),
]


def calls_made(work):
    """Does the work, and gives its result with the number of Python functions that it entered."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        return work(), calls
    finally:
        sys.settrace(earlier)


def hints_in(folder):
    problems = printkit.check(folder).problems
    return "\n".join(effect.hint or "" for problem in problems for effect in problem.effects or [problem])


@pytest.mark.parametrize("kind", KINDS)
def test_when_all_are_renamed_each_gets_its_hint_for_the_same_work(tmp_path, kind):
    calls = {}
    for count in (2, 80, 320):  # the first loads what any check needs
        wrong = names(count)
        right = [f"my_{name}" for name in wrong]
        folder = write_files(tmp_path / str(count), kind(wrong, right))
        hints, calls[count] = calls_made(lambda folder=folder: hints_in(folder))
    assert sum(name in hints for name in right) >= 0.97 * len(right)
    assert calls[320] < 5 * calls[80]


def test_pictures_named_in_another_letter_case_are_found_for_the_same_work(tmp_path):
    calls = {}
    for count in (2, 80, 320):
        folder = write_files(tmp_path / str(count), pictures(names(count), map(str.upper, names(count))))
        result, calls[count] = calls_made(lambda folder=folder: printkit.check(folder))
    assert sum("is an empty file" in problem.message for problem in result.problems) == 320
    assert calls[320] < 5 * calls[80]


def test_cards_that_are_all_renamed_and_edited_keep_their_translations_for_the_same_work(tmp_path):
    calls = {}
    for count in (2, 80, 320):
        cards = [{"name": name, "text": f"Summon {name}."} for name in names(count)]
        folder = write_files(tmp_path / str(count), deck(cards))
        run("translate", folder, "de")
        po = folder / "translations/de.po"
        text = po.read_text("utf-8")
        for name in names(count):
            text = text.replace(f'"Summon {name}."\nmsgstr ""', f'"Summon {name}."\nmsgstr "Rufe {name}."')
        po.write_text(text, "utf-8")
        write_files(folder, deck([{"name": f"Old {name}", "text": f"Summon a {name}."} for name in names(count)]))
        _, calls[count] = calls_made(lambda folder=folder: run("translate", folder, "de"))
    text = po.read_text("utf-8")
    assert [name for name in names(320) if f'"Summon a {name}."\nmsgstr "Rufe {name}."' not in text] == []
    assert calls[320] < 5 * calls[80]


def test_errors_in_a_deck_of_one_line_are_shown_for_the_same_work(tmp_path):
    calls = {}
    for count in (2, 80, 320):
        cards = json.dumps([{"image": f"{name}.png"} for name in names(count)])
        folder = write_files(tmp_path / str(count), {"cards.json": cards})
        result, calls[count] = calls_made(lambda folder=folder: run("check", folder))
    assert result.stderr.count("^^^^^^^^^^^^") == 320
    assert calls[320] < 5 * calls[80]


def slipped(name, chance):
    at = chance.randrange(len(name) - 1)
    head = name[:at]
    tail = name[at:]
    return head + chance.choice([tail[1:], "q" + tail, "q" + tail[1:], tail[1] + tail[0] + tail[2:]])


LARGE_LISTS = {
    "words": lambda: names(10_000),
    "numbered": lambda: [f"card-{number:05}-front.png" for number in range(10_000)],
    "pairs": lambda: [f"{first} of {second}" for first, second in product(names(100), repeat=2)],
    "short": lambda: ["".join(letters) for letters in product("abcdefghij", repeat=4)],
}


@pytest.mark.parametrize("make", LARGE_LISTS)
def test_one_slip_among_ten_thousand_names_gets_a_name_that_is_one_slip_away(make):
    every = LARGE_LISTS[make]()
    known = KnownNames(every)
    chance = random.Random(make)
    for name in chance.sample(every, 300):
        typed = slipped(name, chance)
        hint = closest(typed, known)
        # Some slips are as near to another name.
        assert hint in (name, typed) or likeness(hint, typed) >= likeness(name, typed) or one_slip_apart(hint, typed)
    assert closest("Nothing like them", known) is None


def likeness(name, typed):
    return difflib.SequenceMatcher(None, name, typed).ratio()


@pytest.mark.parametrize("kind", [pictures, references, choices, map_keys, citations])
def test_the_last_of_ten_thousand_names_is_offered(tmp_path, kind):
    folder = write_files(tmp_path, kind(["wyvren"], [*names(9_999), "wyvern"]))
    problems = printkit.load(folder).problems or printkit.check(folder).problems
    assert any('did you mean "wyvern' in (problem.hint or "") for problem in problems)


def test_a_key_in_another_letter_case_is_found_anywhere_in_a_large_map(tmp_path):
    files = map_keys(["Wyvern"], [*names(300), "wyvern"])
    files["templates/own.yaml"] = 'front: {padding: 9mm, text: "{{ price[card.name] | default(0) }}"}'
    assert page_texts(built_pages(tmp_path / "game", files))[0].strip() == "1"


def test_hints_do_not_depend_on_the_process_or_on_what_was_asked_before():
    script = """
import sys
from printkit.base.known_names import closest
known = {f"card {number}" for number in range(3000)}
words = sorted((f"crad {number}x" for number in range(200)), reverse=sys.argv[1] == "2")
print(sorted((word, closest(word, known)) for word in words))
"""
    first, second = (fresh_process("-c", script, seed, PYTHONHASHSEED=seed).stdout for seed in "12")
    assert "('crad 123x', 'card 123')" in first
    assert first == second
