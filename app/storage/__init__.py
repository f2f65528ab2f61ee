"""Keeping the campaigns in the browser and in files, and opening every earlier format."""
