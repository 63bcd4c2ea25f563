import gc

import pytest
from hypothesis import settings

from tests.hardware.mock_pins import mock_pins
from tests.party import Party
from tests.served import ServedParty

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    # The collector need not look through all that is loaded, nor look so often.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def party(tmp_path):
    """A table with no threads and a clock that stands still."""
    party = Party(tmp_path / "table")
    yield party
    party.close()


@pytest.fixture
def served(tmp_path):
    """A table on loopback, wired up as `dinnerbell run` does it."""
    with ServedParty(tmp_path / "table") as party:
        yield party


@pytest.fixture
def pins():
    with mock_pins() as pins:
        yield pins
