import ast
import json

import pytest

from tests.macros.runtime.shipped import BUILT_IN, RESUME, run_shipped
from veneer.macros.runtime.bundle import ENGINE, ON_DEMAND, engine_sources
from veneer.macros.runtime.compiler.imports import imports, module_name, statements, with_parents
from veneer.macros.runtime.files import read
from veneer.macros.runtime.trimming.trim import trim

PROBE = """
import sys
def execute(source):
    exec(source, {})
def evaluate(source):
    return eval(source, {"load": __import__})
def built_in():
    # These two need Python modules that are not shipped.
    for name in set(sys.builtin_module_names) - {"_pyodide_core", "_zoneinfo"}:
        __import__(name)
"""

# What Python does in C, or imports behind the source's back, on rare paths.
RARE_PATHS = {
    "load('sys').set_int_max_str_digits(0) or str(7**40_000)[-5:]": "00001",
    "int('9' * 20_000) % 1000": "999",
    "(3**90_000 // 3**45_000) == 3**45_000": "True",
    "'é'.encode('ascii', 'backslashreplace')": r"b'\\xe9'",
    "'é'.encode('utf-16').decode('utf-16') + b'\\xef\\xbb\\xbfa'.decode('utf-8-sig')": "éa",
    "'Straße ǅ ٣'.casefold(), '٣'.isdigit(), int('٣')": "('strasse ǆ ٣', True, 3)",
    "load('zlib').decompress(load('zlib').compress(b'ab' * 999))[:4]": "b'abab'",
    "load('time').strftime('%d %b %Y', load('time').gmtime(0))": "01 Jan 1970",
    "f\"{load('fractions').Fraction(1, 3):.2%} {1e21:,.0f} {2**0.5}\"": (
        "33.33% 1,000,000,000,000,000,000,000 1.4142135623730951"
    ),
    "load('os').path.join('a', load('os').urandom(0).hex(), 'b'), load('os').listdir('/lib/python3.14')": (
        "('a/b', ['lib-dynload'])"
    ),
    "load('inspect').signature(lambda a, *, b=1: 0)": "(a, *, b=1)",
    "load('warnings').warn('old')": "None",
    "load('markupsafe').Markup('<b>&eacute;</b>').striptags()": "é",
    "'a\\ud83d'": r"a\ud83d",
}


def evaluated(sources, **options):
    return run_shipped([("probe", "evaluate", source) for source in sources], PROBE, **options)


def test_every_import_anywhere_in_the_engine_works_in_the_bundle():
    lines = set()
    for path, source in read(ENGINE, "**/*.py").items():
        lines.add(f"import {module_name(f'veneer/engine/{path}')}")
        lines.update(ast.unparse(statement) for statement, _ in statements(ast.parse(source), certain=True))
    results = run_shipped([("probe", "execute", line) for line in sorted(lines)], PROBE, modules=BUILT_IN)
    assert set(results) == {"None"}


def test_no_module_of_the_first_download_needs_the_rest_in_order_to_load():
    sources = engine_sources()
    later = {module_name(f"veneer/engine/{path}") for path in sources if ON_DEMAND.match(path)}
    needed = {
        parent
        for path in sources
        if not ON_DEMAND.match(path)
        for name, certain in imports(f"veneer/engine/{path}", sources[path])
        if certain
        for parent in with_parents(name)
    }
    assert later
    assert not needed & later


def test_the_page_compiles_no_dataclass_of_the_engines_but_can_compile_a_games():
    watch = (
        "import code_loader, sys; sys.run = []\n"
        "code_loader.exec = lambda code, *scopes: (sys.run.append(type(code)), exec(code, *scopes))"
    )
    compiled = ("probe", "evaluate", "load('sys').run.count(str)")
    calls = [
        ("probe", "execute", watch),
        (
            "probe",
            "execute",
            "from veneer.engine.widgets import entry\nentry.load_language('')\nwhile entry.warm(): pass",
        ),
        compiled,
        ("probe", "evaluate", "load('dataclasses').make_dataclass('Owl', ['hoots'])(2)"),
        compiled,
    ]
    assert run_shipped(calls, PROBE) == ["None", "None", "0", "Owl(hoots=2)", "1"]


