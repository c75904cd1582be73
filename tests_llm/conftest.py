import os

import pytest

from cookgraph.settings import LLMSettings


@pytest.fixture(scope="session")
def llm_settings():
    """The real server that scripts/llama_server.py started."""
    if "TEST_LLM_BASE_URL" not in os.environ:
        pytest.fail("run these tests with `make test-llm`, which starts their server")
    return LLMSettings(
        base_url=os.environ["TEST_LLM_BASE_URL"], model=os.environ["TEST_LLM_MODEL"], deadline_seconds=180
    )
