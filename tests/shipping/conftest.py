import pytest

from cookgraph.runtime.building import build
from cookgraph.settings import load_settings
from cookgraph.text.resources import DATA
from tests.postgres import empty_postgres_url, postgres_url  # noqa: F401


@pytest.fixture
def small_home(tmp_path):
    """A build of a few built-in dishes, which is quick to index again."""
    home = tmp_path / "家"
    build(load_settings(home), [DATA / "cookbook" / "breakfast"])
    return home
