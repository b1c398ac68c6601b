"""State to HTML, and the entry point that the page calls."""
