"""The saved party, its log and its undo history."""
