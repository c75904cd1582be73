import shutil

import pytest

from cookgraph import CookGraph
from cookgraph.runtime import building
from cookgraph.runtime.building import build
from cookgraph.runtime.changing import add_recipes
from cookgraph.settings import load_settings
from tests.durability.kitchen import DISHES, builtin, own_recipe
from tests.postgres import empty_postgres_url, postgres_url  # noqa: F401


@pytest.fixture(scope="session")
def _lived_in(tmp_path_factory, isolated_environment):
    settings = load_settings(tmp_path_factory.mktemp("lived-in"))
    build(settings, builtin(*DISHES))
    add_recipes(settings, [own_recipe("爷爷焖南瓜", "南瓜")])
    with CookGraph.open(settings.home) as cook:
        cook.ask("我对花生过敏", "s1", "u1")
        cook.ask("红烧肉怎么做", "s1", "u1")
    return settings.home


@pytest.fixture
def few_builtins(monkeypatch):
    """A default build reads only the breakfasts, 油条 among them."""
    monkeypatch.setattr(building, "COOKBOOK", building.COOKBOOK / "breakfast")


@pytest.fixture
def home(_lived_in, tmp_path):
    """A small build with an added recipe, and a user with an allergy who has asked about one dish."""
    return shutil.copytree(_lived_in, tmp_path / "我的厨房")
