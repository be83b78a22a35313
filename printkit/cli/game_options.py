"""The arguments and flags that say which game, and which of its cards."""

from collections.abc import Callable, Sequence

import click
from click.shell_completion import CompletionItem

from printkit.base.problems import PrintkitError, UsageError
from printkit.cli.print_options import Command, out_option, print_options, together


def complete_game(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from printkit.pipeline.games import known_games

    names = [name for name in known_games() if name.startswith(typed)]
    if not names:
        return [CompletionItem(typed, "file")]
    return [CompletionItem(name) for name in names]


def _complete_component(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from printkit import load

    try:
        components = load(context.params.get("game") or "").components
    except (PrintkitError, OSError):
        return []
    return [component.name for component in components if component.name.startswith(typed)]


def _complete_size(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from printkit.base.sizes import CARD_SIZES

    return [name for name in CARD_SIZES if name.startswith(typed)]


def _settings(_context: click.Context, _parameter: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    settings = {}
    for setting in given:
        if "=" not in setting:
            raise click.BadParameter(f'write NAME=VALUE, not "{setting}"')
        name, value = setting.split("=", 1)
        settings[name.strip()] = value
    return settings


def game_argument(required: bool = True) -> Callable[[Command], Command]:
    return click.argument("game", metavar="GAME|PATH", required=required, shell_complete=complete_game)


components_argument = click.argument(
    "components", metavar="[COMPONENT]...", nargs=-1, shell_complete=_complete_component
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The old encoding of files that are not Unicode, such as cp1250."
)
lang_option = click.option("--lang", metavar="LANG", help="The language to print in, such as de.")
source_options = together(
    click.option("--players", type=int, metavar="N", help="How many will play. By default, the game's usual number."),
    click.option(
        "--set", "settings", metavar="NAME=VALUE", multiple=True, callback=_settings, help="Change a game's setting."
    ),
    click.option(
        "--size",
        metavar="CARD-SIZE",
        shell_complete=_complete_size,
        help="Lay the cards out at another size: poker, tarot, index-3x5, 63x88mm...",
    ),
    click.option("--template", metavar="NAME", help="Try this template on every deck of cards."),
    encoding_option,
)
content_options = together(source_options, lang_option)
build_options = together(
    game_argument(required=False),
    components_argument,
    click.option("--all", "every_game", is_flag=True, help='Every game that "printkit list" shows.'),
    out_option,
    content_options,
    click.option("--strict", is_flag=True, help="Treat warnings as errors."),
    click.option("--draft", is_flag=True, help="Print in spite of faults, and mark them, in COMPONENT-draft.pdf."),
    click.option("--only", metavar="NAME", multiple=True, help="Just this card, in COMPONENT-only.pdf. Repeatable."),
    click.option(
        "--changed", is_flag=True, help='Just what differs since "printkit printed", in COMPONENT-changed.pdf.'
    ),
    print_options,
)


def games_asked_for(game: str | None, every_game: bool) -> Sequence[str]:
    from printkit.pipeline.games import known_games, where_games_are

    if game is not None and every_game:
        raise UsageError("--all means every game, so it cannot be used with a game's name")
    if game is not None:
        return [game]
    if not every_game:
        raise UsageError("name a game or a file, or use --all", where_games_are())
    return list(known_games())
