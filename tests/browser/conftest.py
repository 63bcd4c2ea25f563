import os

import pytest

from tests.browser.phones import USUAL, Handset, chromium, find_chromium


@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture
def handsets(browser):
    """Hands out phones, and checks afterwards that no script failed on any."""
    made = []

    def handset(port, size=USUAL):
        made.append(Handset(browser, port, size))
        return made[-1]

    yield handset
    for each in made:
        each.context.close()
    # A refused or failed request is logged too, and some tests cause those.
    assert [error for each in made for error in each.errors if "Failed to load resource" not in error] == []
