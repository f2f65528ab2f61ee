"""Using the app as a player does, in a page or a frame."""

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
expect.set_options(timeout=15_000)


class Player:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def ready(self):
        expect(self.page.locator("html[data-ready]")).to_be_attached(timeout=60_000)
        return self

    def go(self, link):
        self.page.evaluate(
            """link => new Promise((done) => {
              const before = location.href;
              addEventListener('hashchange', () => setTimeout(done), {once: true});
              location.hash = link;
              if (location.href === before) done();
            })""",
            link,
        )
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def field(self, name):
        return self.page.locator(f'[name="{name}"]')

    def type(self, **texts):
        for name, text in texts.items():
            self.field(name).fill(str(text))
        return self

    def tap(self, *labels):
        for label in labels:
            kinds = ("button", "link", "radio", "checkbox")
            button, *others = (
                self.page.get_by_role(kind, name=label, exact=True) for kind in kinds
            )
            # An altitude's name goes on to give examples.
            target = self.page.get_by_role("radio", name=f"{label} ").or_(button)
            for other in others:
                target = target.or_(other)
            target.first.click()
            self.taps += 1
        return self

    def unfold(self, title):
        self.page.locator("summary", has_text=title).first.click()
        return self

    def add(self, *sheets):
        for sheet in sheets:
            self.go(f"#/party/{sheet}").tap("Save")
            expect(self.page.locator("#members")).to_be_visible()
        return self

    def result(self, name):
        return self.page.locator(f'[data-result="{name}"]')

    def value(self, name):
        return self.result(name).get_attribute("data-value")

    def shows(self, expected):
        """`expected` is `name=value` pairs with semicolons between; `name=` must be left out."""
        for name, value in (pair.strip().split("=") for pair in expected.split(";")):
            if value:
                expect(self.result(name)).to_have_attribute("data-value", value)
            else:
                expect(self.result(name)).to_have_count(0)
        return self

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        return self

    def has_in_view(self, *names):
        for name in names:
            expect(self.result(name)).to_be_in_viewport(ratio=0.9)
        return self
