import os
from pathlib import Path

import pytest
from hypothesis import settings

from cookgraph.food.loader import load_taxonomy

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def unavailable(reason):
    """Skip, except in CI, where every test must run."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(tmp_path_factory):
    """No test sees the developer's settings or data, or reaches an outside host."""
    folder = tmp_path_factory.mktemp("environment")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("COOKGRAPH_", "LLM_"))]:
            patch.delenv(name)
        patch.setenv("COOKGRAPH_HOME", str(folder / "home"))
        patch.setenv("COOKGRAPH_CONFIG_DIR", str(folder / "config"))
        patch.setenv("COOKGRAPH_ENV_FILE", str(folder / ".env"))
        patch.setenv("COOKGRAPH_EMBEDDING__MODEL", "none")
        patch.setenv("COOKGRAPH_HOWTOCOOK__ENABLED", "0")
        patch.setenv("COOKGRAPH_WEB__MODE", "off")
        yield


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "data" / "howtocook").is_dir():
        unavailable("the acceptance data in ../shared is not here")
    return folder


@pytest.fixture(scope="session")
def taxonomy():
    return load_taxonomy()
