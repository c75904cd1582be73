import pytest

from tests.browser import chromium, visit  # noqa: F401
from tests.relations.kitchen import RECIPES, catalog_of


@pytest.fixture(scope="session")
def kitchen(taxonomy):
    return catalog_of(RECIPES, taxonomy)
