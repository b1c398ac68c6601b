"""The Jinja that a page may use: enough to lay out data, too little to reach or hold up the build."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView
from functools import wraps
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer
from markupsafe import Markup

from veneer.engine.sheets.refusal import RefusedError
from veneer.macros.pages.masks import MOST_WIDGETS, Widget, masked, token
from veneer.macros.problems import nearest

MOST_SECONDS = 30
MOST_TURNS = 100_000
MOST_IN_A_VALUE = 200_000
MOST_IN_A_PAGE = 20_000_000
MOST_IN_A_FILLING = 200
MOST_DIGITS = 100

FILTERS = {
    *("abs", "capitalize", "count", "d", "default", "dictsort", "first", "float", "int", "items", "join"),
    *("last", "length", "list", "lower", "map", "max", "min", "reject", "rejectattr", "replace", "reverse"),
    *("round", "select", "selectattr", "sort", "string", "sum", "title", "trim", "unique", "upper"),
}
METHODS = {
    *("capitalize", "changed", "cycle", "endswith", "get", "items", "keys", "lower", "split"),
    *("startswith", "strip", "title", "upper", "values"),
}
# Filters whose work is multiplied by an argument: they repeat a filling, or raise ten to a power.
MULTIPLYING_FILTERS = {"join", "replace", "round", "sum"}


class TooMuchError(Exception):
    """A page has passed one of the limits, so the rest of it is not tried."""


class Written(str):
    """Markdown from a page's own {% macro %} or {% set %} block, whose data is masked already."""


class Unknown(StrictUndefined):
    """A name that means nothing, which can say what was probably meant."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        if self._undefined_hint:
            return self._undefined_hint
        owner, name = self._undefined_obj, str(self._undefined_name)
        known = owner if isinstance(owner, Mapping) else dir(owner)
        names = [str(one) for one in known if not str(one).startswith("_")]
        return f"There is no “{name}” here. {nearest(name, names)}"


class _Watcher(NodeTransformer):
    """Puts the parts of a page that take time or room in the sandbox's hands."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.Output):
            node.nodes = [
                part if isinstance(part, nodes.TemplateData) else _handed("show", part) for part in node.nodes
            ]
        elif isinstance(node, nodes.For):
            node.iter = _handed("loop", node.iter)
        elif isinstance(node, nodes.If):
            node.test = _handed("ask", node.test)
        elif isinstance(node, nodes.Assign):
            node.node = _handed("weigh", node.node)
        elif isinstance(node, nodes.Filter | nodes.BinExpr | nodes.Concat | nodes.List | nodes.Dict) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _handed("weigh", node)
        return node


def _handed(method: str, expression: nodes.Node) -> nodes.Filter:
    # No page can spell a filter's name with a space in it.
    return nodes.Filter(expression, f"sandbox {method}", [], [], None, None, lineno=expression.lineno)


class _Generator(CodeGenerator):
    """Hands watched expressions over unevaluated, so that one mistake does not hide the next."""

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:  # noqa: N802
        if node.node is None or not node.name.startswith("sandbox "):
            super().visit_Filter(node, frame)
            return
        self.write(f"environment.{node.name.removeprefix('sandbox ')}({node.lineno}, lambda: ")
        self.visit(node.node, frame)
        self.write(")")


