"""Sheets and links that many tests use, with their figures worked by hand."""

from pathlib import Path

from app.storage.keys import MemoryStorage, StorageFull

BODY = "con=6&str=5&con_mod=3"  # Head 6/12/15, chest 17/29/32, limbs 11/22/25.
BOULDER = f"#/nyra/crush?weight=300&roll=11&{BODY}&name=Brann"
EDGE = "pf2e/fall?height=100&edge_dc=15&edge_at=60"
BRIDGE = "5e/fall?height=60&dc=13&save=2"
FIXTURES = Path(__file__).parent / "fixtures"


def fixture(name):
    """Never edit these files: they stand for what users have stored."""
    return (FIXTURES / name).read_text(encoding="utf-8")


class Flaky(MemoryStorage):
    """Storage that can be denied, or short of room."""

    refuses = ()
    room = float("inf")

    def get(self, key):
        if "get" in self.refuses:
            raise OSError
        return super().get(key)

    def set(self, key, text):
        others = sum(len(each) for name, each in self.texts.items() if name != key)
        if "set" in self.refuses:
            raise OSError
        if text and others + len(text) > self.room:
            raise StorageFull
        super().set(key, text)
