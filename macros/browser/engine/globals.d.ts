// What a worker has and a page lacks.

declare function importScripts(address: URL): void;
/** Pyodide's glue declares this. */
declare const _createPyodideModule: import("./python.js").Glue;
