"""The base classes of screens and dialogs, and the context through which they reach the app."""
