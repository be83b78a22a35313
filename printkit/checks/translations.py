"""What an edition prints: whether each text has a translation, and whether that keeps the icons and numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from printkit.base.counts import plural
from printkit.base.hints import Hint
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.base.reads import Log
from printkit.checks.existing_translations import check_columns_came_in
from printkit.content.editions.edition import Edition, has_words
from printkit.content.editions.implied import KEYWORDS, SYMBOLS, TERMS, keywords_of, symbols_of
from printkit.content.editions.matching import predecessors
from printkit.content.editions.own_words import OWN, words_around_the_game
from printkit.content.model import Game
from printkit.content.richtext.braces import EXPRESSION
from printkit.content.richtext.symbols import Symbols
from printkit.content.richtext.wording import PrintedWords, as_paragraphs, note_words, quoted
from printkit.source.catalogs import PLURAL, Message, Translation
from printkit.source.nodes import Node

_MOST_NAMED = 3
_NUMBER = re.compile(r"\d+(?:[.,٬'’\u00a0\u202f ]\d{3}(?!\d))*")
_IN_QUOTES = re.compile(r"""'[^']*'|"[^"]*"|\s+""")
_LINK_TARGET = re.compile(r"\]\([^()]*\)")
_TERM = re.compile(r"\]\(index:([^()\n]+)\)")
_WAIVER = re.compile(r"^\s*waive: *\S", re.MULTILINE)


def in_source_order(messages: Iterable[Message], edition: Edition, among: Iterable[Message] = ()) -> list[Message]:
    """Sort texts by component and then by card, each where it is first met. `among` are others that are printed."""
    listed = set(messages)
    unplaced = sorted(listed.union(among) - edition.places.keys())
    in_order = [*edition.places, *unplaced]
    ranks: dict[str, int] = {}  # of components, and of their cards
    for message in in_order:
        owner = message.owner
        if owner not in ranks:
            ranks.setdefault(_component(message), len(ranks))
            ranks.setdefault(owner, len(ranks))
        elif not owner:  # printkit's own words
            ranks.setdefault(_component(message), len(ranks))
    wanted = [message for message in in_order if message in listed]
    return sorted(wanted, key=lambda message: (ranks[_component(message)], ranks[message.owner]))


def _component(message: Message) -> str:
    return message.context.partition("/")[0]


def on_the_cover(game: Game) -> set[Message]:
    """Only a game of several components has a kit, and so a cover."""
    log = Log()
    for value in (game.facts[key] for key in ("description", "bring", "credits") if len(game.components) > 1):
        note_words(as_paragraphs(list(value.values()) if isinstance(value, dict) else value), log)
    return set(PrintedWords.among(log.remarks))


def with_implied(game: Game, messages: set[Message]) -> set[Message]:
    """And the keywords, the symbols' words and the index's terms that these texts have in them."""
    edition = game.edition
    if not edition.is_translated:
        return messages
    games_own = [message for message in messages if message.context != OWN]
    sources = "\n".join([message.source for message in games_own])
    themes = [game.theme, *(component.theme for component in game.components)]
    texts = ""
    if "x:" in sources or any(map(symbols_of, themes)):  # or else there is nothing to look for in them
        texts = "\n".join([_in_use(edition, message) for message in sorted(games_own)])
    # A translator may have changed a term where it stands.
    found = {Message(TERMS, term.strip()): game.place for term in _TERM.findall(texts) if f"x:{term})" in sources}
    for theme in themes:
        layers = [*edition.layers_in(game.theme), *edition.layers_in(theme)]
        given = {typed for layer in layers for typed in symbols_of(layer)}
        for typed, meaning in symbols_of(theme).items():
            if typed not in given and typed in texts:
                found[Message(SYMBOLS, meaning.text)] = meaning.place
        styles = {style for layer in layers for style, _ in keywords_of(layer)}
        for style, word in keywords_of(theme):
            if style not in styles and word.text in sources:
                found[Message(KEYWORDS, word.text)] = word.place
    worded = {one: place for one, place in found.items() if has_words(one.source)}
    edition.places |= worded
    return messages | worded.keys()


def _in_use(edition: Edition, message: Message) -> str:
    return found.forms[0] if (found := edition.catalog.find(message)) else message.source


def check_translations(game: Game, printed: Mapping[str, set[Message]], problems: Problems) -> None:
    """`printed` has the texts of each component, by its name, and those of the cover under no name."""
    edition = game.edition
    catalog = game.edition.catalog
    printed = {name: with_implied(game, own) for name, own in printed.items()}
    everything = set[Message]().union(*printed.values())
    lacking = [message for message in everything if _lacks(edition, message)]
    changed = {}
    if lacking:
        lacking = in_source_order(lacking, edition, among=everything)
        changed = predecessors(lacking, catalog, {*edition.places, *everything})
    told: set[Message] = set()
    parts = [(one.name, one.title, one.place, one.theme) for one in game.components]
    for name, title, place, theme in [*parts, ("", "the cover", game.place, None)]:
        own = printed.get(name, set()) - told
        told |= own
        if missing := [one for one in lacking if one in own]:
            _report_missing(edition, title, place, missing, changed, problems)
        _check_likenesses(game, name, theme, own, problems)
    check_columns_came_in(game, told, problems)
    if edition.has_own_words and (count := sum(_lacks(edition, one) for one in words_around_the_game())):
        said = f"{count} of printkit's own words for margins, covers and tickets have no {edition.language.name}"
        problems.note(game.place, said, _how_to_update(edition))


