"""Text to paste into a wiki: one description of a block, and a writer for each markup."""
