"""Making, packing and merging handouts, which carry some of a campaign to another device."""