def _lacks(edition: Edition, message: Message) -> bool:
    if message.context == OWN:
        return edition.language.base != "en" and not edition.complete_own_words.find(message.source)
    is_copied = message.context.startswith("templates/") and edition.copy_of_own_words(message.source)
    return not (edition.catalog.find(message) or is_copied)


def _how_to_update(edition: Edition) -> str:
    return Hint(
        f'run "printkit translate" with {edition.language.code}, and fill in the file that it names',
        on_page=f'fill in translations/{edition.language.code}.po, after "printkit translate" in a terminal',
    )


def _report_missing(
    edition: Edition,
    title: str,
    place: Place,
    messages: Sequence[Message],
    changed: Mapping[Message, Translation],
    problems: Problems,
) -> None:
    entries = edition.catalog.translations
    stale = {one for one in messages if one in changed or (one in entries and entries[one].forms)}
    counts = {"missing": len(messages) - len(stale), "stale": len(stale)}
    said = " and ".join(plural(count, f"{state} translation") for state, count in counts.items() if count)
    named = ", ".join(f"{quoted(one.source.partition(PLURAL)[0])} in {one.context}" for one in messages[:_MOST_NAMED])
    more = f", and {len(messages) - _MOST_NAMED:,} more" if len(messages) > _MOST_NAMED else ""
    first = entries.get(messages[0]) or changed.get(messages[0])
    is_listed = all(one in entries for one in messages)
    hint = 'fill each in, and take "fuzzy" off a stale one once it is right' if is_listed else _how_to_update(edition)
    problems.warning(
        first.place if first else place if messages[0].context == OWN else edition.places.get(messages[0]) or place,
        f"{title} has {said} in {edition.language.name}, so the source's words print: {named}{more}",
        hint,
    )


def _check_likenesses(
    game: Game, component: str, theme: Node | None, messages: Iterable[Message], problems: Problems
) -> None:
    """Compare each translation with its source, but for those in which an earlier reading found nothing wrong."""
    edition = game.edition
    themes = list(edition.with_its_layer(game.theme, theme))
    symbols = Symbols(themes, Problems())
    # Cards with the same words may share a translation.
    found = list({id(shared): shared for shared in map(edition.catalog.find, messages) if shared}.values())
    header = edition.catalog.po.header if edition.catalog.po else ""
    game.context.memo.each(
        ("likenesses", component),
        (themes, header),
        [translation.entry for translation in found],
        lambda index: _check_likeness(edition, found[index], symbols, component, problems),
    )


def _check_likeness(edition: Edition, found: Translation, symbols: Symbols, component: str, problems: Problems) -> None:
    if _WAIVER.search(found.entry.tcomment):
        return
    _check_spaces(found, problems)
    converts_numbers = edition.catalog.po is not None and _WAIVER.search(edition.catalog.po.header or "")
    source = dict(_kept_parts(found.message.source.partition(PLURAL)[0], symbols))
    for kind, parts in _kept_parts(found.forms[0], symbols):
        lost = source.get(kind, parts) - parts
        added = parts - source.get(kind, parts)
        if (lost or added) and not (kind == "number" and converts_numbers):
            changes = (f"{verb} {', '.join(some)}" for verb, some in (("loses", lost), ("adds", added)) if some)
            hint = 'if that is meant, give the entry a comment such as "waive: metres, not feet"'
            problems.warning(found.place, f"this translation {' and '.join(changes)}", hint, f"{kind} {component}")


def _check_spaces(found: Translation, problems: Problems) -> None:
    """Words such as " and " are set between others. Scripts that have no small letters may need no space."""
    source = found.message.source
    words = found.forms[0]
    ends = (source[:1], words[0]), (source[-1:], words[-1])
    is_joined = any(theirs == " " and ours.lower() != ours.upper() for theirs, ours in ends)
    if is_joined and found.message.context.startswith("templates/"):
        hint = 'if that is meant, give the entry a comment such as "waive: one word"'
        problems.warning(found.place, "this translation loses a space at one end, so words will run together", hint)


def _kept_parts(text: str, symbols: Symbols) -> Iterator[tuple[str, Counter[str]]]:
    """Words in quotes inside an expression are the translator's to change."""
    yield "expression", Counter(dict.fromkeys((_IN_QUOTES.sub(_spaced, one) for one in EXPRESSION.findall(text)), 1))
    try:
        paragraphs = symbols.parsed(_LINK_TARGET.sub("]", EXPRESSION.sub("", text)), None)
    except Fault:  # reported where it is printed
        return
    spans = [span for paragraph in paragraphs for span in paragraph.spans]
    yield "icon", Counter(f"<{span.text.lower()}>" for span in spans if span.is_icon)
    words = "\n".join(span.text for span in spans if not span.is_icon)
    digits = ("".join(str(int(one)) for one in number if one.isdecimal()) for number in _NUMBER.findall(words))
    yield "number", Counter(f"the number {one}" for one in digits)


def _spaced(found: re.Match[str]) -> str:
    return "" if found[0].isspace() else "'…'"
