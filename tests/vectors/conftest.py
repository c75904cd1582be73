import shutil

import pytest
from huggingface_hub import constants, try_to_load_from_cache

from cookgraph.retrieval import vectors
from cookgraph.retrieval.encoder import is_installed
from cookgraph.runtime.building import build
from cookgraph.settings import load_settings
from tests.conftest import unavailable
from tests.durability.kitchen import DISHES, builtin
from tests.vectors.few_cards import few_cards
from tests.vectors.hub import ABSENT, FALLBACK


@pytest.fixture(scope="module")
def with_vectors(isolated_environment):
    """The preferred model is nowhere, the fallback is in the cache, and nothing may be downloaded."""
    if not is_installed():
        unavailable("sentence-transformers is not installed")
    if not isinstance(try_to_load_from_cache(FALLBACK, "modules.json"), str):
        unavailable(f"{FALLBACK} is not in Hugging Face's cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COOKGRAPH_EMBEDDING__MODEL", ABSENT)
        patch.setenv("COOKGRAPH_OFFLINE", "1")
        patch.setattr(constants, "HF_HUB_OFFLINE", True)
        patch.setattr(vectors, "cards", few_cards)
        yield


@pytest.fixture(scope="module")
def built(with_vectors, tmp_path_factory):
    settings = load_settings(tmp_path_factory.mktemp("vectors"))
    return settings.home, build(settings, builtin(*DISHES))


@pytest.fixture
def home(built, tmp_path):
    return shutil.copytree(built[0], tmp_path / "我的厨房")
