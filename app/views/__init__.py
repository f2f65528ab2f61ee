"""Pure functions from data to HTML. They run in the page, in the build and in tests."""
