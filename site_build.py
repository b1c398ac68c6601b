"""The `veneer` command. Run as a script with no arguments, it builds the site."""

import signal
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any, cast

import click

MODULE_OF_COMMAND = {
    "new": "new",
    "serve": "serve",
    "check": "build",
    "build": "build",
    "deploy": "deploy",
    "roll": "dice",
    "odds": "dice",
    "play": "play",
    "schema": "new",
}


class Commands(click.Group):
    """Imports a subcommand only to run it, so that rolling dice does not wait for MkDocs to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULE_OF_COMMAND)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULE_OF_COMMAND:
            return None
        module = import_module(f"veneer.macros.command.{MODULE_OF_COMMAND[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly when a reader such as `head` has had enough.
        except OSError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="veneer", prog_name="veneer")
def main() -> None:
    """Rules and character-sheet sites for tabletop games."""
    # Being told to stop is like Ctrl+C: a half-finished swap is undone, and temporary folders go.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A pipe on Windows may have no way to write a chart's bars, a QR code or a folder's name.
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="replace")


if __name__ == "__main__":
    main(sys.argv[1:] or ["build"])
