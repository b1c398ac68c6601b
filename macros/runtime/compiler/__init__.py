"""Runs inside Pyodide at build time, where the bytecode and the standard library are the page's own."""
