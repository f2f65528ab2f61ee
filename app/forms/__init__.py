"""Declaring fields, and reading the text that is typed into them."""
