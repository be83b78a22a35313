"""The credits that go beside a game's files, as plain text."""

from collections.abc import Sequence

from printkit.content.model import Game
from printkit.content.richtext.wording import as_paragraphs, in_print


def credits_text(game: Game, title: str, artists: Sequence[str]) -> str:
    """Word the credits, under the title. A game that has none gets no text. `artists` drew its icons."""
    credits = game.facts["credits"]
    say = game.edition.own_words.say
    assert isinstance(credits, dict)
    lines = []
    if credits["designer"]:
        lines.append(say("Designed by {{ name }}.", name=credits["designer"]))
    if credits["source"]:
        lines.append(say("Source: {{ source }}", source=in_print(credits["source"])))
    for paragraph in as_paragraphs(credits["notes"]):
        lines.append("".join(span.text for span in paragraph.spans))
    if names := ", ".join(artists):
        lines.append(say("Icons by {{ artists }}, from game-icons.net, under CC BY 3.0.", artists=names))
    if not any(lines):
        return ""
    return "\n".join([title, *filter(None, lines)])
