"""Our CSS as the oldest supported browsers need it: flat, with their prefixes, and with plain colours."""

import re
from collections.abc import Iterator, Sequence

STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
COMMENT_OR_INDENT = re.compile(rf"({STRING})|/\*.*?\*/|(?<=\n) +", re.DOTALL)
STATEMENT = re.compile(rf"""\s*+((?:{STRING}|url\([^)"']*\)|[^{{}};])*+)([{{}};])""")
NEEDS_PREFIX = re.compile(r"(?:mask(?:-image|-position|-repeat|-size)?|print-color-adjust|user-select) *:")
MIX = re.compile(r"color-mix\(in srgb, (\S+) (?:(\d+)%|var\([^)]+\)), (var\([^)]+\)|[#\w]+)\)")
WITHOUT_MIXING = "@supports not (color:color-mix(in srgb,red,red))"


def for_older_browsers(css: str) -> str:
    """Flat CSS, with no comments or indents, since a page cannot paint until its styles have come."""
    return _block(STATEMENT.finditer(COMMENT_OR_INDENT.sub(r"\1", css)), [])


def _block(statements: Iterator[re.Match[str]], selectors: Sequence[str]) -> str:
    """The rules up to the next closing brace, for elements that match the selectors."""
    rules: list[str] = []
    declarations: list[str] = []
    for statement in statements:
        text, end = statement.groups()
        if end == "{":
            rules.append(_rule(selectors, declarations))
            declarations = []
            if text.startswith("@"):
                rules.append(f"{text.strip()}{{{_block(statements, selectors)}}}")
            else:
                rules.append(_block(statements, [_within(selectors, one) for one in _listed(text)]))
        elif text:
            declarations += [f"-webkit-{text}", text] if NEEDS_PREFIX.match(text) else [text]
        if end == "}":
            break
    return "".join([*rules, _rule(selectors, declarations)])


def _rule(selectors: Sequence[str], declarations: Sequence[str]) -> str:
    body = "".join(f"{declaration};" for declaration in declarations)
    if not (body and selectors):
        return body
    # A browser without :has() drops each rule that uses it, so the other selectors get a rule of their own.
    lists = ([one for one in selectors if (":has(" in one) == has] for has in (False, True))
    rules = "".join(f"{','.join(some)}{{{body}}}\n" for some in lists if some)
    unmixed = [MIX.sub(_larger_share, one) for one in declarations if MIX.search(one)]
    return rules + f"{WITHOUT_MIXING}{{{_rule(selectors, unmixed)}}}" * bool(unmixed)


def _larger_share(mix: re.Match[str]) -> str:
    """Firefox 112 cannot mix colours. A share that is a variable is taken to be a faint wash."""
    return mix[1] if int(mix[2] or 0) > 50 else mix[3]


def _listed(selectors: str) -> Iterator[str]:
    """The parts of a list of selectors."""
    depth = start = 0
    for mark in re.finditer(rf"{STRING}|[(),]", selectors + ","):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if mark[0] == "," and not depth:
            yield selectors[start : mark.start()].strip().replace("\n", " ")
            start = mark.end()


def _within(parents: Sequence[str], selector: str) -> str:
    """A nested selector in full. `&` means `:is()` of its parents, specificity included."""
    if not parents:
        return selector
    if "&" not in selector:
        selector = f"& {selector}"
    if len(parents) == 1 and selector.startswith("&"):
        return parents[0] + selector[1:].replace("&", f":is({parents[0]})")
    return selector.replace("&", f":is({','.join(parents)})")
