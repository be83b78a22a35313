"""Emoji by their short names, such as :game_die:, as GitHub and others read them in Markdown."""

import re
from functools import cache

from printkit.base.folders import ASSETS

_SHORT_NAME = r"(?<![0-9A-Za-z]):([a-z0-9_+-]{1,60}):(?![0-9])"


def with_emoji(text: str) -> str:
    if text.count(":") < 2:
        return text
    return re.sub(_SHORT_NAME, lambda typed: _emoji().get(typed[1], typed[0]), text)


@cache
def _emoji() -> dict[str, str]:
    by_name: dict[str, str] = {}
    for line in (ASSETS / "emoji" / "names.txt").read_text("utf-8").splitlines():
        emoji, *names = line.split(" ")
        by_name |= dict.fromkeys(names, emoji)
    return by_name
