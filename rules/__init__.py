"""The games' rules: standard library only, with no browser, storage, clock or global randomness."""
