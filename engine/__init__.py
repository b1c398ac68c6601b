"""The rules engine. It runs at build time and in the page, and does no I/O."""
