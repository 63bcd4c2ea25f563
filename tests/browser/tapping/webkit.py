"""Safari's engine as a phone: WebKitGTK's MiniBrowser, on a virtual screen."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.phones import UNPAINTED, USUAL
from tests.browser.tapping.devices import PROBE
from web.routes.caller import COOKIE

_ASK = """
const [name, argument, done] = arguments;
Promise.resolve()
  .then(() => probe[name](argument))
  .then((value) => done(JSON.stringify({ value })))
  .catch((error) => done(JSON.stringify({ error: String(error) })));
"""


def find_webkit():
    """The driver and the browser, if they and a virtual screen are installed."""
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return (driver, str(browser)) if driver and browser and shutil.which("Xvfb") else None


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    driver_path, browser_path = find_webkit()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser_path
    options.add_argument("--automation")
    with ExitStack() as started:
        screen = {"DISPLAY": started.enter_context(_virtual_screen()), "GDK_BACKEND": "x11"}
        service = Service(driver_path, env={**os.environ, **screen, "no_proxy": "127.0.0.1,localhost"})
        driver = started.enter_context(webdriver.WebKitGTK(options=options, service=service))
        driver.set_script_timeout(90)
        driver.set_window_size(USUAL[0], USUAL[1] + 60)
        yield driver


class WebKitPhone:
    """There is one browser, so a table can have only one of these."""

    def __init__(self, driver, port):
        self.driver = driver
        self.url = f"http://127.0.0.1:{port}/"

    def open(self, phone=None):
        # A cookie can be set only from a page of its site.
        self.driver.get(f"{self.url}api/health")
        self.driver.delete_all_cookies()
        if phone:
            self.driver.add_cookie({"name": COOKIE, "value": phone.token})
        self.driver.get(self.url)

    def ask(self, name, argument=None):
        answer = json.loads(self.driver.execute_async_script(UNPAINTED + PROBE + _ASK, name, argument))
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def touch(self, x, y):
        finger = ActionBuilder(self.driver, duration=0)
        finger.pointer_action.move_to_location(x, y).click()
        finger.perform()

    def type(self, text):
        self.driver.switch_to.active_element.send_keys(text)

    def errors(self):
        # The probe hears them all. A script that fails before it is there never draws the page.
        return []

    def put_down(self):
        self.driver.get("about:blank")
