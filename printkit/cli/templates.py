"""printkit templates"""

from pathlib import Path

import click

from printkit.base.files import shown
from printkit.base.known_names import suggest
from printkit.base.problems import UsageError
from printkit.cli.print_options import out_option, paper_option
from printkit.cli.report import show_table


@click.command("templates", short_help="List the built-in templates, or print one to start your own from.")
@click.argument("name", required=False)
@click.option("--sheet", is_flag=True, help="Write a PDF that shows the card templates, and print its path.")
@paper_option
@out_option
def command(name: str | None, sheet: bool, paper: str | None, out: Path | None) -> None:
    """List the built-in templates, parts and patterns or, given a NAME, print that one's YAML."""
    from printkit.authoring.built_in_templates import built_in_templates, description_of

    if sheet:
        from printkit.authoring.gallery import write_gallery_sheet

        if name is not None:
            raise UsageError("--sheet shows every card template, so it takes no name")
        click.echo(shown(write_gallery_sheet(paper, out)))
        return
    templates = built_in_templates()
    if name is None:
        rows = [(known, description_of(path)) for known, path in templates.items()]
        show_table(("template", "what it draws"), rows)
    elif name in templates:
        click.echo(templates[name].read_text(encoding="utf-8"), nl=False)
    else:
        raise UsageError(f'there is no built-in template called "{name}"', suggest(name, templates))
