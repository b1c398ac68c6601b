"""Times odds beside icepool in whichever Python runs it. Each side starts every run with empty caches."""

import gc
import sys
from functools import partial
from time import perf_counter

import icepool

from veneer.engine.dice import odds, parse

TINY = {
    "d4": "d(4)",
    "1d6": "d(6)",
    "1d6rr1": 'd(6).reroll([1], depth="inf")',
    "1d6>1d6": "d(6) > d(6)",
    "1d4*1d4": "d(4) * d(4)",
    "1d6*10": "d(6) * 10",
}
SMALL = {
    "4d20kl1": "d(20).lowest(4)",
    "1d20+5": "d(20) + 5",
    "2d6": "2 @ d(6)",
    "3d6": "3 @ d(6)",
    "4dF+2": "4 @ Die([-1, 0, 1]) + 2",
    "2d20kh1+5>=15": "d(20).highest(2) + 5 >= 15",
    "4d6kh3": "d(6).highest(4, 3)",
    "2d6ro<=2": "2 @ d(6).reroll([1, 2], depth=1)",
    "1d6!": "d(6).explode()",
    "5d10>=8": "5 @ (d(10) >= 8)",
    "{1d8,1d6}kh1": "highest(d(8), d(6))",
    "5d6dl1dh1": "d(6).middle(5, 3)",
    "8d6+4d8+2d12": "8 @ d(6) + 4 @ d(8) + 2 @ d(12)",
    "30d10>=8": "30 @ (d(10) >= 8)",
}
MIDDLING = {
    "{1d8!,1d6!}kh1": "highest(d(8).explode(), d(6).explode())",
    "{1d4,1d6,1d8,1d10}kh2": "Pool([d(4), d(6), d(8), d(10)]).highest(2).sum()",
    "4d6!kh3": "d(6).explode_to_pool(4).highest(3).sum()",
    "6d10!!kh3": "d(10).explode().highest(6, 3)",
    "(2d6)d8": "(2 @ d(6)) @ d(8)",
    "3d20*2d12": "(3 @ d(20)) * (2 @ d(12))",
    "12d12ro1kl5": "d(12).reroll([1], depth=1).lowest(12, 5)",
    "25d8min3-10d10": "25 @ d(8).clip(3, None) - 10 @ d(10)",
    "15d10dl3dh3": "d(10).middle(15, 9)",
    "20d20kh10": "d(20).highest(20, 10)",
}
LARGE = {
    "60d30kh30": "d(30).highest(60, 30)",
    "40d8!": "40 @ d(8).explode()",
    "400d6": "400 @ d(6)",
    "40d100": "40 @ d(100)",
}


def caches():
    """Every cache that outlives a query, in either library."""
    modules = [module for name, module in sys.modules.items() if name.startswith(("icepool", "veneer"))]
    owners = [
        *modules,
        *(value for module in modules for value in vars(module).values() if isinstance(value, type)),
    ]
    values = [getattr(value, "__func__", value) for owner in owners for value in vars(owner).values()]
    clearers = {value.cache_clear for value in values if hasattr(type(value), "cache_clear")}
    evaluators = [value for value in values if isinstance(value, icepool.MultisetEvaluator)]
    return [
        *clearers,
        icepool.math.comb_row_cache.clear,
        *(partial(vars(evaluator).pop, "_cache", None) for evaluator in evaluators),
    ]


def best_time(query, clearers):
    """The quickest of as many runs as fit in a third of a second, and the answer."""
    times, started = [], perf_counter()
    gc.collect()
    while not times or perf_counter() - started < 0.3:
        for clear in clearers:
            clear()
        start = perf_counter()
        answer = query()
        times.append(perf_counter() - start)
    return min(times), answer


def mean(query):
    return odds(query).mean


def race():
    """Prints a table. icepool's query is compiled beforehand; ours is timed both so, and from its text."""
    clearers = caches()
    print("| Query | Veneer | icepool | Times faster | With reading |\n|---|--:|--:|--:|--:|")
    for text, source in (TINY | SMALL | MIDDLING | LARGE).items():
        code = compile(f"({source}).mean()", text, "eval")
        ours, our_mean = best_time(partial(mean, parse(text)), clearers)
        from_text, _ = best_time(partial(mean, text), clearers)
        theirs, their_mean = best_time(partial(eval, code, dict(vars(icepool))), clearers)
        # icepool follows only nine explosions, so its means fall a little short.
        assert abs(our_mean - their_mean) <= (1e-3 if "!" in text else 0), text
        times = f"{ours * 1000:.3f} ms | {theirs * 1000:.3f} ms"
        print(f"| `{text}` | {times} | {theirs / ours:.1f} | {theirs / from_text:.1f} |", flush=True)
