"""The words that are known in headers, which each language keeps in a file."""

import pytest
import yaml

from printkit.base.folders import ASSETS
from printkit.content.columns.roles import Column

FILES = sorted((ASSETS / "headers").glob("*.yaml"))


def keys_of(path):
    return set(yaml.load(path.read_bytes(), yaml.BaseLoader))


def test_every_language_uses_only_the_keys_that_english_explains():
    known = keys_of(ASSETS / "headers/en.yaml")
    assert {path.name: keys_of(path) - known for path in FILES} == {path.name: set() for path in FILES}


@pytest.mark.parametrize(
    ("header", "role"),
    [
        ("カード名", "name"),
        ("フレーバーテキスト", "flavor"),
        ("卡牌名称", "name"),
        ("數量", "copies"),
        ("카드 이름", "name"),
        ("Περιγραφή", "text"),
        ("KARTENNAME", "name"),
        ("Coût de la carte", "cost"),
        ("Number in deck", "copies"),
    ],
)
def test_a_header_is_known_however_it_is_spelled(header, role):
    assert Column(header, []).rank_as(role) is not None
    assert Column(header, []).rank_as("image") is None
