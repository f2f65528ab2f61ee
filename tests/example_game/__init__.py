"""A small game to copy when adding one: see "Adding a game" in docs/architecture.md."""
