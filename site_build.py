"""The `veneer` command."""
