"""One open page, with no browser: its address, its screen, and what every screen can reach."""
