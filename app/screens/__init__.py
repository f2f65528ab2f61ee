"""One class a screen: its state, what taps do to it, and what it shows."""
