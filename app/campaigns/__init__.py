"""Campaigns: their members and history, and how they are stored."""
