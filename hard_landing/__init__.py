"""Builds, serves and exports the site. None of it runs in the browser."""
