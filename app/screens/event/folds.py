"""The names of the folds on an event's screen."""

CHANGING = "changing"
MORE_HAZARDS = "more-hazards"
EVERYONE = "everyone"
MORE_LINKS = "more-links"
RECIPIENT = "to."
"""The prefix, before a person's key, of the menu that picks who takes a player's result."""
