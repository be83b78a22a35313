"""The index of a game's references, made when it is asked for. A plain build never loads this."""

from copy import copy

from printkit.base.folders import games_templates
from printkit.base.problems import Problems
from printkit.content.components.bare_sheets import guesses_of
from printkit.content.model import Component, Game
from printkit.content.records import field_key
from printkit.content.references.components import read_content
from printkit.content.references.index import ReferenceIndex
from printkit.content.references.reader import ReferenceReader
from printkit.content.references.rules import read_where
from printkit.layout.references import TemplateReader
from printkit.source.nodes import Node
from printkit.template.library import TemplateLibrary, templates_in


def reference_index(game: Game) -> ReferenceIndex:
    """Give the index of a game's content, templates and translations. It is made once for each reading."""
    from printkit.content.references.translations import read_translations

    def make() -> ReferenceIndex:
        reader, _ = _read(game)
        read_translations(reader)
        reader.index.finish()
        return reader.index

    return game.context.memo.get(reference_index, None, make)


def template_index(game: Game, component: Component) -> ReferenceIndex:
    """Give the index of just one component's template and its parts, which costs the same for any number of cards."""

    def make() -> ReferenceIndex:
        reader = ReferenceReader(game)
        TemplateReader(reader, _library(game, Problems())).read_usual(component)
        return reader.index

    return game.context.memo.get(template_index, component.name, make)


def fields_in_value(game: Game, component: Component, node: Node) -> list[str]:
    """List the keys of the fields that one value of a template asks of the card, in order."""
    reader = ReferenceReader(game)
    reader.value(node, reader.names_on_a_card(component))
    fields = [reference for reference in reader.index if reference.kind == "field"]
    return [field_key(reference.name) for reference in fields if component.name in reference.owners]


def fields_that_choose(game: Game, component: Component) -> set[str]:
    """Give the keys of the fields that a component's `where` reads."""
    if "where" not in component.typed.keys:
        return set()
    reader = ReferenceReader(game)
    read_where(reader, component.typed.keys["where"], reader.names_in_entries(component))
    return reader.index.fields_of(component.name)


def wrongly_guessed(game: Game) -> frozenset[str]:
    """Name the decks whose columns were guessed at, though the game reads them under their own headers."""
    with game.context.log.set_aside():
        reader, library = _read(game)
    index = reader.index
    index.finish()
    built_in = {file.name for file in library.built_in}
    # A template of the user's that prints every field, or that works out which to print, would lose a column.
    read_whole = index.blindly_read | {deck for file, deck in index.listed_fields if file not in built_in}
    found = set()
    for name, deck in reader.decks.items():
        guesses = guesses_of(deck)
        headers = {field_key(header.partition(".")[0]) for header in guesses} | set(map(field_key, guesses))
        is_read = not headers.isdisjoint(index.fields_of(name))
        if "name" in guesses.values():
            may_be_read = name in index.linked_decks
        else:
            may_be_read = name in read_whole
        if guesses and (is_read or may_be_read):
            found.add(name)
    return frozenset(found)


def _read(game: Game) -> tuple[ReferenceReader, TemplateLibrary]:
    reader = ReferenceReader(game)
    read_content(reader)
    problems = Problems()
    library = _library(game, problems)
    templates = TemplateReader(reader, library)
    for component in (*game.components, *game.data):
        templates.read_component(component)
    templates.read_the_rest(_users_templates(game))
    read = {file.name for file in library.sources}
    broken = {problem.file for problem in problems.errors()}
    reader.index.unread += sorted(broken - read - {game.place.file.name})
    return reader, library


def _library(game: Game, problems: Problems) -> TemplateLibrary:
    """Make a library that leaves no trace in the run, so that layout finds and reports all for itself."""
    context = game.context.reporting_to(problems)
    context.files = copy(context.files)
    context.files.read = set()
    context.files.sources = {}
    return TemplateLibrary(game.folder, context)


def _users_templates(game: Game) -> list[str]:
    """Name the templates in the game's own folder. Those of the project may be for other games."""
    templates = templates_in(games_templates(game.folder))
    return sorted(name for name, path in templates.items() if not path.name.startswith((".", "~")))
