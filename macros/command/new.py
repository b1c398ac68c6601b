"""`veneer new` and `veneer schema`."""

import json
import os
import re
import secrets
import shlex
from collections.abc import Iterator
from pathlib import Path

import click
import yaml

from veneer.engine.sheets.model.words import label_of
from veneer.macros import data
from veneer.macros.command.reporting import reporting_problems
from veneer.macros.data.installed import installed_games
from veneer.macros.data.merging import is_inherited
from veneer.macros.folder import PACKAGE_FOLDER, default_id, has_data, holds_a_book, settings_file
from veneer.macros.pages import navigation
from veneer.macros.problems import Level, ProblemsError
from veneer.macros.runtime.files import read
from veneer.macros.site.settings.reading import read_settings

STARTERS = PACKAGE_FOLDER / "macros" / "command" / "starters"
BLANK_STARTER = "lamplighters"
INSTALLED = {name: folder for name, game in installed_games().items() if (folder := game.folder)}
BUILT_IN_GAMES = sorted(name for name, folder in INSTALLED.items() if folder == PACKAGE_FOLDER)
FOLDER_OF_GAME = {path.parent.name: STARTERS for path in STARTERS.glob("data/*/game.yaml")} | INSTALLED
SCHEMA_LINE = b"# yaml-language-server: $schema=../schema.json\n"

SETTINGS = """\
{name}
theme:
  name: material
  # To use these, take the # off. The logo is a picture that you put in docs/.
  # logo: logo.png
  # palette:
  #   primary: teal

plugins:
  - veneer
"""
MENU = """
# The order of the contents. Pages that are not listed are added to their folder's section.
{nav}"""
SITE_FILE = """\
# Players' sheets are saved under this id. Change it, and they no longer see theirs.
version: {version}
id: {id}
"""


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--game",
    type=click.Choice(sorted(FOLDER_OF_GAME)),
    help="Only this game: a built-in one, or a starter in YAML.",
)
@click.option("--blank", is_flag=True, help="The smallest starter, to make into your own.")
def new(folder: Path, game: str | None, blank: bool) -> None:
    """Start a site, or add what is missing to a folder of Markdown. Nothing is ever overwritten."""
    if game and blank:
        raise click.UsageError("Choose --game or --blank, not both.")
    game = BLANK_STARTER if blank else game
    if folder.is_dir() and holds_a_book(folder.resolve()):
        with reporting_problems():
            files = dict(_for_book(folder.resolve(), game))
        done = "Added {names} to {folder}."
    else:
        files = dict(_for_empty_folder(folder.resolve(), [game] if game else BUILT_IN_GAMES))
        done = "Made a site in {folder}."
    if not (missing := [name for name in files if not os.path.lexists(folder / name)]):
        raise click.ClickException(f"{folder} is a whole site already. Nothing was changed.")
    for name in missing:
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise click.ClickException(f"{name} would lie outside {folder}. Nothing was changed.")
    for name in missing:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(files[name])
    names = ", ".join(missing[:3]) + (f" and {len(missing) - 3} more" if missing[3:] else "")
    command = f"veneer serve {shell_quoted(folder)}"
    click.echo(f"{done.format(names=names, folder=folder)} To see it, run: {command}")


@click.command()
def schema() -> None:
    """Print the JSON Schema of a game's YAML files."""
    click.echo(_schema(), nl=False)


def shell_quoted(path: Path) -> str:
    """As it is typed in a command. Double quotes are the only ones that cmd.exe knows."""
    text = f"./{path}" if str(path).startswith("-") else str(path)
    if os.name != "nt" and re.search(r'["$`!\\]', text):
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w./\\:-]+", text) else f'"{text}"'


def _for_empty_folder(folder: Path, games: list[str]) -> Iterator[tuple[str, bytes]]:
    unwanted = ["manual", *(game for game in BUILT_IN_GAMES if game not in games)]
    settings = SETTINGS.format(name=_yaml({"site_name": label_of(folder.name)}))
    if INSTALLED.keys() & games:
        nav = navigation.without(read_settings(PACKAGE_FOLDER).values["nav"], unwanted)
        settings += MENU.format(nav=_yaml({"nav": nav}))
    yield "mkdocs.yml", settings.encode()
    yield from _copied(PACKAGE_FOLDER, "docs/*.md")
    yield from _games(games)
    yield from _site_files(f"site-{secrets.token_hex(6)}")


def _for_book(folder: Path, game: str | None) -> Iterator[tuple[str, bytes]]:
    """The settings and the id that it was built with till now, and a game only if one is asked for."""
    settings = read_settings(folder)
    if any(problem.level == Level.ERROR for problem in settings.problems):
        raise ProblemsError(settings.problems)
    if not has_data(folder) and any(
        path.suffix in (".md", ".yaml", ".yml") for path in folder.glob("data/**/*")
    ):
        raise click.ClickException("A site keeps its games in data/, so rename yours. Nothing was changed.")
    if not settings_file(folder):
        yield "mkdocs.yml", _yaml(settings.values).encode()
    # A site.yaml is left alone like any file that is there, but its other spelling must be looked for.
    if not (folder / "data/site.yml").exists():
        yield from _site_files(default_id(folder))
    files = dict(_games([game] if game else []))
    # Half of one game's files beside half of another's would be no game.
    if not any((folder / name).parent.exists() for name in files if name.startswith("data/")):
        pages = Path(settings.values.get("docs_dir", "docs"))
        for name, content in files.items():
            top, _, rest = name.partition("/")
            yield (pages / rest).as_posix() if top == "docs" else name, content


def _games(games: list[str]) -> Iterator[tuple[str, bytes]]:
    for game in games:
        yield from _copied(FOLDER_OF_GAME[game], f"docs/{game}/**/*")
        data_files = _copied(FOLDER_OF_GAME[game], f"data/{game}/*.y*ml")
        yield from (file for file in data_files if not (game in INSTALLED and is_inherited(*file)))


def _site_files(site_id: str) -> Iterator[tuple[str, bytes]]:
    yield "data/site.yaml", SITE_FILE.format(version=data.DATA_VERSION, id=site_id).encode()
    yield "data/schema.json", _schema().encode()


def _copied(source: Path, pattern: str) -> Iterator[tuple[str, bytes]]:
    for name, content in read(source, pattern).items():
        yield name, SCHEMA_LINE + content if name.startswith("data/") else content


def _schema() -> str:
    return json.dumps(data.schema(), indent=2) + "\n"


def _yaml(values: dict[str, object]) -> str:
    return yaml.safe_dump(values, allow_unicode=True, sort_keys=False)
