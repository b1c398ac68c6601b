"""`veneer deploy`: publish to GitHub Pages, by adding a commit to a branch of the site's remote."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import click

from veneer.macros.command.options import folder_argument, site_folder, trust_option
from veneer.macros.command.phones import show_qr_code
from veneer.macros.command.reporting import reporting_problems, show_warning
from veneer.macros.data import load
from veneer.macros.data.reading import decoded
from veneer.macros.folder import default_id, settings_file
from veneer.macros.problems import Level
from veneer.macros.site.building import build_site, check_site
from veneer.macros.site.output import build_info_in
from veneer.macros.site.scratch import scratch_folder
from veneer.macros.site.settings.reading import read_settings

GITHUB = re.compile(
    r"(?:\w+://)?(?:[^/@]+@)?(?:www\.|ssh\.)?github\.com(?::\d+/|:/?|/)([\w-]+)/([\w.-]+?)(?:\.git)?/*",
    re.IGNORECASE,
)
DOMAIN = re.compile(r"[\w-]+(?:\.[\w-]+)+")
# Set for hooks and by some tools, these would point every git command at the GM's own repository.
GIT_LOCATIONS = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
)


@dataclass(frozen=True)
class Remote:
    """Where a site is published, and by whom."""

    written: str
    """Its address as configured, before any of git's rewriting."""
    url: str
    branch: str
    author: tuple[str, str]


@click.command()
@folder_argument
@trust_option
def deploy(folder: Path | None, trust: bool) -> None:
    """Publish the site to GitHub Pages. All of data/ and docs/ becomes public."""
    source = site_folder(folder)
    if not settings_file(source):
        raise click.UsageError(
            "Publishing needs a mkdocs.yml, so that nothing goes out by accident. `veneer new .` writes one."
        )
    with reporting_problems(), scratch_folder() as scratch:
        check_site(source, trust=trust, stop_at=Level.ERROR)
        settings = read_settings(source).values
        remote = _remote(
            source, settings.get("remote_name", "origin"), settings.get("remote_branch", "gh-pages")
        )
        # We work in a repository of our own: a stranger's may have hooks, and the GM's has edits.
        work = scratch / "site"
        _fetch(remote, work, {load(source, trust=trust).id, default_id(source)})
        domain = _domain(source / settings.get("docs_dir", "docs") / "CNAME") or _domain_set_on_github(work)
        address = settings.get("site_url") or (
            f"https://{domain}/" if domain else pages_address(remote.written)
        )
        build_site(source, work, site_url=address, trust=trust, warn=show_warning)
        changed = _push(remote, work)
    click.echo(
        f"Published to the branch {remote.branch}." if changed else "The published site is up to date."
    )
    if address:
        click.echo(f"Within a few minutes it will be at {address}")
        show_qr_code(address)
        click.echo(f"If it is not, choose the branch {remote.branch} on GitHub, under Settings, Pages.")
    else:
        click.echo("The remote is not on GitHub, so its address is not known. Set site_url in mkdocs.yml.")


def pages_address(remote_url: str) -> str | None:
    """Where GitHub Pages serves a repository."""
    if not (match := GITHUB.fullmatch(remote_url)):
        return None
    host, name = f"{match[1].lower()}.github.io", match[2]
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def _remote(source: Path, name: str, branch: str) -> Remote:
    def setting(key: str) -> str:
        return _git(source, "config", "--default", "", "--get", key)

    if not (written := setting(f"remote.{name}.url")):
        fix = f"In {source}, run `git init`, then `git remote add {name} https://github.com/YOU/REPOSITORY.git`."
        raise click.ClickException(f"The site has no git remote called {name}. {fix}")
    _git(source, "check-ref-format", f"refs/heads/{branch}", failure=f"“{branch}” cannot be a branch's name.")
    url = _git(source, "remote", "get-url", "--push", "--", name)
    local = Path(_git(source, "rev-parse", "--show-toplevel"), Path(url.removeprefix("file://")).expanduser())
    if local.exists():
        url = str(local.resolve())
        if local.resolve().is_relative_to(source):
            raise click.ClickException(f"The remote {name} is inside the site. Pushing would run its hooks.")
    author = setting("user.name") or "Veneer", setting("user.email") or "veneer@localhost"
    return Remote(written, url, branch, author)


def _fetch(remote: Remote, work: Path, site_ids: set[str]) -> None:
    """Check out what is published now, if anything is, provided that it is this site."""
    ref = f"refs/heads/{remote.branch}"
    work.mkdir()
    _git(work, "init", "--quiet", "--bare", "../git")
    if not _git_in_copy(work, "ls-remote", "--", remote.url, ref):
        return
    _git_in_copy(work, "fetch", "--quiet", "--depth=1", "--", remote.url, ref)
    _git_in_copy(work, "reset", "--quiet", "--hard", "FETCH_HEAD")
    info = build_info_in(work)
    if info is None or info.site not in site_ids:
        cause = "holds another Veneer site" if info else "was not written by Veneer"
        fix = "Nothing was changed. Name another with remote_branch in mkdocs.yml, or use another repository."
        raise click.ClickException(f"The remote's branch {remote.branch} {cause}. {fix}")


def _push(remote: Remote, work: Path) -> bool:
    """Commit and push the build, unless it is what is there already."""
    # Without it, GitHub runs the site through Jekyll, which drops hidden files.
    (work / ".nojekyll").touch()
    _git_in_copy(work, "add", "--all", "--force")
    if not _git_in_copy(work, "status", "--porcelain"):
        return False
    name, email = remote.author
    identity = "-c", f"user.name={name}", "-c", f"user.email={email}"
    _git_in_copy(work, *identity, "commit", "--quiet", "--message", "Publish the site")
    _git_in_copy(work, "push", "--quiet", "--", remote.url, f"HEAD:refs/heads/{remote.branch}")
    return True


def _domain_set_on_github(work: Path) -> str | None:
    """A CNAME that the last build wrote does not count: it came from docs/, and may be gone from there."""
    info = build_info_in(work)
    return _domain(work / "CNAME") if info and "CNAME" not in info.files else None


def _domain(file: Path) -> str | None:
    text = decoded(file.name, file.read_bytes(), "replace").strip() if file.is_file() else ""
    return text if DOMAIN.fullmatch(text) else None


def _git_in_copy(work: Path, *arguments: str) -> str:
    # The files must arrive byte for byte, and a symlink on the branch must lead nowhere here.
    exact = "-c", "core.autocrlf=false", "-c", "core.symlinks=false"
    return _git(work, f"--git-dir={work.parent / 'git'}", f"--work-tree={work}", *exact, *arguments)


def _git(folder: Path, *arguments: str, failure: str = "") -> str:
    if not (git := shutil.which("git")):
        raise click.ClickException("Publishing needs git. Install it from https://git-scm.com/.")
    environment = {key: value for key, value in os.environ.items() if key not in GIT_LOCATIONS}
    done = subprocess.run(
        [git, *arguments],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise click.ClickException(
            failure or f"Nothing was published, because git said:\n{done.stderr.strip()}"
        )
    return done.stdout.strip()
