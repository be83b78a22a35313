"""Reading a whole game: game.yaml, every component beside it, and the rules over them all."""

from pathlib import Path

from printkit.base.languages import ENGLISH, Language, parse_language
from printkit.base.limits import MOST_CARDS
from printkit.base.reads import PLAYERS, Read, Watched
from printkit.content.choices import Choices
from printkit.content.components.kind import KindTable, keys_at
from printkit.content.components.opening import read_file
from printkit.content.components.reading import title_from
from printkit.content.context import GameContext
from printkit.content.editions.edition import read_edition
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import Field
from printkit.content.fields.doubts import warn_of_thousands_in_tests
from printkit.content.game_components import GameComponents
from printkit.content.game_folder import GameLocation, locate_game
from printkit.content.game_settings import Players, read_players, read_settings
from printkit.content.keys import Keys
from printkit.content.model import Component, Game, SameBack
from printkit.content.rules.run import RuleChecker
from printkit.source.decoding import code_page_of
from printkit.source.nodes import Node, Scalar

GAME_KEYS = {
    "printkit": "The format's version: 1.",
    "title": "The game's title.",
    "description": "A sentence or two for the kit's cover.",
    "credits": "Who made the game, and where it appeared.",
    "language": "The code of the language that it is written in, such as fr.",
    "players": "A number, or min, default and max.",
    "settings": "Values that expressions can read and --set can change.",
    "bring": "What players need besides the print: dice, pencils.",
    "theme": "Fonts, colours, text styles and icons.",
    "components": "The components to print, in order.",
    "rules": "What must be true across components.",
}
CREDITS_KEYS = {
    "designer": "Who designed the game.",
    "source": "Where it appeared.",
    "notes": "Anything else that the credits should say.",
}


def read_game(path: Path, choices: Choices, context: GameContext, kinds: KindTable) -> Game:
    """Read a folder or one file. A file that is part of a game is read with the rest of it, and prints alone."""
    return _GameReader(locate_game(path, context.files, kinds), choices, context, kinds).read()


