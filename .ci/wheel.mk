# The engine as a wheel of bytecode for Pyodide. Bytecode is tied to one Python, so this needs Pyodide's: 3.14.

WHEEL_ENV := .venv/python3.14
WHEEL_BIN := $(WHEEL_ENV)/bin

.PHONY: wheel test-wheel

$(WHEEL_BIN)/python:
	@if command -v python3.14 >/dev/null && python3.14 -V 2>/dev/null; then \
		python3.14 -m venv $(WHEEL_ENV); \
	elif command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --prefix $(abspath $(WHEEL_ENV)) --channel conda-forge python=3.14 pip; \
	else \
		echo "The wheel needs Python 3.14. Put python3.14 or micromamba on PATH." >&2; exit 1; \
	fi

$(WHEEL_ENV)/can-build: pyproject.toml | $(WHEEL_BIN)/python
	$(WHEEL_BIN)/python -m pip install --quiet --group wheel
	touch $@

$(WHEEL_ENV)/can-test: $(WHEEL_ENV)/can-build
	$(WHEEL_BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

wheel: $(WHEEL_ENV)/can-build
	rm -f dist/veneer_engine-*.whl
	$(WHEEL_BIN)/python -m build --wheel --outdir dist .ci/wheel
	$(WHEEL_BIN)/pyodide py-compile --silent dist/veneer_engine-*-py3-none-any.whl
	@ls dist/veneer_engine-*.whl

test-wheel: wheel $(WHEEL_ENV)/can-test
	$(WHEEL_BIN)/python -m pytest --quiet tests/engine tests/macros/runtime/check_wheel.py
