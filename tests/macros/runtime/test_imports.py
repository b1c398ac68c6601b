from veneer.macros.runtime.compiler.imports import reached


def modules(wanted, **files):
    library = {f"{name.replace('_in_', '/')}.py": source.encode() for name, source in files.items()}
    return reached(wanted, library)


def test_imports_inside_functions_and_handlers_are_followed():
    source = "def late():\n import b\ntry:\n import c\nexcept ImportError:\n import d"
    assert modules(["a"], a=source, b="import e") >= {"b", "c", "d", "e"}


def test_relative_imports_and_parent_packages_are_followed():
    found = modules(["p.a"], p_in___init__="import x", p_in_a="from . import b", p_in_b="from .c import name")
    assert found >= {"x", "p.b", "p.c"}


def test_imports_for_type_checkers_and_command_lines_are_not_followed():
    source = "if t.TYPE_CHECKING:\n import b\nelse:\n import c\nif __name__ == '__main__':\n import d"
    assert modules(["a"], a=source) & {"b", "c", "d"} == {"c"}


def test_a_module_that_no_page_demands_is_kept_when_it_is_certain_to_be_imported():
    assert "logging" not in modules(["a"], a="def late():\n import logging")
    assert "logging" in modules(["a"], a="import logging")
    assert "logging" in modules(["logging"])
