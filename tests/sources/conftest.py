import pytest

from cookgraph.sources.read import read_path


@pytest.fixture(scope="session")
def howtocook(shared, taxonomy):
    return read_path(shared / "data" / "howtocook", taxonomy)
