"""HTML's names for signs, such as &quot;."""

import re

ENTITY = r"&(?:\w{2,32}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});"


def with_signs(text: str) -> str:
    """Replace &quot; and its like with the signs that they stand for."""
    return re.sub(ENTITY, _sign, text)


def _sign(match: re.Match[str]) -> str:
    from html import unescape
    from html.entities import html5

    entity = match[0]
    if entity.startswith("&#") or entity.removeprefix("&") in html5:
        return unescape(entity)
    return entity
