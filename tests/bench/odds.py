"""Exact odds beside icepool: `python -m tests.bench.odds [cpython] [pyodide] [commands]`."""

import subprocess
import sys
from pathlib import Path
from time import perf_counter

import icepool

from tests.bench.odds_race import LARGE, race

HERE = Path(__file__).resolve().parent
ICEPOOL_COMMAND = """
import json
from icepool import *
die = {}
chances = {{str(total): str(chance) for total, chance in zip(die.outcomes(), die.probabilities())}}
print(json.dumps({{"min": die.min_outcome(), "mean": float(die.mean()), "odds": chances}}))
"""


def pyodide():
    folders = [HERE.parents[1] / "engine", Path(icepool.__file__).parent, HERE]
    subprocess.run(["node", HERE / "odds_pyodide.mjs", *folders], check=True)


def seconds(command):
    start = perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - start


def commands():
    """Whole processes that print every fraction as JSON: the best of five each, taken in turn."""
    print("| Command | Veneer | icepool | Times faster |\n|---|--:|--:|--:|")
    for text, source in LARGE.items():
        veneer = [Path(sys.executable).with_name("veneer"), "odds", text, "--json"]
        peer = [sys.executable, "-c", ICEPOOL_COMMAND.format(source)]
        ours, theirs = map(min, zip(*((seconds(veneer), seconds(peer)) for _ in range(5)), strict=True))
        print(
            f"| `veneer odds {text}` | {ours * 1000:.0f} ms | {theirs * 1000:.0f} ms | {theirs / ours:.1f} |"
        )


if __name__ == "__main__":
    PARTS = {"cpython": race, "pyodide": pyodide, "commands": commands}
    for part in sys.argv[1:] or PARTS:
        print(f"\n## {part}\n", flush=True)
        PARTS[part]()
