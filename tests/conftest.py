import os
import shutil
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings

from cookgraph import CookGraph
from cookgraph.food.loader import load_taxonomy
from cookgraph.runtime import building
from cookgraph.runtime.library import Library
from cookgraph.settings import load_settings
from cookgraph.sources.read import COOKBOOK, read_path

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


@pytest.fixture(scope="session", autouse=True)
def same_shuffle():
    """A test gives the same result on any day, and under any user id."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cookgraph.runtime.turn.shuffle_seed", lambda user, now: 0)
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


@pytest.fixture(scope="session")
def builtin_harvest(taxonomy):
    return read_path(COOKBOOK, taxonomy)


@pytest.fixture(scope="session")
def howtocook(shared, taxonomy):
    return read_path(shared / "data" / "howtocook", taxonomy)


def built_from(home, *harvests):
    """A build of sources that have been read already, since reading is half of its time."""
    with mock.patch.object(building, "read_path", side_effect=harvests):
        building.build(load_settings(home), [ROOT] * len(harvests))
    return home


@pytest.fixture(scope="session")
def builtin_home(tmp_path_factory, isolated_environment, builtin_harvest):
    return built_from(tmp_path_factory.mktemp("builtin"), builtin_harvest)


@pytest.fixture(scope="session")
def howtocook_home(tmp_path_factory, isolated_environment, howtocook):
    return built_from(tmp_path_factory.mktemp("howtocook"), howtocook)


@pytest.fixture(scope="session")
def builtin_edition(builtin_home):
    return Library(load_settings(builtin_home)).current()


@pytest.fixture(scope="session")
def builtin_catalog(builtin_edition):
    return builtin_edition.catalog


@pytest.fixture(scope="session")
def howtocook_catalog(howtocook_home):
    return Library(load_settings(howtocook_home)).current().catalog


@pytest.fixture
def home(builtin_home, tmp_path):
    """The built-in cookbook in a home of its own, with no database yet."""
    shutil.copytree(builtin_home / "build", tmp_path / "home" / "build")
    return tmp_path / "home"


@pytest.fixture
def cook(home):
    with CookGraph.open(home) as opened:
        yield opened


@pytest.fixture(scope="module")
def module_cook(builtin_home, tmp_path_factory):
    """Shared by a file's tests, which stay apart as different users do."""
    home = tmp_path_factory.mktemp("module")
    shutil.copytree(builtin_home / "build", home / "build")
    with CookGraph.open(home) as opened:
        yield opened
