"""Cards, which show an event or a place in a wiki's iframe. They never use a saved campaign."""
