"""Pyodide's glue, cut down to the functions that the interpreter calls.

The glue is one function, which holds all of Emscripten's libraries. As the top level of a module, its body
can be tree-shaken. It is then put back in its function, as a plain script.
"""

import re
import tempfile
from collections.abc import Collection
from pathlib import Path

from veneer.macros.runtime import node

OPENING = "async function _createPyodideModule(moduleArg={}){"
CLOSING = "return moduleRtn}"
EXPORT = "export default _createPyodideModule;"
# The glue declares a variable for each export, then assigns them all in one function.
BINDINGS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
IMPORTS = re.compile(r"var wasmImports=\{([^}]+)\}")
SIGNATURE = re.compile(r'(?<![\w$.])[\w$]+\.(?:sig="\w+"|stub=true|isAsync=true);')
PUBLISHED = re.compile(r'(?<=[;}])Module\["([\w$]+)"\]=\1;')
# These start what the page never uses: the bridge to JavaScript, shared libraries, other file systems,
# WebGL and SDL. An ellipsis stands for whatever lies between.
CHANGES = {
    "pyodide_js_init();": "",
    "Object.assign(Module,StackSwitching);": "",
    'mergeLibSymbols(wasmExports,"main");…concat(dynamicLibraries)}': "",
    "updateGOT(origExports);LDSO.init();loadDylibs();": "",
    'resolveGlobalSymbol("main").sym': 'wasmExports["__main_argc_argv"]',
    "registerWasmPlugin();FS.createPreloadedFile=…FS_preloadFile;": "",
    "if(ENVIRONMENT_IS_NODE){NODEFS.staticInit()}…SDL.audio?.queueNewAudioData?.());": "",
    "SOCKFS.root=FS.mount(SOCKFS,{},null);": "",
    "var SDL={…function _SDL_Linked_Version": "function _SDL_Linked_Version",
    "Module.SOCKFS.getSocket(fd)": "null",
    "var requestFullscreen=Browser.requestFullscreen;": "",
    "var setCanvasSize=Browser.setCanvasSize;": "",
    "var getUserMedia=Browser.getUserMedia;": "",
    "var createContext=Browser.createContext;": "",
    "IDBFS.quit();": "",
    "{MEMFS,IDBFS,NODEFS,WORKERFS,PROXYFS}": "{MEMFS}",
}
# Only the bridge, a shared library or a socket would call these.
NEVER_CALLED = re.compile(
    r"pyodide_js_init|_dl\w+_js|_emscripten_dl\w+|__syscall_(socket|connect|bind|listen|accept4|send\w+|recv\w+)"
)


def trimmed_glue(glue: str, caller: str, imports: Collection[str], called: Collection[str]) -> str:
    """With what the script `caller` names. Of the module's `imports`, those that are not `called` abort."""
    body = glue.strip().removeprefix(OPENING).removesuffix(CLOSING + EXPORT)
    for old, new in CHANGES.items():
        body, count = re.subn(re.escape(old).replace("…", ".*?"), new, body)
        assert count, old
    bindings, table = BINDINGS.search(body), IMPORTS.search(body)
    assert bindings
    assert table
    entries = {entry.partition(":")[0]: entry for entry in table[1].split(",")}
    kept = (
        entries[name] if name in called and not NEVER_CALLED.fullmatch(name) else f"{name}:abort"
        for name in imports
    )
    body = body.replace(bindings[0], "").replace(table[0], f"var wasmImports={{{','.join(kept)}}}")
    named = words(caller)
    body = PUBLISHED.sub(lambda line: line[0] if line[1] in named else "", SIGNATURE.sub("", body))
    # A direct eval() could name anything, so it would keep everything.
    body = shaken(body.replace("eval(", "(0,eval)(") + "finish(moduleRtn);").strip()
    body = body.removesuffix("finish(moduleRtn);").rstrip(",")
    body = used_bindings(bindings[1], bindings[2], named | words(body)) + body
    return f'"use strict";{OPENING}{body.replace("import.meta.url", "location.href")};{CLOSING}'


def used_bindings(variables: str, assignments: str, used: set[str]) -> str:
    kept = ";".join(
        line
        for line in assignments.split(";")
        if words(line.partition("=wasmExports")[0]) & used - {"Module"}
    )
    declared = ",".join(sorted(words(kept) & set(variables.split(","))))
    return f"var {declared};function assignWasmExports(wasmExports){{{kept}}}"


def exports_read(glue: str) -> set[str]:
    return set(re.findall(r'wasmExports(?:\["|\.)([\w$]+)', glue))


def words(script: str) -> set[str]:
    return set(re.findall(r"[\w$]+", script))


def shaken(module: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "glue.js")
        file.write_text(module, "utf-8")
        return node.run(Path(__file__).with_name("shake.js"), node.packages(), file)
