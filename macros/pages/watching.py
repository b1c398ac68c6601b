"""Compile a page so that the sandbox sees each expression that takes time or room, with its line."""

from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.visitor import NodeTransformer


class Watcher(NodeTransformer):
    """Marks each such expression with the sandbox's method for it."""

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


class WatchedCode(CodeGenerator):
    """Hands watched expressions over unevaluated, so that one mistake does not hide the next."""

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:  # noqa: N802
        if node.node is None or not node.name.startswith("sandbox "):
            super().visit_Filter(node, frame)
            return
        self.write(f"environment.{node.name.removeprefix('sandbox ')}({node.lineno}, lambda: ")
        self.visit(node.node, frame)
        self.write(")")
