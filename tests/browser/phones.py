"""Real Chromium as a phone, on a plain-http origin: localhost counts as secure and would hide faults."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from web.routes.caller import COOKIE

HOST = "dinnerbell.local"
SMALL = (320, 568)
USUAL = (390, 700)
# Only a failing test waits this long.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
UNPAINTED = (Path(__file__).parent / "tapping/unpainted.js").read_text("utf-8")
# A new control takes no tap until it has faded in. These phones skip that time, unless the probe keeps it.
_SKIP_FADES = """{
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    const fade = animate.apply(this, how);
    if (!window.probe) fade.finish();
    return fade;
  };
}"""
_CLOSE_ANY_SHEET = """async () => {
  const { build } = document.documentElement.dataset;
  if (build) await (await import(`/static/${build}/sheets.js`)).closeSheet();
}"""


def find_chromium():
    # The headless shell is the same engine, and twice as quick without the browser around it.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    return next(filter(None, map(shutil.which, (*names, mac))), None)


@contextmanager
def chromium():
    # Every other name fails to resolve, so nothing leaves this machine.
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=[rules, "--no-proxy-server"]
        )
        yield browser
        browser.close()


class Handset:
    """One phone: a browser context of its own, and a record of what it should never do."""

    def __init__(self, browser, port, size=USUAL, scale=1, painted=False):
        self.url = f"http://{HOST}:{port}/"
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, is_mobile=True, has_touch=True, device_scale_factor=scale
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_SKIP_FADES + ("" if painted else UNPAINTED))
        self.errors = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        return page

    def record_requests(self):
        """Returns a list, to which the address of each request is added from now on."""
        urls = []
        self.context.on("request", lambda request: urls.append(request.url))
        return urls

    def take_errors(self):
        """What scripts have failed with. A refused request is logged too, and is no fault of the page."""
        errors, self.errors[:] = [each for each in self.errors if "Failed to load resource" not in each], []
        return errors

    def close(self):
        self.context.close()
        assert self.take_errors() == []

    def open(self, phone=None):
        """Load the page, as this phone of a party or as a newcomer."""
        self._close_any_sheet()
        self.context.clear_cookies()
        if phone:
            self.context.add_cookies([{"name": COOKIE, "value": phone.token, "url": self.url}])
        self.page.goto(self.url)
        self.shows(0)
        return self

    def go_to(self, url):
        self._close_any_sheet()
        self.page.goto(url)

    def _close_any_sheet(self):
        """An open sheet acts by itself: it fetches with the cookie, and its step back cancels a load."""
        self.page.evaluate(_CLOSE_ANY_SHEET)

    def join(self, name):
        self.open()
        self.page.get_by_label("What shall we call you?").fill(name)
        self.tap("Join the table")
        self.page.get_by_role("button", name="Menu").wait_for()
        return self

    @property
    def token(self):
        return self.context.cookies()[0]["value"]

    def shows(self, version):
        self.page.wait_for_function("v => Number(document.body.dataset.version) >= v", arg=version, polling=5)

    def button(self, name):
        """In the open sheet if there is one."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=name).first

    def tap(self, name):
        self.button(name).tap()

    def sheet(self, *names):
        """Tap through to a sheet."""
        for name in names:
            with self.page.expect_response(lambda response: "/sheet/" in response.url):
                self.tap(name)
            self.page.locator("dialog[open] .sheet-text:focus").wait_for()

    def stub_sheet(self, name, html):
        """Show this HTML, or what this function returns, in place of a sheet."""

        def answer(route):
            body = f'<div class="sheet-text" tabindex="0">{html() if callable(html) else html}</div>'
            route.fulfill(body=body, content_type="text/html; charset=utf-8")

        self.page.route(f"**/sheet/{name}", answer)

    def close_sheet(self):
        self.tap("Close")

    def play_card(self, at=0):
        card = self.page.locator("[data-card][data-move]").nth(at)
        card.tap()
        card.tap()

    @property
    def status(self):
        return self.page.locator("#status")
