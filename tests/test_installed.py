"""Veneer as a GM gets it: installed outside the checkout, and used as the manual says."""

import os
import re
import shlex
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.macros.serving import serving
from tests.macros.sites import article, git_environment, run
from veneer.macros.data import load

CHECKOUT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The command, from a wheel made of the source archive. It borrows our dependencies."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    python, [wheel] = folder / "venv/bin/python", folder.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel)
    # Python reads no .pth files from a folder that one names, so the checkout's own link is not followed.
    [packages] = folder.glob("venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-c", "import veneer.macros as m; print(m.__file__)", cwd=folder).startswith(
        str(packages)
    )
    return folder / "venv/bin/veneer"


def test_the_wheel_builds_and_serves_the_bundled_site(installed, tmp_path):
    run(installed, "build", cwd=tmp_path)
    assert 'name="price"' in article(tmp_path / "site/larger-than-life/miracles/index.html")
    with serving(installed, "serve", cwd=tmp_path) as served:
        assert 'name="expression"' in served.get("/dice/")[2]


def test_the_wheel_starts_a_blank_site(installed, tmp_path):
    run(installed, "new", ".", "--blank", cwd=tmp_path)
    assert run(installed, "check", cwd=tmp_path) == "No problems."


def test_the_manual_takes_a_gm_from_nothing_to_a_published_house_rule(installed, tmp_path):
    remote, here = tmp_path / "remote.git", tmp_path
    environment = git_environment(tmp_path, remote)
    environment["PATH"] = f"{installed.parent}{os.pathsep}{os.environ['PATH']}"
    run("git", "init", "--bare", remote)
    # The first block installs Veneer, as the fixture has.
    for language, block in BLOCK.findall((CHECKOUT / "docs/manual/your-site.md").read_text("utf-8"))[1:]:
        if language == "sh":
            for command in map(shlex.split, block.splitlines()):
                if command[0] == "cd":
                    here /= command[1]
                elif command == ["veneer", "serve"]:
                    with serving(installed, "serve", cwd=here) as served:
                        assert "Our table" in served.get("/")[2]
                else:
                    output = run(*command, cwd=here, **environment)
        elif language == "text":
            quoted_problem = block
        else:
            edit(here, language, block)

    assert "https://you.github.io/our-table/" in output
    run("git", "clone", "--branch", "gh-pages", remote, tmp_path / "public")
    pages = tmp_path / "public/thin-veneer"
    assert all(text in article(pages / "bridges/index.html") for text in ("costs 3 coins", "card reader"))
    assert "Toll Troll" in article(pages / "bestiary/index.html")
    assert "Thursday at Mo" in (pages / "index.html").read_text("utf-8")
    assert load(here).games["thin-veneer"].rulings["sixes"].value is True

    page = here / "docs/thin-veneer/bridges.md"
    page.write_text(page.read_text("utf-8").replace('"bridges"', '"brigdes"'))
    with pytest.raises(AssertionError, match=re.escape(quoted_problem)):
        run(installed, "check", cwd=here)


def edit(site, language, block):
    """Do as a box in the manual says. Its first line names the file."""
    heading, *lines = block.splitlines(keepends=True)
    file = site / heading.split()[1]
    if language != "diff":
        file.write_text("".join(lines), "utf-8")
        return
    old, new = ("".join(line[1:] for line in lines if line[0] != dropped) for dropped in "+-")
    text = file.read_text("utf-8")
    assert text.count(old) == 1, old
    file.write_text(text.replace(old, new), "utf-8")
