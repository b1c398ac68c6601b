"""The arguments that the site commands share, and which site they mean."""

from pathlib import Path

import click

from veneer.macros.folder import PACKAGE_FOLDER, holds_a_book, settings_file

folder_argument = click.argument(
    "folder", metavar="[DIR]", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
trust_option = click.option("--trust", is_flag=True, help="Run the site's own Python.")


def site_folder(folder: Path | None) -> Path:
    """The folder given, which may be any folder of Markdown; or the current one, if it has a mkdocs.yml."""
    found = (folder or Path()).resolve()
    if settings_file(found) or (folder and holds_a_book(found)):
        return found
    fix = "`veneer new DIR` starts one." + ("" if folder else " To use its Markdown, give a dot as DIR.")
    lacking = "no mkdocs.yml and no Markdown" if folder else "no mkdocs.yml"
    raise click.UsageError(f"There is no site in {found}: it has {lacking}. {fix}")


def site_or_bundled(folder: Path | None) -> Path:
    """Like `site_folder`, but when no folder is given and the current one holds no site, the bundled one."""
    if folder is None and not settings_file(Path()):
        click.echo("This folder holds no site (no mkdocs.yml), so Veneer is using its bundled one.", err=True)
        command = click.get_current_context().info_name
        click.echo(f"To use this folder's own Markdown, name it with a dot: veneer {command} .", err=True)
        return PACKAGE_FOLDER
    return site_folder(folder)
