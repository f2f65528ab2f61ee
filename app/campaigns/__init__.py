"""Campaigns: their members, hazards and history. Nothing here has side effects."""
