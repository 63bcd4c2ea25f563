import os
from contextlib import ExitStack, closing

import pytest

from tests.browser.phones import USUAL, Handset, chromium, find_chromium


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture
def handsets(browser):
    """Hands out phones, and checks afterwards that no script failed on any."""
    with ExitStack() as made:

        def handset(port, size=USUAL):
            return made.enter_context(closing(Handset(browser, port, size)))

        yield handset
