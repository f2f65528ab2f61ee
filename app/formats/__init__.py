"""The three kinds of text that the app reads and writes: HTML, links and JSON."""
