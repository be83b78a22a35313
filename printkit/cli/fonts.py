"""`printkit fonts`: the fonts that a theme can name."""

import click


@click.command("fonts")
def command() -> None:
    """List the fonts that a theme can name, with their styles."""
    from printkit.fonts.families import SHIPPED, shipped
    from printkit.fonts.installed import InstalledFonts

    installed = [family for name, family in InstalledFonts().families.items() if name not in SHIPPED]
    groups = {
        "Shipped with printkit": [shipped(name) for name in sorted(SHIPPED)],
        "Installed on this computer": installed,
    }
    for heading, families in groups.items():
        click.secho(heading, bold=True)
        width = max((len(family.name) for family in families), default=0)
        for family in families:
            click.echo(f"  {family.name:{width}}  {', '.join(family.styles)}")
        if not families:
            click.echo("  none")
        click.echo()
    click.echo("Name one in the theme in game.yaml, or give a font file:  fonts: {body: Fira Sans, title: MyFont.otf}")
