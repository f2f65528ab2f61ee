"""python -m bench [startup] [cards] [typing] [ladder] [earlier]"""

import sys

from playwright.sync_api import sync_playwright

from bench import cards, earlier, ladder, startup, typing_speed

PARTS = {
    "startup": startup.run,
    "cards": cards.run,
    "typing": typing_speed.run,
    "ladder": ladder.run,
    "earlier": earlier.run,
}

if not set(sys.argv[1:]) <= PARTS.keys():
    sys.exit(__doc__)
with sync_playwright() as playwright:
    for name in sys.argv[1:] or PARTS:
        PARTS[name](playwright)
