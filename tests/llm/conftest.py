import os
from contextlib import ExitStack

import pytest

from cookgraph.llm.client import LLMClient
from tests.fake_llm import FakeLLM


@pytest.fixture(autouse=True)
def no_proxy_variables(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def connect():
    """Starts a scripted server and gives it with a client that is pointed at it."""
    with ExitStack() as stack:

        def start(*replies, dialect="llama.cpp", **settings):
            server = stack.enter_context(FakeLLM(*replies, dialect=dialect))
            return server, stack.enter_context(LLMClient(server.settings(**settings)))

        yield start
