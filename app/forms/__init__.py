"""Declaring forms, holding what is typed into them, and reading it."""
