"""Drives WebKitGTK's MiniBrowser with Selenium. It has no headless mode, so it needs a display."""

import json
import os
import shutil
import tempfile
from contextlib import contextmanager

from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.player import SIZES
from tests.whole_game import Browser

NARROWEST = 480  # MiniBrowser's toolbar keeps its window from getting as narrow as a phone.

# This driver doesn't pass on the console, so the page collects its own errors once it has loaded.
COLLECT_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


class WebKit(Browser):
    def __init__(self, driver):
        self._driver, self._earlier_errors = driver, []
        self.sizes = {name: (max(x, NARROWEST), y) for name, (x, y) in SIZES.items()}

    def open(self, url):
        self._earlier_errors = self.errors()
        self._driver.get(url)
        self._driver.execute_script(COLLECT_ERRORS)

    def resize(self, width, height):
        # WebDriver sizes the window, which is larger than the page by its toolbar.
        more_x, more_y = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._driver.set_window_size(width + more_x, height + more_y)
        self.wait("[innerWidth, innerHeight]", [width, height])

    def evaluate(self, expression):
        script = f"return JSON.stringify(({expression}) ?? null)"
        return json.loads(self._driver.execute_script(script))

    def click_at(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, keys):
        ActionChains(self._driver).send_keys(keys).perform()

    def screenshot(self):
        return self._driver.get_screenshot_as_png()

    def errors(self):
        return self._earlier_errors + self.evaluate("window.errors ?? []")


@contextmanager
def webkit():
    path = shutil.which("WebKitWebDriver")
    assert path, "No WebKitWebDriver is on PATH. On Debian, install webkit2gtk-driver."
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        service = WebKitGTKService(path, env={**os.environ, "HOME": home})
        with WebKitGTK(service=service) as driver:
            yield WebKit(driver)
