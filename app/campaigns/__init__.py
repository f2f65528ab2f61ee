"""Campaigns: their members, hazards and history. All of it is pure."""
