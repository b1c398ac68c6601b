import json
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from tests.macros.sites import SETTINGS, article, built, make_site, problems, veneer
from veneer.macros.folder import PACKAGE_FOLDER
from veneer.macros.site.settings.allowed import SETTINGS as ALLOWED

MANUAL = (PACKAGE_FOLDER / "docs/manual/settings.md").read_text("utf-8")


def keys_in(shape):
    for key, inner in shape.items() if isinstance(shape, dict) else ():
        yield key.rpartition(".")[2]
        yield from keys_in(inner)


def test_the_manual_names_every_setting_and_its_example_builds(tmp_path):
    assert set(keys_in(ALLOWED)) <= set(re.findall(r"\w+", MANUAL))
    example = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
    site = built(tmp_path, {"mkdocs.yml": SETTINGS + example, "docs/a.md": "- [x] ==Fed=="})
    assert "task-list-indicator" in article(site / "a/index.html")


@pytest.mark.parametrize(
    "line",
    [
        "extra: {generator: false}",
        "plugins: [minify]",
        "theme: readthedocs",
        "markdown_extensions: [{pymdownx.superfences: {custom_fences: []}}]",
        "site_author: Mo",
        "theme: {features: [navigation.tabs]}",
        "theme: {font: {text: Roboto}}",
        "theme: {palette: {primary: teal, accent: amber}}",
        "theme: {palette: {scheme: slate}}",
        "theme: {palette: [{toggle: {icon: material/brightness-4}}]}",
        "theme: {palette: [{primary: teal}, {primary: red}]}",
        "plugins: {search: {lang: fr}}",
    ],
)
def test_a_setting_with_no_effect_is_pointed_out_and_stops_only_a_strict_site(tmp_path, line):
    result = veneer("check", make_site(tmp_path, {"mkdocs.yml": f"site_name: Owls\n{line}\n"}))
    [warning] = result.stderr.splitlines()
    assert (result.exit_code, warning[:14]) == (0, "mkdocs.yml:2: ")
    assert problems(tmp_path, {"mkdocs.yml": f"site_name: Owls\n{line}\nstrict: true\n"}) == [warning]


def test_a_build_points_out_a_setting_with_no_effect(tmp_path):
    result = veneer("build", make_site(tmp_path, {"mkdocs.yml": f"{SETTINGS}site_author: Mo\n"}))
    assert result.exit_code == 0
    assert result.stderr.startswith("mkdocs.yml:4: “site_author” does nothing, as ")


def test_search_in_another_language_needs_no_file_that_is_not_published(tmp_path):
    site = built(tmp_path, {"mkdocs.yml": "site_name: Hiboux\ntheme: {language: fr}\n"})
    assert '<html lang="fr"' in (site / "index.html").read_text("utf-8")
    assert json.loads((site / "search/search_index.json").read_text())["config"]["lang"] == ["en"]


def test_tabs_are_of_the_kind_that_has_styles(tmp_path):
    settings = f"{SETTINGS}markdown_extensions: [pymdownx.tabbed]\n"
    site = built(tmp_path, {"mkdocs.yml": settings, "docs/a.md": '=== "Day"\n\n    Sleep.\n'})
    assert "tabbed-alternate" in article(site / "a/index.html")


def test_a_draft_is_not_served_even_by_plain_mkdocs(tmp_path):
    files = {"mkdocs.yml": f"{SETTINGS}draft_docs: twist.md\n", "docs/twist.md": "[Roll](dice.md)"}
    build(load_config(str(make_site(tmp_path, files) / "mkdocs.yml")), serve_url="http://127.0.0.1/")
    assert (tmp_path / "site/dice").exists()
    assert not (tmp_path / "site/twist").exists()


@pytest.mark.parametrize("key", ["exclude_docs", "draft_docs"])
@pytest.mark.parametrize("own", [{}, {"docs/dice.md": "# Mine"}])
def test_a_page_that_veneer_would_make_can_be_left_out_and_is_then_no_links_target(tmp_path, key, own):
    files = own | {"mkdocs.yml": f"{SETTINGS}{key}: dice.md\n"}
    assert not (built(tmp_path, files) / "dice").exists()
    assert problems(tmp_path, files | {"docs/a.md": "[Roll](dice.md)"})[0].startswith("docs/a.md:1: The link")


@pytest.mark.parametrize("key", ["nav", "extra_css", "extra_javascript"])
def test_an_address_that_cannot_be_read_is_a_problem_at_its_line(tmp_path, key):
    [problem] = problems(tmp_path, {"mkdocs.yml": f"{SETTINGS}{key}: ['https://[my site]/a']\n"})
    assert problem.startswith("mkdocs.yml:4: “https://[my site]/a” cannot be read")
