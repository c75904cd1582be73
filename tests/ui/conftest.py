import shutil

import pytest

from tests.browser import Server, chromium, visit  # noqa: F401
from tests.ui.clients import OWNER_PASSWORD, REQUESTS_PER_MINUTE


@pytest.fixture(scope="package")
def server(builtin_home, tmp_path_factory):
    """Shared by the tests, which stay apart as different users do."""
    home = tmp_path_factory.mktemp("served")
    shutil.copytree(builtin_home / "build", home / "build")
    settings = {
        "COOKGRAPH_SERVER__OWNER_PASSWORD": OWNER_PASSWORD,
        "COOKGRAPH_SERVER__REQUESTS_PER_MINUTE": str(REQUESTS_PER_MINUTE),
    }
    with Server(home, **settings) as running:
        yield running
        assert "Traceback" not in running.output()
