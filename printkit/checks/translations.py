"""Whether each text that an edition prints has a translation, and a sound one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.base.counts import plural
from printkit.base.hints import Hint
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.checks.existing_translations import check_columns_came_in
from printkit.checks.likenesses import check_likenesses
from printkit.checks.printed_texts import SourceOrder, with_implied
from printkit.content.editions.edition import Edition
from printkit.content.editions.matching import predecessors
from printkit.content.editions.own_words import OWN, words_around_the_game
from printkit.content.model import Game
from printkit.content.richtext.wording import quoted
from printkit.source.catalogs import Message, Translation
from printkit.source.nodes import Node

_MOST_NAMED = 3


class _PrintedPart(NamedTuple):
    """A component, or the kit's cover."""

    name: str
    title: str
    place: Place
    theme: Node | None


def check_translations(game: Game, printed: Mapping[str, set[Message]], problems: Problems) -> None:
    """Check an edition. `printed` has the texts of each component by its name, and those of the cover under no name."""
    edition = game.edition
    parts = [_PrintedPart(part.name, part.title, part.place, part.theme) for part in game.components]
    parts.append(_PrintedPart("", "the cover", game.place, None))

    # 1. Check each text, for the first part that prints it.
    everything: set[Message] = set()
    lacking: dict[Message, str] = {}  # with the name of that part
    for part in parts:
        if part.name not in printed:
            continue
        messages = with_implied(game, printed[part.name]) - everything
        everything |= messages
        for message in check_likenesses(game, part.name, part.theme, messages, problems):
            if _lacks(edition, message):
                lacking[message] = part.name

    # 2. Report those that have no translation, once for each part.
    if lacking:
        order = SourceOrder(edition, everything)
        in_order = order.sorted(lacking)
        changed = predecessors(in_order, edition.catalog, everything.union(edition.places), order.owners)
        for part in parts:
            if missing := [message for message in in_order if lacking[message] == part.name]:
                _report_missing(edition, part, missing, changed, problems)

    check_columns_came_in(game, everything, problems)
    if edition.has_own_words:
        _check_words_around(game, problems)


def _lacks(edition: Edition, message: Message) -> bool:
    """Tell whether a text must print in the source's words, since neither the game nor printkit translates it."""
    if message.context == OWN:
        return edition.language.base != "en" and not edition.complete_own_words.find(message.source)
    is_copied = message.context.startswith("templates/") and edition.copy_of_own_words(message.source)
    return not (edition.catalog.find(message) or is_copied)


def _check_words_around(game: Game, problems: Problems) -> None:
    edition = game.edition
    count = sum(_lacks(edition, message) for message in words_around_the_game())
    if count:
        said = f"{count} of printkit's own words for margins, covers and tickets have no {edition.language.name}"
        problems.note(game.place, said, _how_to_update(edition))


def _how_to_update(edition: Edition) -> str:
    return Hint(
        f'run "printkit translate" with {edition.language.code}, and fill in the file that it names',
        on_page=f'fill in translations/{edition.language.code}.po, after "printkit translate" in a terminal',
    )


def _report_missing(
    edition: Edition,
    part: _PrintedPart,
    messages: Sequence[Message],
    changed: Mapping[Message, Translation],
    problems: Problems,
) -> None:
    """Warn of a part's missing texts. `changed` has the old translations of those that were edited or moved."""
    entries = edition.catalog.translations
    stale = 0
    for message in messages:
        if message in changed or (message in entries and entries[message].forms):
            stale += 1
    counts = {"missing": len(messages) - stale, "stale": stale}
    counted = " and ".join(plural(count, f"{state} translation") for state, count in counts.items() if count)
    said = f"{part.title} has {counted} in {edition.language.name}, so the source's words print: {_listed(messages)}"

    hint = _how_to_update(edition)
    if all(message in entries for message in messages):
        hint = 'fill each in, and take "fuzzy" off a stale one once it is right'

    first = messages[0]
    place = part.place
    if entry := entries.get(first) or changed.get(first):
        place = entry.place
    elif first.context != OWN:
        place = edition.places.get(first) or place
    problems.warning(place, said, hint)


def _listed(messages: Sequence[Message]) -> str:
    named = ", ".join(f"{quoted(message.singular)} in {message.context}" for message in messages[:_MOST_NAMED])
    if len(messages) > _MOST_NAMED:
        named += f", and {len(messages) - _MOST_NAMED:,} more"
    return named
