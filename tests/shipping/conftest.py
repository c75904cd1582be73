import shutil

import pytest

from cookgraph.runtime.building import build
from cookgraph.settings import load_settings
from cookgraph.text.resources import DATA
from tests.postgres import empty_postgres_url, postgres_url  # noqa: F401


@pytest.fixture(scope="session")
def _breakfasts(tmp_path_factory, isolated_environment):
    home = tmp_path_factory.mktemp("breakfasts")
    build(load_settings(home), [DATA / "cookbook" / "breakfast"])
    return home


@pytest.fixture
def small_home(_breakfasts, tmp_path):
    """A build of a few built-in dishes, which is quick to index again."""
    return shutil.copytree(_breakfasts, tmp_path / "家")
