"""`veneer serve`."""

import errno
import threading
import time
from contextlib import suppress
from pathlib import Path

import click

from veneer.macros.command.options import folder_argument, site_or_bundled, trust_option
from veneer.macros.command.phones import lan_addresses, show_qr_code
from veneer.macros.command.server import Server
from veneer.macros.command.watched_site import WatchedSite
from veneer.macros.site.scratch import scratch_folder

LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
POLL_SECONDS = 0.25


@click.command()
@folder_argument
@click.option("--port", metavar="N", type=click.IntRange(0, 65535), default=8000, help="[default: 8000]")
@click.option("--lan", is_flag=True, help="Open it to the phones on this network, and print a QR code.")
@trust_option
def serve(folder: Path | None, port: int, lan: bool, trust: bool) -> None:
    """Serve the site, building it again on each save."""
    source = site_or_bundled(folder)
    with suppress(KeyboardInterrupt), scratch_folder() as scratch:
        site = WatchedSite(source, scratch, trust=trust)
        with _listening(EVERY_NETWORK if lan else LOOPBACK, port, site) as server:
            site.refresh()
            port = server.server_address[1]
            addresses = [f"http://{host}:{port}/" for host in lan_addresses()] if lan else []
            server.lan_address = addresses[0] if addresses else ""
            threading.Thread(target=server.serve_forever, daemon=True).start()
            click.echo(f"Serving at http://{LOOPBACK}:{port}/ (Ctrl+C stops it)")
            if lan:
                _announce(addresses)
            while True:
                time.sleep(POLL_SECONDS)
                site.refresh()


def _listening(host: str, port: int, site: WatchedSite) -> Server:
    try:
        return Server(host, port, site)
    except OSError as error:
        cause = (
            "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        )
        raise click.ClickException(f"Port {port} {cause}. Choose another with --port.") from error


def _announce(addresses: list[str]) -> None:
    if addresses:
        click.echo(f"Phones on this network can open {' or '.join(addresses)}")
        show_qr_code(addresses[0])
    else:
        click.echo("This computer is on no network, so no phone can reach it yet.", err=True)
