// Joins and minifies the page's scripts: node scripts.js NODE_MODULES FOLDER, with the modules in FOLDER/sources.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { esbuildIn } from "./esbuild.js";

const [packages, folder] = process.argv.slice(2);
const { build } = esbuildIn(packages);

const ENGINE = "engine/engine.js";
const WORKER = "engine/worker.js";
const MAIN = "widgets/main.js";
const SHARED = "veneerEngine";

/** The engine's script runs first and by itself. To import it is to take what it left in a global. */
const engineApart = {
  name: "engine apart",
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]engine[\\/]engine\.js$/ }, () => ({
      contents: `export const { engine, site } = ${SHARED};`,
    })),
};

const settings = {
  absWorkingDir: join(folder, "sources"),
  nodePaths: [packages],
  outbase: ".",
  outdir: "../joined",
  bundle: true,
  minify: true,
  target: "es2022",
};
await build({ ...settings, entryPoints: [ENGINE], globalName: SHARED });
await build({ ...settings, entryPoints: [WORKER] });
// What only an import() reaches goes in files of its own, which the browser fetches when that call is made.
const { metafile } = await build({
  ...settings,
  entryPoints: [MAIN],
  format: "esm",
  plugins: [engineApart],
  splitting: true,
  chunkNames: "widgets/[name]-[hash]",
  metafile: true,
});
const imported = metafile.outputs[`../joined/${MAIN}`].imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => path.replace("../joined/", ""));
writeFileSync(join(folder, "preloads.json"), JSON.stringify(imported));