def test_the_page_compiles_no_pattern_of_the_dice_reader_but_can_compile_a_games():
    watch = (
        "import re, sys, veneer.engine.widgets.entry; sys.parsed = []; parse = re._parser.parse\n"
        "re._parser.parse = lambda text, flags: (sys.parsed.append(text), parse(text, flags))[1]"
    )
    calls = [
        ("probe", "execute", watch),
        ("probe", "evaluate", "load('veneer.engine.dice').engine.dice.roll('2d1 + 3 # owl').total"),
        ("probe", "evaluate", "load('re').match('o+', 'Oo', 2)[0]"),
        ("probe", "evaluate", "load('sys').parsed"),
    ]
    assert run_shipped(calls, PROBE) == ["None", "5", "Oo", "['o+']"]


def test_pythons_rare_paths_survive_the_trimming():
    assert dict(zip(RARE_PATHS, evaluated(RARE_PATHS), strict=True)) == RARE_PATHS


def test_every_built_in_module_that_is_left_starts():
    assert run_shipped([("probe", "built_in")], PROBE) == ["None"]


def test_what_was_left_out_is_an_import_error_and_python_carries_on():
    library, built_in, after = evaluated(["load('asyncio')", "load('_sqlite3')", "1 + 1"])
    assert "No module named 'asyncio'" in library
    assert "No module named '_sqlite3'" in built_in
    assert after == "2"


def test_a_part_of_the_interpreter_stays_when_the_engine_imports_it():
    engine = {"__init__.py": b"def late():\n import hashlib, unicodedata"}
    sources = [
        "load('unicodedata').name('é')",
        "load('hashlib').sha256(b'').hexdigest()[:8]",
    ]
    assert evaluated(sources, engine=engine) == [
        "LATIN SMALL LETTER E WITH ACUTE",
        "e3b0c442",
    ]


def test_a_game_may_use_the_parts_that_the_engine_does_not():
    imports = (
        "array, cmath, csv, datetime, decimal, lzma, pickle, random, runpy, sqlite3, statistics, zoneinfo"
    )
    sources = {
        "load('array').array('h', [1, 2]).tobytes()": r"b'\x01\x00\x02\x00'",
        "load('cmath').sqrt(-4)": "2j",
        "next(load('csv').reader(['a,\"b,c\"']))": "['a', 'b,c']",
        "load('datetime').date(2024, 2, 28) + load('datetime').timedelta(2)": "2024-03-01",
        "load('decimal').Decimal(2).sqrt()": "1.414213562373095048801688724",
        "load('lzma').decompress(load('lzma').compress(b'ab' * 99, preset=0))[:4]": "b'abab'",
        "load('pickle').loads(load('pickle').dumps({1: 'a'}))": "{1: 'a'}",
        "load('random').Random(1).randrange(1000)": "137",
        "load('sqlite3').connect(':memory:').execute('select 6 * 7').fetchone()": "(42,)",
        "round(load('statistics').NormalDist().inv_cdf(0.975), 2)": "1.96",
    }
    results = evaluated(sources, engine={"__init__.py": f"def late():\n import {imports}".encode()})
    assert dict(zip(sources, results, strict=True)) == sources


def test_pythons_own_errors_keep_their_words():
    sources = ["[][0]", "None.x", "int('x')", "len()", "1 +", "{}[[]]", "open('/none')", "'{:q}'.format(1)"]
    for source, said in zip(sources, evaluated(sources), strict=True):
        with pytest.raises(Exception) as raised:  # noqa: PT011
            eval(source)
        assert str(raised.value.args[-1] if raised.type is not SyntaxError else raised.value.msg) in said


def test_a_snapshot_carries_on_even_from_memory_that_has_grown():
    calls = [
        ("probe", "execute", "import sys; sys.kept = [str(n) for n in range(900_000)]"),
        RESUME,
        ("probe", "evaluate", "load('json').dumps(load('sys').kept[-2:])"),
    ]
    assert json.loads(run_shipped(calls, PROBE)[1]) == ["899998", "899999"]


def test_another_build_of_pyodide_is_not_trimmed_by_this_ones_map():
    with pytest.raises(ValueError, match="surveyed"):
        trim("", b"\0asm", "", [])
