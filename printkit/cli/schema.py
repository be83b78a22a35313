"""printkit schema"""

import json

import click


@click.command("schema", short_help="Print a JSON Schema, for an editor to complete and check keys with.")
@click.argument("kind", type=click.Choice(("component", "game", "template")), default="component")
def command(kind: str) -> None:
    """Print the JSON Schema of a kind of file; of a component, unless another is named."""
    from printkit.authoring.schemas import schema_of

    click.echo(json.dumps(schema_of(kind), indent=2))
