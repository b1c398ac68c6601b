"""Every file that a site publishes to run its widgets, and the tags that load them."""

import json
import posixpath
from dataclasses import dataclass

from htpy import link, meta, script, template
from markupsafe import Markup

from veneer.engine.language import ENGLISH, Translations
from veneer.engine.sheets import transport
from veneer.engine.widgets.parts import rendered
from veneer.macros.data import SiteData
from veneer.macros.runtime import node, words
from veneer.macros.runtime.bundle import BROWSER, bundle, engine_sources
from veneer.macros.runtime.css import for_older_browsers
from veneer.macros.runtime.files import Files, digest, read, under
from veneer.macros.runtime.scripts import joined

FOLDER = "assets/veneer"
ENGINE, WORKER, MAIN = "engine/engine.js", "engine/worker.js", "widgets/main.js"
# Runs the scripts in the template before it, in order. Like any script, it first waits for the page's styles.
FETCH_SCRIPTS = Markup(
    "for(const tag of[...document.currentScript.previousElementSibling.content.children])"
    "document.head.append(Object.assign(document.importNode(tag),{async:false}))"
)


@dataclass(frozen=True)
class Tags:
    """What a page holds: before its theme's stylesheet, which a script would wait for; after it; and last."""

    first: Markup
    head: Markup
    last: Markup


@dataclass(frozen=True)
class Assets:
    """`files` maps site paths to contents. A path changes whenever its content does."""

    files: dict[str, bytes]
    build: str
    manifest: str
    code: str
    preloads: list[str]

    def tags(self, root: str, *, for_tool: bool = True) -> Tags:
        """For a page from which the site's root is at `root`, such as "../..".

        A tool's page holds the engine's script, so that the download starts before any other file has come.
        A page of rules fetches its scripts after its styles, which they would delay.
        """
        code = posixpath.join(root, self.code)
        manifest = meta(name="veneer", content=self.manifest)
        styles = link(rel="stylesheet", href=f"{code}/widgets.css")
        worker, main = {"data-worker": f"{code}/{WORKER}"}, script(type="module", src=f"{code}/{MAIN}")
        if not for_tool:
            later = template[script(worker, src=f"{code}/{ENGINE}"), main], script[FETCH_SCRIPTS]
            return Tags(rendered(manifest), rendered(styles), rendered(later))
        engine = script(worker)[Markup(self.files[f"{self.code}/{ENGINE}"].decode())]
        preloads = [link(rel="modulepreload", href=f"{code}/{one}") for one in self.preloads]
        return Tags(rendered(manifest, engine), rendered(styles, preloads, main), Markup())


def assets(site_data: SiteData, translations: Translations = ENGLISH) -> Assets:
    files: dict[str, bytes] = {}

    def publish(name: str, contents: Files) -> str:
        folder = f"{FOLDER}/{name}-{digest(contents)}"
        files.update(under(folder, contents))
        return folder

    def download(name: str, file: str, content: bytes) -> dict[str, object]:
        return {"path": f"{publish(name, {file: content})}/{file}", "size": len(content)}

    modules = {module for game in site_data.games.values() for module in game.modules}
    python = bundle(engine_sources(), modules)
    # Pyodide calls its glue .mjs, which not every host knows to be JavaScript.
    # Every host serves a .bin file, and none takes it for something to inflate.
    interpreter = {"pyodide.asm.js": python.glue, "pyodide.asm.wasm": python.wasm, "data.xz.bin": python.data}
    runtime = publish("runtime", interpreter)
    manifest = {
        "id": site_data.id,
        **({"broker": site_data.broker} if site_data.broker else {}),
        "glue": f"{runtime}/pyodide.asm.js",
        "wasm": {"path": f"{runtime}/pyodide.asm.wasm", "size": len(python.wasm)},
        "data": {"path": f"{runtime}/data.xz.bin", "size": len(python.data)},
        "library": download("library", "library.xz.bin", python.library),
        "engine": download("engine", "engine.xz.bin", python.engine),
        "onDemand": download("rest", "rest.xz.bin", python.on_demand),
        "games": {
            name: [
                download("game", "game.json", transport.dumps(game).encode()),
                *(download("rules", "rules.xz.bin", python.code[module]) for module in game.modules),
            ]
            for name, game in site_data.games.items()
        },
    }
    if translations != ENGLISH:
        manifest["language"] = download("language", "words.json", words.for_engine(translations))
    publish("licences", read(node.HERE, "licences.txt"))
    scripts = joined(sources := read(BROWSER, "**/*.js"))
    styles = for_older_browsers(b"".join(read(BROWSER, "widgets/*.css").values()).decode())
    code = publish(
        "code", {**words.translated(scripts.files, sources, translations), "widgets.css": styles.encode()}
    )
    build = digest(dict.fromkeys([site_data.id, *files], b""))
    return Assets(
        files, build, json.dumps({"build": build, **manifest}, separators=(",", ":")), code, scripts.preloads
    )
