import json
import posixpath
import re
import shutil
from dataclasses import replace
from html import unescape

from veneer.engine.language import ENGLISH
from veneer.macros.runtime import assets, node
from veneer.macros.runtime.bundle import ENGINE, bundle
from veneer.macros.runtime.cache import cache_folder
from veneer.macros.runtime.files import read
from veneer.macros.runtime.scripts import joined


def test_every_path_holds_a_hash(published):
    assert all(re.match(r"assets/veneer/[a-z]+-[0-9a-f]{12}/", path) for path in published.files)


def test_a_changed_game_changes_only_its_own_file(site_data, published):
    games = site_data.games | {"thin-veneer": replace(site_data.games["thin-veneer"], title="Thinner")}
    changed = assets(replace(site_data, games=games))
    assert [posixpath.basename(path) for path in changed.files.keys() - published.files] == ["game.json"]
    assert changed.build != published.build


def test_the_head_names_published_files_from_the_pages_own_place(published):
    head = "".join(vars(published.tags("../..", for_tool=False)).values())
    named = re.findall(r'(?:href|src|worker)="([^"]+)"', head)
    assert named
    assert all(path.startswith("../../") and path[6:] in published.files for path in named)
    assert json.loads(unescape(re.search('content="([^"]+)"', head)[1]))["build"] == published.build


def test_a_sites_wording_cannot_end_the_script_that_a_tools_page_holds(site_data):
    messages = {"The rules engine stopped answering.": ["</script><b>Owls"]}
    first = assets(site_data, ENGLISH | {"messages": messages}).tags("..").first
    assert "Owls" in first
    assert first.count("</script>") == 1


def test_what_only_a_dynamic_import_reaches_is_fetched_apart_and_never_ahead():
    scripts = joined(
        {
            "engine/engine.js": b"export const engine = 'the engine';",
            "engine/worker.js": b"",
            "widgets/shared.js": b"export const shared = ['in both'];",
            "widgets/main.js": b"""import {shared} from './shared.js';
                self.go = [shared, () => import('../far/rare.js')];""",
            "far/rare.js": b"""import {engine} from '../engine/engine.js';
                import {shared} from '../widgets/shared.js';
                console.log('seldom', engine, shared);""",
        }
    )
    first = b"".join(scripts.files[path] for path in ["widgets/main.js", *scripts.preloads])
    assert b"in both" in first
    assert b"seldom" not in first
    for words in (b"the engine", b"in both", b"seldom"):
        assert sum(words in script for script in scripts.files.values()) == 1
    imported = {
        posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
        for path, script in scripts.files.items()
        for name in re.findall(r'"(\.[^"]+\.js)"', script.decode())
    }
    assert imported == scripts.files.keys() - {"widgets/main.js", "engine/engine.js", "engine/worker.js"}


def test_the_licences_travel_with_the_site(published):
    [notice] = [text.decode() for path, text in published.files.items() if path.endswith("licences.txt")]
    pinned = json.loads((node.HERE / "package.json").read_text())["dependencies"]
    owed = [
        *pinned.keys() - {"esbuild-wasm"},
        f"Pyodide {pinned['pyodide']}",
        "Python Software Foundation",
        "htpy",
        "Pallets",
    ]
    assert [name for name in owed if name not in notice] == []


def test_later_builds_run_neither_npm_nor_node(site_data, published, monkeypatch):
    monkeypatch.delattr(node, "npm")
    monkeypatch.delattr(node, "node")
    assert assets(site_data) == published


def test_a_new_machine_gives_the_same_bytes_and_an_edit_redoes_one_stage(tmp_path, monkeypatch, capsys):
    sources = read(ENGINE, "**/*.py")
    usual = bundle(sources)
    packages = node.packages().parent
    monkeypatch.setenv("VENEER_CACHE", str(tmp_path / "caché of mine"))
    shutil.copytree(packages, cache_folder() / packages.name)
    monkeypatch.setenv("PATH", str(tmp_path))
    capsys.readouterr()

    assert bundle(sources) == usual
    assert len(capsys.readouterr().err.splitlines()) == 5
    assert joined(dict.fromkeys(["engine/engine.js", "engine/worker.js", "widgets/main.js"], b"")).files
    capsys.readouterr()

    edited = bundle(sources | {"added.py": b"from functools import reduce"})
    assert capsys.readouterr().err.splitlines() == ["Compiling the rules engine (kept for later builds)"]
    assert edited.engine != usual.engine
    assert replace(edited, engine=usual.engine) == usual
