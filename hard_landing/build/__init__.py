"""Building the site from a checkout. This needs Node, and is not in the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
