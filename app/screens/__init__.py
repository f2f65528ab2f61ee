"""One class a screen: what it holds, and what typing and taps do to it."""
