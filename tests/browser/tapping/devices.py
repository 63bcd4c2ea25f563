"""What a player needs of a browser: a finger, a keyboard and the probe."""

from pathlib import Path

from playwright.sync_api import Error

PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")


class ChromiumPhone:
    def __init__(self, handset):
        self.handset = handset
        self.page = handset.page
        self.page.add_init_script(PROBE)
        # Animation runs on real time, and drawing it is slow.
        self.page.emulate_media(reduced_motion="reduce")

    def open(self, phone=None):
        self.handset.open(phone)

    def ask(self, name, argument=None):
        call = f"argument => probe.{name}(argument)"
        try:
            return self.page.evaluate(call, argument)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
        # The page reloaded itself.
        self.handset.shows(0)
        return self.page.evaluate(call, argument)

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)

    def type(self, text):
        self.page.keyboard.insert_text(text)

    def errors(self):
        return self.handset.take_errors()

    def put_down(self):
        """Ready for another table. It keeps its cache, since filling that is most of a short test."""
        self.handset.go_to(f"{self.handset.url}art/icon.svg")
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        assert self.errors() == []
