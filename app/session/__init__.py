"""One open page, with no browser: it routes addresses, typing and taps to its screen."""
