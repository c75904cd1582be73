from contextlib import closing

import pytest

from cookgraph.store.store import Store
from tests.postgres import empty_postgres_url, postgres_url  # noqa: F401
from tests.store.helpers import settings_for


@pytest.fixture(params=["sqlite", "postgres"])
def settings(request, tmp_path):
    url = request.getfixturevalue("empty_postgres_url") if request.param == "postgres" else ""
    return settings_for(tmp_path / "张三 100% #1", url)


@pytest.fixture
def store(settings):
    with closing(Store.open(settings)) as opened:
        yield opened


@pytest.fixture
def sqlite_store(tmp_path):
    with closing(Store.open(settings_for(tmp_path))) as opened:
        yield opened
