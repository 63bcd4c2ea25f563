"""Every tap does something or says why not, and every kind of move and control is reached by one.

TAP_SEED=2 plays another evening.
"""

import os
from contextlib import ExitStack, closing

import pytest

from tests.browser.phones import Handset
from tests.browser.tapping.devices import ChromiumPhone
from tests.browser.tapping.host import Host
from tests.browser.tapping.scenarios import SCENARIOS
from tests.browser.tapping.situations import SITUATIONS

pytestmark = pytest.mark.xdist_group("taps")


@pytest.fixture(scope="module")
def host(browser):
    with ExitStack() as made:
        yield Host(
            lambda port: ChromiumPhone(made.enter_context(closing(Handset(browser, port)))),
            int(os.environ.get("TAP_SEED", 1)),
        )


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: each.__name__)
def test_a_game_by_taps(host, scenario):
    host.play(scenario)


@pytest.mark.parametrize("situation", SITUATIONS, ids=lambda each: each.__name__)
def test_whatever_is_left_to_tap(host, situation):
    host.explore(situation)


def test_every_kind_of_move_and_control_was_reached(host):
    # Nothing is left to do here, unless this test is run by itself.
    for run, stories in ((host.play, SCENARIOS), (host.explore, SITUATIONS)):
        for story in stories:
            if story not in host.tried:
                run(story)
    missed = "\n  ".join(host.ledger.missed())
    assert not missed, f"No tap reached these. Show each in tapping/situations.py:\n  {missed}"
