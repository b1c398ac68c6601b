import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.macros.sites import VENEER, built, contents, make_site, run, veneer
from veneer.macros.site import plugin
from veneer.macros.site.scratch import scratch_folder

MKDOCS = [sys.executable, "-m", "mkdocs", "build", "--strict"]


def test_a_failed_build_leaves_the_last_good_site_and_no_litter(tmp_path):
    built(tmp_path, {"docs/a.md": "Fine"})
    (tmp_path / "docs/a.md").write_text("{{ broken }}")
    before = contents(tmp_path), sorted(tmp_path.iterdir())
    assert veneer("build", tmp_path).exit_code == 1
    assert (contents(tmp_path), sorted(tmp_path.iterdir())) == before


@pytest.mark.parametrize("step", ["writing", "swapping"])
def test_a_disk_that_fails_at_the_last_moment_leaves_the_last_good_site(tmp_path, monkeypatch, step):
    site = built(tmp_path)
    (site / "CNAME").write_text("owls.example.org")
    make_site(tmp_path, {"docs/a.md": "New"})
    before, rename = contents(tmp_path), Path.rename

    def fail(*_, **__):
        raise OSError("No space left on device")

    if step == "writing":
        monkeypatch.setattr(plugin, "add_offline", fail)
    else:
        monkeypatch.setattr(
            Path,
            "rename",
            lambda old, new: fail() if old.parts[-2:] == ("new", "dice") else rename(old, new),
        )
    assert veneer("build", tmp_path).stderr == "Error: No space left on device\n"
    assert contents(tmp_path) == before


STOPPED_IN_MID_SWAP = """
import os, pathlib, sys
from veneer.site_build import main
rename = pathlib.Path.rename
def stopping(old, new):
    rename(old, new)
    if old.parts[-2:] == ("new", "dice"):
        os.kill(os.getpid(), int(sys.argv[1]))
pathlib.Path.rename = stopping
main(["build"])
"""


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_build_that_is_stopped_strands_nothing_and_the_next_cleans_up(tmp_path, stop):
    site = built(tmp_path / "owls", {"docs/old.md": "Old"})
    (site / "CNAME").write_text("owls.example.org")
    (site.parent / "docs/old.md").rename(site.parent / "docs/brief.md")
    before = contents(site.parent)
    command = [sys.executable, "-c", STOPPED_IN_MID_SWAP, str(int(stop))]
    assert subprocess.run(command, cwd=site.parent, capture_output=True).returncode
    assert (site / "CNAME").read_text() == "owls.example.org"
    assert stop == signal.SIGKILL or contents(site.parent) == before
    (site.parent / "docs/brief.md").unlink()
    built(site.parent)
    assert sorted(path.name for path in site.parent.iterdir()) == ["data", "docs", "mkdocs.yml", "site"]
    assert contents(site) == contents(built(tmp_path / "fresh")) | {Path("CNAME"): b"owls.example.org"}


def test_a_running_builds_scratch_folder_is_left_alone(tmp_path):
    with scratch_folder(tmp_path) as running:
        built(tmp_path)
        assert running.exists()


def test_a_build_never_writes_or_erases_outside_its_folder(tmp_path):
    site = built(tmp_path / "owls", {"../papers/index.html": "mine"})
    (site / "a").symlink_to(tmp_path / "papers")
    (site / ".veneer.json").write_text(
        '{"site": "owls", "files": ["../../papers/index.html", "a/index.html"]}'
    )
    built(tmp_path / "owls", {"docs/a.md": "New"})
    assert contents(tmp_path / "papers") == {Path("index.html"): b"mine"}


def test_what_editors_leave_behind_is_never_published(tmp_path):
    names = ["a.md~", "a.md.~1~", "#a.md#", "a.md.bak", "a.md.orig", "a.md.save.1", "~$notes.docx", "b/a.tmp"]
    names += ["a.sync-conflict-20260101-ABC.md", "a (Mo's conflicted copy 2026-01-01).md", "a.md___jb_old___"]
    site = built(
        tmp_path, {f"docs/{name}": "The ferryman did it" for name in names} | {"docs/old.md": "Kept"}
    )
    assert not any(b"ferryman" in content for content in contents(site).values())
    assert (site / "old/index.html").exists()


def test_a_rebuild_drops_its_own_old_pages_and_keeps_what_others_added(tmp_path):
    site = built(tmp_path, {"docs/old.md": "Old"})
    (tmp_path / "docs/old.md").unlink()
    added = {Path(name): b"mine" for name in ("CNAME", ".git/HEAD", "owls/map.png", "photos/one.jpg")}
    for path, content in added.items():
        (site / path).parent.mkdir(exist_ok=True)
        (site / path).write_bytes(content)
    assert added.items() <= contents(built(tmp_path)).items()
    assert not (site / "old").exists()


@pytest.mark.parametrize(
    "out", ["papers", "papers/thesis.txt", "owls", "owls/docs/new/out", "owls/data/out", "."]
)
def test_a_build_refuses_a_folder_that_is_not_its_own(tmp_path, out):
    site = make_site(tmp_path / "owls", {"docs/a.md": "x", "../papers/thesis.txt": "years of work"})
    before = contents(tmp_path), sorted(tmp_path.rglob("*"))
    result = veneer("build", site, "--out", tmp_path / out)
    assert (result.exit_code, contents(tmp_path), sorted(tmp_path.rglob("*"))) == (1, *before)
    assert "Nothing was changed" in result.stderr


def test_a_terminal_that_is_in_the_built_folder_sees_the_new_build(tmp_path, monkeypatch):
    monkeypatch.chdir(built(tmp_path))
    assert veneer("build", make_site(tmp_path, {"docs/a.md": "New"}), "--out", ".").exit_code == 0
    assert Path("a/index.html").exists()


def test_a_build_never_replaces_another_sites(tmp_path):
    out = built(tmp_path / "owls")
    bats = make_site(tmp_path / "bats", {"data/site.yaml": "version: 1\nid: bats\n"})
    assert "another site" in veneer("build", bats, "--out", out).stderr


def test_plain_mkdocs_builds_the_same_site_and_erases_nothing(tmp_path):
    files = {"docs/index.md": "# Home\n\n{{ games_menu() }}"}
    site = make_site(tmp_path / "plain", files)
    run(*MKDOCS, cwd=site)
    assert contents(site / "site") == contents(built(tmp_path / "ours", files))
    before = contents(tmp_path)
    with pytest.raises(AssertionError, match="Veneer did not write"):
        run(*MKDOCS, "--site-dir", tmp_path / "ours", cwd=site)
    assert contents(tmp_path) == before


def test_the_same_input_builds_the_same_bytes_on_any_day_in_any_place(tmp_path):
    for number, name in enumerate(["one", "two/deeper"], 1):
        veneer("new", tmp_path / name / "table")
        (tmp_path / name / "table/data/site.yaml").write_text("version: 1\nid: same\n")
        when = {"SOURCE_DATE_EPOCH": str(number * 10**8), "PYTHONHASHSEED": str(number)}
        run(*VENEER, "build", "--site-url", "https://example.org/a", cwd=tmp_path / name / "table", **when)
    one = contents(tmp_path / "one/table/site")
    assert one == contents(tmp_path / "two/deeper/table/site")
    assert b"<loc>https://example.org/a/dice/</loc>" in one[Path("sitemap.xml")]


def test_no_page_needs_to_know_the_sites_address(tmp_path):
    for page in built(tmp_path).rglob("index.html"):
        assert '="/' not in page.read_text("utf-8")
