"""The command group. Each command is the `command` of the module that has its name."""

import atexit
import gc
import io
import sys
from importlib import import_module

import click

from printkit.base.known_names import closest
from printkit.base.problems import PrintkitError, UsageError
from printkit.base.processes import declare_own_program
from printkit.cli.report import show_failure
from printkit.version import __version__

COMMANDS = (
    "list",
    "check",
    "build",
    "preview",
    "edit",
    "new",
    "import",
    "pull",
    "rename",
    "translate",
    "stats",
    "printed",
    "preflight",
    "calibrate",
    "icons",
    "fonts",
    "templates",
    "schema",
    "settings",
)
# Nearly all that a build makes is needed until it ends, and looking for garbage among it takes a third of the time.
_OBJECTS_BETWEEN_SWEEPS = 3_000_000
_INTERRUPTED = 130  # as shells report Ctrl-C


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = import_module(f"printkit.cli.{cmd_name}").command
            return command
        if ctx.resilient_parsing:
            return None
        if near := closest(cmd_name, COMMANDS):
            ctx.fail(f'There is no command "{cmd_name}". Did you mean "{near}"?')
        return None

    def invoke(self, ctx: click.Context) -> object:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a console that lacks a character must not stop the run
                stream.reconfigure(errors="backslashreplace")
        declare_own_program()
        gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
        atexit.register(gc.freeze)  # nor is it worth sweeping up as the process ends
        try:
            return super().invoke(ctx)
        except PrintkitError as error:
            show_failure(error.message, error.hint)
            if isinstance(error, UsageError):
                ctx.exit(2)
            ctx.exit(1)
        except BrokenPipeError:
            raise
        except OSError as error:
            show_failure(_described(error))
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nStopped. Earlier output is as it was.", err=True)
            ctx.exit(_INTERRUPTED)


def _described(error: OSError) -> str:
    cause = error.strerror or str(error)
    if error.filename:
        return f"{error.filename}: {cause}"
    return cause


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, message="printkit %(version)s")
def main() -> None:
    """Turn YAML or a spreadsheet into print-ready cards, sheets and booklets.

    \b
    Print a game:    printkit list, then printkit build GAME
    From your data:  printkit import FILE
    From nothing:    printkit edit, or printkit new mine and then printkit preview mine
    """