class Sandbox(SandboxedEnvironment):
    """Runs one page. No HTML is ever a value in it: a macro's HTML becomes a token at once."""

    code_generator_class = _Generator
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, report: Callable[[int, Exception], None]) -> None:
        # With the space, Markdown's {#id} opens no comment.
        super().__init__(comment_start_string="{# ", keep_trailing_newline=True, optimized=False)
        self.globals = {"range": self.globals["range"], "namespace": self.globals["namespace"]}
        self.filters = {name: self.filters[name] for name in FILTERS}
        self.filters.update({name: _with_small_arguments(self.filters[name]) for name in MULTIPLYING_FILTERS})
        self.undefined = self._unknown  # type: ignore[assignment]
        self.widgets: list[Widget] = []
        self.line = 1
        self._report = report
        self._turns = self._room = 0
        self._deadline = time.thread_time() + MOST_SECONDS

    def run(self, page: nodes.Template, names: Mapping[str, object]) -> str:
        """The page's Markdown, with text masked and tokens for its widgets."""
        self.globals.update(names)
        watched = _Watcher().visit(page).set_environment(self)
        return self.from_string(watched).render()

    def show(self, line: int, expression: Callable[[], object]) -> str:
        """What {{ }} puts on the page."""
        return self._tried(line, lambda: self._shown(self.weigh(line, expression)), "")

    def ask(self, line: int, expression: Callable[[], object]) -> bool:
        """The answer to an {% if %}."""
        return self._tried(line, lambda: bool(expression()), False)

    def loop(self, line: int, expression: Callable[[], Iterable[object]]) -> Iterator[object]:
        """The turns of a {% for %}."""
        for item in self._tried(line, lambda: list(expression()), []):
            self._take_turn()
            yield item

    def weigh(self, line: int, expression: Callable[[], object]) -> object:
        """A value that the page has made, unless it is too large."""
        self.line = line
        value = expression()
        value = list(value) if isinstance(value, Iterator) else value
        self._take_room(_weight(value))
        return value

    def concat(self, parts: Iterable[str]) -> str:  # type: ignore[override]
        kept = []
        for part in parts:
            self._take_room(len(part))
            kept.append(part)
        return Written("".join(kept))

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        self._take_turn()
        if isinstance(function, Macro):
            self._take_room(_weight((args, kwargs.values())))
        return self._tokened(super().call(context, function, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not (isinstance(left, int | float | Undefined) and isinstance(right, int | float | Undefined)):
            raise RefusedError(f"{operator} works only on numbers.")
        if operator == "**" and abs(right + 0) > MOST_DIGITS:  # type: ignore[arg-type]
            raise TooMuchError(f"A power may be at most {MOST_DIGITS}.")
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A game may well have a number called `items` or `values`.
        return self.getitem(obj, attribute) if isinstance(obj, Mapping) else super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        harmless = not callable(value) or isinstance(value, Undefined | LoopContext) or attr in METHODS
        return harmless and super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """Leave str.format, whose widths have no limit, to be refused like any other method."""

    def unsafe_undefined(self, obj: Any, attribute: str) -> Undefined:
        return Unknown(f"A page may not use “{attribute}”.")

    def _unknown(self, hint: str | None = None, **what: Any) -> Undefined:
        return Unknown(hint, **{"obj": self.globals, **what})

    def _tried(self, line: int, expression: Callable[[], Any], otherwise: Any) -> Any:
        self.line = line
        try:
            return expression()
        except (TooMuchError, RecursionError):
            raise
        except Exception as error:
            self._report(line, error)
            return otherwise

    def _shown(self, value: object) -> str:
        if isinstance(value, Written):
            return value
        if callable(value) and not isinstance(value, Undefined):
            raise RefusedError("This macro is named but not called. Put brackets after it: name(…).")
        text = str(self._tokened(value))
        if isinstance(value, Iterable) and not isinstance(value, str):
            raise RefusedError("This is a whole list, not one value. Pick one, or use {% for %} or |join.")
        return masked(text)

    def _tokened(self, value: Any) -> Any:
        if not isinstance(value, Markup):
            return value
        if len(self.widgets) == MOST_WIDGETS:
            raise TooMuchError(f"A page may hold at most {MOST_WIDGETS:,} widgets.")
        self._take_room(len(value))
        self.widgets.append(Widget(str(value), self.line))
        return token(len(self.widgets) - 1)

    def _take_turn(self) -> None:
        self._turns += 1
        if self._turns > MOST_TURNS:
            raise TooMuchError(f"A page may make at most {MOST_TURNS:,} loop turns and calls.")
        self._take_room(0)

    def _take_room(self, size: int) -> None:
        self._room += size
        if self._room > MOST_IN_A_PAGE:
            raise TooMuchError(f"A page may make at most {MOST_IN_A_PAGE:,} characters.")
        if time.thread_time() > self._deadline:
            raise TooMuchError(f"A page's macros may take at most {MOST_SECONDS} seconds.")


def _weight(value: object) -> int:
    """Roughly the length of a value as text. Counting stops at the limit, however the value nests."""
    weight, waiting = 0, [value]
    while waiting:
        one = waiting.pop()
        if isinstance(one, int) and abs(one) >= 10**MOST_DIGITS:
            raise TooMuchError(f"A number may have at most {MOST_DIGITS} digits.")
        if isinstance(one, str | list | tuple | dict | range | MappingView):
            weight += len(one)
        if weight > MOST_IN_A_VALUE:
            raise TooMuchError(f"A value may hold at most {MOST_IN_A_VALUE:,} characters or items.")
        if isinstance(one, list | tuple | dict | MappingView):
            waiting.extend(one.items() if isinstance(one, dict) else one)  # type: ignore[arg-type]
    return weight


def _with_small_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    """The filter, refusing arguments that would multiply its work past all use."""
    # Jinja passes some filters a context before their value.
    first = 2 if hasattr(function, "jinja_pass_arg") else 1

    @wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        for argument in (*args[first:], *kwargs.values()):
            size = abs(argument) if isinstance(argument, int) else len(str(argument))
            if size > MOST_IN_A_FILLING:
                raise TooMuchError(f"This filter's arguments may be at most {MOST_IN_A_FILLING} long.")
        return function(*args, **kwargs)

    return checked
