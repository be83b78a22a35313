"""The benchmark's deck. No two cards are alike, and word frequencies follow Zipf's law, as in real card text."""

import json
from pathlib import Path
from random import Random

import yaml

SYLLABLES = "a an ar be ca da de el en fi fo ga he in is ka la lo ma mi ne no of or pa ra re sa so ta th ti to un ve wa"
VOCABULARY = 3000
SHORT_WORDS = 21  # the commonest have a syllable fewer


class Dealer:
    def __init__(self) -> None:
        self._random = Random(1)
        self._words = [self._word(rank) for rank in range(VOCABULARY)]
        self._frequencies = [1 / rank for rank in range(1, VOCABULARY + 1)]

    def _word(self, rank: int) -> str:
        length = self._random.randrange(3) + (1 if rank < SHORT_WORDS else 2)
        return "".join(self._random.choices(SYLLABLES.split(), k=length))

    def _sentence(self, length: int) -> str:
        return " ".join(self._random.choices(self._words, self._frequencies, k=length)).capitalize() + "."

    def card(self, number: int) -> dict[str, object]:
        name = f"{self._random.choice(self._words).title()} {number}"
        cost, kind = self._random.randint(0, 9), self._random.choice(["Creature", "Spell", "Relic"])
        color = "#" + "".join(f"{self._random.randint(2, 9)}0" for _ in "rgb")
        facts = {"name": name, "cost": cost, "type": kind, "color": color}
        return facts | {"text": self._sentence(35), "flavor": self._sentence(4)}


def deal(count: int) -> list[dict[str, object]]:
    return list(map(Dealer().card, range(count)))


def write_deck(cards: list[dict[str, object]], folder: Path) -> Path:
    """As deck.yaml for printkit, and deck.json for the others."""
    folder.mkdir(parents=True)
    (folder / "deck.json").write_text(json.dumps(cards))
    (folder / "deck.yaml").write_text(yaml.safe_dump({"size": "poker", "cards": cards}, sort_keys=False, width=1000))
    return folder
