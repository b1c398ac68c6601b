"""Things that refer to each other: tables and derived values."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

MOST_CYCLES = 20


def in_order(refers_to: Mapping[str, Iterable[str]]) -> tuple[list[str], list[list[str]]]:
    """The names, each after those that it refers to; and the cycles that had to be cut to get there."""
    graph = {name: [other for other in others if other in refers_to] for name, others in refers_to.items()}
    cycles: list[list[str]] = []
    while len(cycles) < MOST_CYCLES:
        try:
            return list(TopologicalSorter(graph).static_order()), cycles
        except CycleError as error:
            cycle = error.args[1][::-1]
            cycles.append(cycle)
            graph[cycle[0]] = [other for other in graph[cycle[0]] if other != cycle[1]]
    return list(graph), cycles


def circle(cycle: list[str]) -> str:
    """A cycle for a message, with the middle of a long one left out."""
    return " → ".join(cycle if len(cycle) < 10 else [*cycle[:6], "…", cycle[-1]])
