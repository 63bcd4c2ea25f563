import pytest


@pytest.fixture
def host(served):
    """Zenta's phone over HTTP, at a table of four."""
    return served.client(served.seat(4)[0])
