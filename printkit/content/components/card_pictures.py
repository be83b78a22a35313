"""The parts of DECK/NAME#FIELD,FIELD, which names a card as a picture."""

import re

from printkit.content.records import Records, name_key


def deck_in(address: str) -> str:
    return re.split("[/#]", address)[0]


def name_and_parts(text: str, records: Records) -> tuple[str, list[str]]:
    """Part NAME#FIELD,FIELD. A card's own name may have a # in it."""
    if name_key(text) in records.by_name:
        return text, []
    name, _, asked = text.rpartition("#")
    if name_key(name) not in records.by_name:
        name, _, asked = text.partition("#")
    return name, [part.strip() for part in asked.split(",") if part.strip()]
