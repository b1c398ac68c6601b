"""Run by `make test-wheel`, which builds the wheel first."""

import re
import shutil
from pathlib import Path
from zipfile import ZipFile

from veneer.engine.sheets import transport
from veneer.macros.runtime import node

ROOT = Path(__file__).parents[3]
[WHEEL] = ROOT.glob("dist/veneer_engine-*.whl")
# Node's fetch reads no files.
FETCH = 'import { readFileSync } from "node:fs"; const fetch = (file) => new Response(readFileSync(file));'


def test_the_wheel_holds_the_whole_engine_as_bytecode_and_nothing_else():
    held = {name for name in ZipFile(WHEEL).namelist() if name.endswith((".py", ".pyc"))}
    assert held == {f"veneer/{path.relative_to(ROOT).as_posix()}c" for path in ROOT.glob("engine/**/*.py")}


def test_the_manuals_examples_run_in_pyodide(site_data, tmp_path, monkeypatch):
    manual = (ROOT / "docs/manual/embedding.md").read_text(encoding="utf-8")
    [dice] = re.findall(r'<script type="module">(.*?)</script>', manual, re.DOTALL)
    [moves] = re.findall(r"```js\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "page.mjs").write_text(FETCH + dice + moves, encoding="utf-8")
    (tmp_path / "game.json").write_text(transport.dumps(site_data.games["thin-veneer"]), encoding="utf-8")
    (tmp_path / "pyodide").symlink_to(node.packages() / "pyodide")
    shutil.copy(WHEEL, tmp_path)
    monkeypatch.chdir(tmp_path)

    total, mean, luck = node.run(tmp_path / "page.mjs").splitlines()[-3:]

    assert 3 <= int(total) <= 18
    assert (mean, luck) == ("8", "7")
