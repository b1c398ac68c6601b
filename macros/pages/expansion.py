"""Run the macros in a page, and put each mistake into words."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from types import CodeType

from jinja2 import Template, TemplateSyntaxError, nodes

from veneer.macros.data.book import LONGEST_PAGE
from veneer.macros.pages.dialects.homebrewery import from_homebrewery
from veneer.macros.pages.dialects.jekyll import from_liquid
from veneer.macros.pages.placeholders import Widget
from veneer.macros.pages.sandbox import FILTERS, Sandbox
from veneer.macros.pages.source import Source
from veneer.macros.problems import Level, Problem, nearest

_SYNTAX = re.compile(r"\{[{%]|\{# ")
_RAW_OR_LONE_TAG = re.compile(
    r"(\{%-? *raw *-?%\}.*?(?:endraw|\Z))|^[ \t]*(\{%(?![-+])(?:(?!%\})[^\n])*+(?<![-+]))%\}[ \t]*\n",
    re.DOTALL | re.MULTILINE,
)
_REFUSED_TAGS: dict[type[nodes.Node], str] = {
    nodes.Block: "block",
    nodes.CallBlock: "call",
    nodes.Extends: "extends",
    nodes.FilterBlock: "filter",
    nodes.FromImport: "from",
    nodes.Import: "import",
    nodes.Include: "include",
    nodes.ScopedEvalContextModifier: "autoescape",
}


@dataclass(frozen=True)
class Expansion:
    """A page whose macros have run: Markdown with protected text, and a placeholder for each widget."""

    markdown: str
    widgets: tuple[Widget, ...] = ()
    problems: tuple[Problem, ...] = ()
    """What is wrong with the page, whatever data/ holds."""
    failures: tuple[Problem, ...] = ()
    """The macros that failed when they ran."""


def expanded(
    source: Source, names: Callable[[], Mapping[str, object]], *, lenient: bool = False
) -> Expansion:
    """Run a page's macros, if it has any. If `lenient`, braces that are no macros stay as they are."""
    if not source.meta.get("macros", True) or not _SYNTAX.search(source.body):
        return Expansion(source.body)
    done = _run(source, names)
    if not (mistakes := done.problems + done.failures):
        return done
    if converted := from_liquid(source) or from_homebrewery(source):
        markdown, problem = converted
        return Expansion(markdown, problems=(problem,))
    if lenient:
        fix = f"{mistakes[0].fix} The page shows its braces; `macros: false` says that it should.".lstrip()
        return Expansion(source.body, failures=(replace(mistakes[0], fix=fix, level=Level.WARNING),))
    return done


def _run(source: Source, names: Callable[[], Mapping[str, object]]) -> Expansion:
    problems: list[Problem] = []
    failures: list[Problem] = []

    def problem(line: int, cause: object, fix: str = "") -> Problem:
        return Problem(
            source.file, source.line_of(line), _sentence(cause), fix, getattr(cause, "subject", "")
        )

    sandbox = Sandbox(lambda line, error: failures.append(problem(line, error)))
    markdown = None
    try:
        code, refusals = _compiled(source.body)
        problems += (problem(*refusal) for refusal in refusals)
        if code:
            sandbox.globals = {**names(), **sandbox.globals}
            markdown = Template.from_code(sandbox, code, sandbox.make_globals(None)).render()
    except TemplateSyntaxError as error:
        problems.append(problem(error.lineno, *_unreadable(error.message or "")))
    except (RecursionError, SyntaxError):
        problems.append(problem(sandbox.line, "These macros nest too deeply"))
    except Exception as error:
        failures.append(problem(sandbox.line, error))
    if markdown and len(markdown) > LONGEST_PAGE:
        markdown = None
        failures.append(problem(1, f"With its macros run, a page may be at most {LONGEST_PAGE:,} characters"))
    if markdown is None:
        return Expansion(_without_macros(source.body), (), tuple(problems), tuple(failures))
    return Expansion(markdown, tuple(sandbox.widgets), (), tuple(failures))


@lru_cache(maxsize=256)
def _compiled(body: str) -> tuple[CodeType | None, tuple[tuple[int, str, str], ...]]:
    """A page's code, or else what it may not use. An edit to data/ runs the same code again."""
    sandbox = Sandbox(lambda line, error: None)
    page = sandbox.parse(_RAW_OR_LONE_TAG.sub(_without_own_line, body))
    refusals = tuple(_refusals(page))
    return None if refusals else sandbox.compile(page), refusals


def _unreadable(message: str) -> tuple[str, str]:
    if re.match("unexpected char '[“”‘’„«»]", message):
        return "This macro has curly quotes", 'Type straight ones, ", in a plain text editor.'
    fix = "To show braces as they are, put them between {% raw %} and {% endraw %}."
    return f"This macro cannot be read: {re.sub(r' at [0-9]+$', '', message)}", fix


def _without_own_line(match: re.Match[str]) -> str:
    """Move the end of a lone {% tag %}'s line inside it, so that a loop can write a table's rows."""
    return match[1] or f"{match[2]}\n%}}"


def _without_macros(body: str) -> str:
    """What can still be checked of a page whose macros cannot run."""
    return "\n".join(line for line in body.split("\n") if not _SYNTAX.search(line))


def _refusals(page: nodes.Template) -> Iterator[tuple[int, str, str]]:
    for node in page.find_all(nodes.Node):
        if tag := _REFUSED_TAGS.get(type(node)):
            yield node.lineno, f"A page may not use {{% {tag} %}}", "Use if, for, set, with, macro or raw."
        elif isinstance(node, nodes.AssignBlock) and node.filter:
            yield node.lineno, "A {% set %} block may not have a filter", "Put it where the value is shown."
        elif isinstance(node, nodes.Filter) and node.name not in FILTERS:
            yield node.lineno, f"There is no filter “{node.name}”", nearest(node.name, sorted(FILTERS))


def _sentence(cause: object) -> str:
    # Python names a function by everything that encloses it; the page's author knows only its last name.
    text = re.sub(r"^[\w.<>]+\.(?=\w+\(\))", "", str(cause)).strip()
    return text if text.endswith((".", "?", "…")) else f"{text}."
