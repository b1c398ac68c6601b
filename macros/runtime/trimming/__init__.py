"""Cuts Pyodide's interpreter down to what the engine can reach."""
