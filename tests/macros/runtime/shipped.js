// Makes calls on a bundle as the worker would: node shipped.js FOLDER, with the calls in FOLDER/calls.json.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Python, PythonError } from "../../../macros/browser/engine/python.js";

const path = (name) => join(process.argv[2], name);
const script = `${readFileSync(path("glue"))}; return _createPyodideModule`;
const glue = new Function("location", script)({ href: import.meta.url });
const wasm = await WebAssembly.compile(readFileSync(path("wasm")));
const read = (name) => new Uint8Array(readFileSync(path(name)));

let python = await Python.start(glue, wasm, { data: read("data"), library: read("library") });
for (const name of readdirSync(path("")).filter((name) => name.startsWith("code-"))) python.add(read(name));
const results = [];
for (const call of JSON.parse(readFileSync(path("calls.json")))) {
  try {
    if (call === "resume") python = await Python.start(glue, wasm, python.snapshot());
    else results.push(python.call(...call));
  } catch (error) {
    if (!(error instanceof PythonError)) throw error;
    results.push(error.message);
  }
}
// The glue opens a message port, which would keep Node waiting.
process.stdout.write(JSON.stringify(results), () => process.exit());
