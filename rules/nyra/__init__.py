"""Nyra: The Dark Age: falls, crushing, strikes and wounds."""
