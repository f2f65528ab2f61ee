"""Cards: an event or a place in a wiki's frame. They neither read nor change a campaign."""
