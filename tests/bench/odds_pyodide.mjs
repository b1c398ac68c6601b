// Runs odds_race.py in Pyodide. Arguments: the folders of the engine, of icepool and of the benchmark.
import { loadPyodide } from "pyodide";

const [engine, icepool, bench] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/race/veneer/engine", engine);
pyodide.mountNodeFS("/race/icepool", icepool);
pyodide.mountNodeFS("/bench", bench);
const sys = pyodide.pyimport("sys");
sys.dont_write_bytecode = true;
sys.path.append("/race");
sys.path.append("/bench");
pyodide.pyimport("odds_race").race();
