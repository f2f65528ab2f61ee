"""The screen for one event: `holder` keeps its state, and the other modules act on that."""
