import pytest
from support.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web")) as running:
        yield running


@pytest.fixture(scope="session")
def animals(server):
    """In Ghost the first player wins with c, or after 'bea' with s."""
    return server.upload("bear\nbeast\nbison\nboat\ncats\n", language="en")
