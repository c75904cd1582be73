import pytest

from cookgraph import CookGraph
from eval.cases import load_sets
from tests.acceptance.kitchen import copy_of


@pytest.fixture(scope="session")
def howtocook_sets(shared):
    return load_sets(shared / "eval" / "sets.json")


@pytest.fixture(scope="session")
def howtocook_cook(howtocook_home, tmp_path_factory):
    with CookGraph.open(copy_of(howtocook_home, tmp_path_factory.mktemp("asked"))) as cook:
        yield cook


@pytest.fixture(scope="session")
def builtin_cook(builtin_home, tmp_path_factory):
    with CookGraph.open(copy_of(builtin_home, tmp_path_factory.mktemp("asked"))) as cook:
        yield cook