class _GameReader:
    def __init__(self, location: GameLocation, choices: Choices, context: GameContext, kinds: KindTable) -> None:
        """Open game.yaml, and settle the language and the edition, on which all other reading depends."""
        self._location = location
        self._context = context
        self._problems = context.problems
        self._scope = Scope.of(context)

        node = None
        if location.game_file:
            node = read_file(location.game_file, choices.encoding, context)
        self._is_unreadable = location.game_file is not None and node is None
        self._keys = Keys(node, [*GAME_KEYS, *keys_at("game", kinds)], "game.yaml", self._problems, location.place)
        self._keys.check_version()

        stated = self._stated_language()
        written_in = stated or ENGLISH
        context.edition = read_edition(location.folder, written_in, choices.language, choices.is_untranslated, context)
        context.language = stated.code if stated else ""
        self._choices = choices._replace(encoding=choices.encoding or code_page_of(written_in.base))

        self._parts = GameComponents(location, kinds, self._choices, self._scope)
        converter = Converter(self._parts.records, self._problems, context.language)
        self._converter = converter.with_themes(*context.edition.with_its_layer(self._keys.node("theme")))
        self._title = self._keys.text("title", title_from(location.name))

    def _stated_language(self) -> Language | None:
        if "language" in self._keys:
            return self._keys.parsed("language", parse_language, ENGLISH)
        book = self._location.lone_book
        if book is None:
            return None
        from printkit.content.components.book_folders import language_of_book

        return language_of_book(book, self._context.files, self._problems)

    def read(self) -> Game:
        location = self._location

        # 1. What the game says of itself, which its components can use.
        players = self._read_players_and_settings()
        facts = self._facts(players)
        self._add_to_scope(facts, players)

        # 2. Its components. One that stands alone gives the game its title.
        printed = self._read_components()
        if printed and (location.lone_file or location.is_book_folder) and not location.game_file:
            facts["title"] = printed[0].records.facts["title"]

        # 3. Their counts, what they bring with them, and the rules.
        mark = self._problems.reports
        counts = self._parts.counts()
        printed = self._with_what_they_bring(printed, counts)
        same_backs = self._check_rules()
        verdicts = self._problems.since(mark)

        # 4. Nothing is laid out for a game that is too large, or whose game.yaml could not be read.
        is_too_large = sum(counts.values()) > MOST_CARDS
        can_be_laid_out = not (is_too_large or self._is_unreadable)
        return Game(
            name=location.name,
            title=str(facts["title"]),
            folder=location.folder,
            place=location.place,
            components=tuple(printed) if can_be_laid_out else (),
            data=self._parts.other_than(printed),
            counts=counts,
            players=(players.least, players.most) if players else None,
            facts=facts,
            scope=self._scope,
            encoding=self._choices.encoding,
            theme=self._keys.node("theme"),
            keys=self._keys.table.values,
            same_backs=same_backs,
            verdicts=() if is_too_large else verdicts,
        )

    def _add_to_scope(self, facts: dict[str, object], players: Players | None) -> None:
        self._scope["game"] = facts
        self._scope["components"] = Watched(self._parts.records, Read("component", ""))
        if players:
            self._scope["players"] = Watched(players.chosen, PLAYERS)

    def _read_players_and_settings(self) -> Players | None:
        """Give the players, and put the settings in the scope."""
        if self._is_unreadable:
            return None
        keys = self._keys
        players = read_players(keys, self._title, self._choices.players)
        converter = self._converter_for("settings")
        self._scope.update(read_settings(keys, converter, self._context.language, self._choices.settings, self._title))
        return players

    def _converter_for(self, key: str) -> Converter:
        if key == "designer":  # a name is not translated
            return self._converter.translating(None)
        return self._converter.translating(self._context.edition.under("game", key))

    def _facts(self, players: Players | None) -> dict[str, object]:
        """Gather what expressions know as `game`."""
        keys = self._keys
        credits = Keys(keys.node("credits"), CREDITS_KEYS, "credits", self._problems, self._location.place)
        title = Scalar(self._title, (keys.node("title") or keys.table).place, quoted=True)
        facts = {
            "name": self._location.name,
            "title": self._converter_for("title").value(title, Field("text"), "title"),
            "description": self._value(keys, "description", Field("rich")),
            "bring": self._value(keys, "bring", Field("list", items=Field("rich"))),
            "credits": {
                "designer": self._value(credits, "designer", Field("text")),
                "source": self._value(credits, "source", Field("text")),
                "notes": self._value(credits, "notes", Field("rich")),
            },
            "min_players": None,
            "max_players": None,
            "players": None,
        }
        if players:
            facts.update(min_players=players.least, max_players=players.most, players=players.chosen)
        return facts

    def _value(self, keys: Keys, key: str, field: Field) -> object:
        return keys.read(key, lambda node: self._converter_for(key).value(node, field, key), None)

    def _read_components(self) -> list[Component]:
        """Read every component, and give those that print."""
        self._context.has_unreadable_file = self._is_unreadable
        self._parts.read(self._keys, self._converter_with)
        self._converter.finder.explain_renames(self._problems)
        printed = self._parts.to_print(self._keys.scalars("components"))
        self._warn_of_thousands()
        return printed

    def _warn_of_thousands(self) -> None:
        tests = []
        for keys in (self._keys, *self._parts.keys.values()):
            tests += [keys.node("where"), keys.node("rules")]
        warn_of_thousands_in_tests(tests, self._context.language, self._problems)

    def _converter_with(self, own_theme: Node | None) -> Converter:
        themes = self._context.edition.with_its_layer(self._keys.node("theme"), own_theme)
        return self._converter.with_themes(*themes)

    def _with_what_they_bring(self, printed: list[Component], counts: dict[str, int]) -> list[Component]:
        """Put after each component those that it brings, and add them to `counts`."""
        components = []
        for owner in printed:
            components.append(owner)
            for brought in self._parts.brought_by(owner, counts[owner.name]):
                components.append(brought)
                counts[brought.name] = 1
        return components

    def _check_rules(self) -> tuple[SameBack, ...]:
        """Run every rule, and give what is left to check once the backs are drawn."""
        components = self._parts.components
        checker = RuleChecker(self._title, components, self._scope, self._converter, self._problems)
        for name, component in components.items():
            rules = self._parts.keys[name].node("rules") if component else None
            checker.run(rules, component)
        checker.run(self._keys.node("rules"), None)
        checker.check_waivers()
        return tuple(checker.same_backs)
