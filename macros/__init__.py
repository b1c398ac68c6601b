"""Build time only: reading data/, the Jinja macros, the MkDocs plugin and the runtime bundle."""
