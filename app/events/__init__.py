"""One event, from what is typed to what Apply does. All of it is pure: no screen, no storage."""
