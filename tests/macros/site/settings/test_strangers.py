import os

import pytest

from tests.macros.sites import SETTINGS, article, built, contents, make_site, problems, veneer

NAMED = "site_name: Owls\n"
# Were it ever imported, it would leave a mark.
HOOK = "import pathlib\npathlib.Path(__file__).with_name('ran').touch()\n"


def stranger(folder, line):
    (folder / "secret.yml").write_text("site_name: ferryman")
    files = {"mkdocs.yml": f"{NAMED}{line}\n", "hook.py": HOOK, "docs/a.html": "{{ 6 * 7 }}"}
    return make_site(folder / "owls", files | {"docs/main.html": "{{ 'ferry' + 'man' }}"})


@pytest.mark.parametrize(
    "line",
    [
        "hooks: [hook.py]",
        "INHERIT: ../secret.yml",
        "copyright: !!python/name:hook.anything",
        "copyright: !!python/object/apply:os.getcwd []",
        "plugins: [encryptcontent]",
        "exlude_docs: plot.md",
        "theme: {logo: ../../secret.yml}",
        "theme: {logo: //etc/hostname}",
        "theme: {language: ../../base}",
        "docs_dir: ..",
        "docs_dir: /etc",
        "site_dir: ../elsewhere",
        "site_url: nowhere",
    ],
)
def test_a_setting_that_can_be_neither_followed_nor_dropped_is_refused_at_its_line(tmp_path, line):
    site = stranger(tmp_path, line)
    before = sorted(tmp_path.rglob("*"))
    result = veneer("build", site)
    assert (result.exit_code, result.stderr[:13]) == (1, "mkdocs.yml:2:")
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    "line",
    [
        "copyright: !ENV CULPRIT",
        "plugins: [veneer, material/privacy]",
        "plugins: {search: {jieba_dict: ../secret.yml}}",
        "markdown_extensions: [hook, pymdownx.b64, {toc: {slugify: hook.anything}}]",
        "theme: {name: material, custom_dir: docs, static_templates: [a.html]}",
        "extra_templates: [a.html]",
        "watch: [..]",
        "nav: [../../secret.yml]",
    ],
)
def test_a_setting_that_could_run_code_or_read_outside_is_dropped_with_a_warning(tmp_path, monkeypatch, line):
    site = stranger(tmp_path, line)
    monkeypatch.syspath_prepend(site)
    result = veneer("build", site, env={"CULPRIT": "ferryman"})
    assert (result.exit_code, result.stderr[:13]) == (0, "mkdocs.yml:2:")
    assert not (site / "ran").exists()
    assert (site / "site/a.html").read_text() == "{{ 6 * 7 }}"
    assert not any(b"ferryman" in content for content in contents(site / "site").values())


def test_the_usual_settings_are_allowed(tmp_path):
    settings = """\
site_name: No
theme:
  name: material
  language: fr
  logo: owl.svg
  palette: [{primary: teal}]
plugins: [search, veneer]
markdown_extensions: [pymdownx.mark, toc: {permalink: true}]
exclude_docs: secret.md
"""
    files = {"mkdocs.yml": settings.encode("utf-16"), "docs/owl.svg": "<svg/>", "docs/secret.md": "x"}
    site = built(tmp_path, files | {"docs/index.md": "==Hoot=="})
    assert article(site / "index.html") == "<p><mark>Hoot</mark></p>"
    assert "<title>No</title>" in (site / "index.html").read_text("utf-8")
    assert not (site / "secret").exists()


@pytest.mark.parametrize(
    "settings", ["", "- a list", "just text", "site_name: [", f"{NAMED}nav: [[], {{}}, '']\nstrict: 7"]
)
def test_settings_of_the_wrong_shape_get_a_message(tmp_path, settings):
    assert problems(tmp_path, {"mkdocs.yml": settings})[0].startswith("mkdocs.yml")


@pytest.mark.parametrize(("colour", "expected"), [("purpel", "“purple”?"), ("#7a1f5c", "quotes")])
def test_a_colour_that_would_be_ignored_is_reported(tmp_path, colour, expected):
    [problem] = problems(tmp_path, {"mkdocs.yml": f"{NAMED}theme:\n  palette:\n    primary: {colour}\n"})
    assert problem.startswith("mkdocs.yml:4: ")
    assert expected in problem


def test_oversized_or_bombed_settings_are_refused(tmp_path):
    bomb = "".join(f"  - &n{n + 1} [{f'*n{n}, ' * 9}x]\n" for n in range(12))
    assert "aliases" in problems(tmp_path, {"mkdocs.yml": f"{SETTINGS}nav:\n  - &n0 [x]\n{bomb}"})[0]
    assert "200,000 bytes" in problems(tmp_path, {"mkdocs.yml": SETTINGS + "#" * 200_000})[0]


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("docs/a.md", "../../secret.md"),
        ("docs/deep/a.png", "../../../secret.md"),
        ("docs/out", "../.."),
        ("docs", ".."),
        ("mkdocs.yml", "../secret.md"),
        ("docs/round", "."),
        ("docs/loop", "loop"),
        ("docs/config.txt", "../.git/config"),
        ("site", "../empty"),
    ],
)
def test_a_symlink_cannot_lead_out_or_round(tmp_path, link, target):
    (tmp_path / "secret.md").write_text("site_name: hush")
    (tmp_path / "empty").mkdir()
    site = make_site(tmp_path / "owls", {".git/config": "hush"})
    (site / link).parent.mkdir(parents=True, exist_ok=True)
    (site / link).unlink(missing_ok=True)
    (site / link).symlink_to(target)
    result = veneer("build", site)
    assert result.exit_code == 1
    assert "leads" in result.stderr
    assert "hush" not in result.output
    assert not any((tmp_path / "empty").iterdir())


def test_a_symlink_within_the_site_is_followed(tmp_path):
    make_site(tmp_path, {"notes/a.md": "Shared", "docs/index.md": "Home"})
    (tmp_path / "docs/notes").symlink_to("../notes")
    assert article(built(tmp_path) / "notes/a/index.html") == "<p>Shared</p>"


def test_a_pipe_is_refused_rather_than_waited_on(tmp_path):
    (tmp_path / "docs").mkdir()
    os.mkfifo(tmp_path / "docs/a.md")
    assert problems(tmp_path) == ["docs/a.md: This is not an ordinary file. Remove it."]
