"""The one sheet mechanism: fields, moves, log, undo, the save format and links."""
