"""The list of members, which every event and the Party screen share."""
