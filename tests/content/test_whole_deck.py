"""Expressions over a whole deck, on each of its cards."""

import pytest

import printkit
from tests.support.games import built_pages, write_files
from tests.support.pdf import page_texts


def deck(count, expression):
    rows = (f"Card {n},{'ABC'[n % 3]},{n % 4:02}" for n in range(count))
    return {
        "cards.csv": "\n".join(["name,type,cost", *rows]),
        "cards.yaml": f'cards: cards.csv\nfields: {{name: any, type: any, cost: int, n: {{compute: "{expression}"}}}}',
    }


@pytest.mark.parametrize(
    "expression",
    [
        "cards | where(type=card.type) | length",
        "cards | total",
        "cards | selectattr('cost', '<', card.cost) | map(attribute='cost') | sum",
        "(cards | tally('type'))[card.type]",
        "card.type in cards | map(attribute='type')",
        "cards[10:] | length",
    ],
)
def test_the_work_does_not_grow_with_the_square_of_the_deck(tmp_path, expression):
    """Worked out for each card, any of these would pass the limit on steps."""
    assert printkit.load(write_files(tmp_path, deck(3600, expression))).problems == ()


def test_each_card_gets_its_own_result(tmp_path):
    files = deck(40, "cards | where(type=card.type, cost=card.cost) | map(attribute='name') | join('/')")
    files["templates/default.yaml"] = "front: {padding: 6mm, text: '{{ card.n }}'}"
    pages = page_texts(built_pages(tmp_path / "game", files))
    assert pages[5].split() == ["Card", "5/Card", "17/Card", "29"]
    assert pages[14].split() == ["Card", "2/Card", "14/Card", "26/Card", "38"]
