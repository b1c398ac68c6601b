"""Run the macros in a page, and put each mistake into words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from jinja2 import TemplateSyntaxError, nodes

from veneer.macros.pages.masks import Widget
from veneer.macros.pages.sandbox import FILTERS, Sandbox
from veneer.macros.pages.source import Source
from veneer.macros.problems import Problem, nearest

_SYNTAX = re.compile(r"\{[{%]|\{# ")
_RAW_OR_LONE_TAG = re.compile(
    r"(\{%-? *raw *-?%\}.*?(?:endraw|\Z))|^[ \t]*(\{%(?![-+])(?:(?!%\})[^\n])*+(?<![-+]))%\}[ \t]*\n",
    re.DOTALL | re.MULTILINE,
)
_REFUSED_TAGS = {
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
    """A page whose macros have run: Markdown with masked text, and a token for each widget."""

    markdown: str
    widgets: tuple[Widget, ...] = ()
    problems: tuple[Problem, ...] = ()


def expanded(source: Source, names: Mapping[str, object] | None) -> Expansion:
    """Run a page's macros. Without names, as when data/ is broken, only its syntax is checked."""
    if not source.meta.get("macros", True) or not _SYNTAX.search(source.body):
        return Expansion(source.body)
    problems: list[Problem] = []

    def report(line: int, cause: object, fix: str = "") -> None:
        problems.append(Problem(source.file, source.line_of(line), _sentence(cause), fix))

    sandbox, markdown = Sandbox(names or {}, report), _without_macros(source.body)
    try:
        page = sandbox.parse(_RAW_OR_LONE_TAG.sub(_leaving_no_line, source.body))
        for line, cause, fix in _refusals(page):
            report(line, cause, fix)
        if names is not None and not problems:
            markdown = sandbox.run(page)
    except TemplateSyntaxError as error:
        fix = "To show braces as they are, put them between {% raw %} and {% endraw %}."
        report(error.lineno, f"This macro cannot be read: {error.message}", fix)
    except (RecursionError, SyntaxError):
        report(sandbox.line, "These macros nest too deeply")
    except Exception as error:
        report(sandbox.line, error)
    return Expansion(markdown, tuple(sandbox.widgets), tuple(problems))


def _leaving_no_line(match: re.Match[str]) -> str:
    """Move the end of a lone {% tag %}'s line inside it, so that a loop can write a table's rows."""
    return match[1] or f"{match[2]}\n%}}"


def _without_macros(body: str) -> str:
    """What can still be checked of a page whose macros cannot run."""
    return "\n".join(line for line in body.split("\n") if not _SYNTAX.search(line))


def _refusals(page: nodes.Template) -> Iterator[tuple[int, str, str]]:
    for node in page.find_all(nodes.Node):
        if tag := _REFUSED_TAGS.get(type(node)):
            yield node.lineno, f"A page may not use {{% {tag} %}}", "It may use if, for, set, macro and raw."
        elif isinstance(node, nodes.Filter) and node.node is None:
            yield node.lineno, "A {% set %} block may not have a filter", "Put it where the value is shown."
        elif isinstance(node, nodes.Filter) and node.name not in FILTERS:
            yield node.lineno, f"There is no filter “{node.name}”", nearest(node.name, sorted(FILTERS))


def _sentence(cause: object) -> str:
    # Python names a function by everything that encloses it; the page's author knows only its last name.
    text = re.sub(r"^[\w.<>]+\.(?=\w+\(\))", "", str(cause)).strip()
    return text if text.endswith((".", "?", "…")) else f"{text}."
