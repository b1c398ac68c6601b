import sys

import pytest

from tests.macros.sites import contents, make_site, run, veneer
from veneer.macros.folder import PACKAGE_FOLDER
from veneer.macros.site import plugin


def test_with_no_site_at_hand_the_script_builds_the_bundled_one(tmp_path):
    run(sys.executable, PACKAGE_FOLDER / "site_build.py", cwd=tmp_path)
    for page in ("dice", "thin-veneer/character", "larger-than-life/miracles", "manual/commands"):
        assert (tmp_path / "site" / page / "index.html").exists()


def test_the_current_folder_is_the_site_by_default(tmp_path, monkeypatch):
    monkeypatch.chdir(make_site(tmp_path))
    result = veneer("build")
    assert (result.exit_code, result.stderr) == (0, "")
    assert (tmp_path / "site/owls/index.html").exists()


@pytest.mark.parametrize("command", ["build", "serve", "play", "check", "deploy"])
@pytest.mark.parametrize("folder", [".", "missing"])
def test_a_folder_that_was_named_is_never_swapped_for_the_bundled_site(tmp_path, command, folder):
    assert veneer(command, tmp_path / folder).exit_code == 2
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["check", "deploy"])
def test_check_and_deploy_need_a_site_of_ones_own(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    assert "veneer new" in veneer(command).stderr


def test_check_writes_nothing_and_needs_no_runtime(tmp_path, monkeypatch):
    monkeypatch.delattr(plugin, "assets")
    before = contents(make_site(tmp_path))
    assert veneer("check", tmp_path).output == "No problems.\n"
    assert contents(tmp_path) == before


def test_problems_are_listed_and_counted(tmp_path):
    result = veneer("check", make_site(tmp_path, {"docs/a.md": "{{ one }}\n{{ two }}"}))
    assert result.exit_code == 1
    assert [line[:11] for line in result.stderr.splitlines()] == ["docs/a.md:1", "docs/a.md:2", "2 problems."]


def test_a_site_url_must_be_whole(tmp_path):
    assert veneer("build", make_site(tmp_path), "--site-url", "example.org").exit_code == 2


@pytest.mark.parametrize("command", ["build", "check"])
def test_a_sites_python_is_trusted_only_by_the_command_that_says_so(tmp_path, monkeypatch, command):
    asked, surveyed = [], plugin.surveyed
    monkeypatch.setattr(
        plugin, "surveyed", lambda folder, trust, book: asked.append(trust) or surveyed(folder)
    )
    for flags in (["--trust"], []):
        assert veneer(command, make_site(tmp_path), *flags).exit_code == 0
    assert asked == [True, False]
