"""The ATH rules: falls, collisions and crashes."""
