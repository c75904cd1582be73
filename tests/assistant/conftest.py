from contextlib import ExitStack

import pytest

from cookgraph import CookGraph
from cookgraph.runtime.services import Services
from cookgraph.settings import load_settings
from tests.assistant.talking import Kitchen
from tests.fake_llm import FakeLLM
from tests.fake_search import FakeSearch


@pytest.fixture
def kitchen(home):
    """Opens CookGraph on the built-in cookbook, with a scripted model and a scripted search."""
    with ExitStack() as stack:

        def start(*replies, dialect="llama.cpp", web="off", offline=False, **llm):
            model = stack.enter_context(FakeLLM(*replies, dialect=dialect))
            search = stack.enter_context(FakeSearch())
            changes = {"llm": model.settings(**llm), "web": search.settings(mode=web), "offline": offline}
            services = Services.open(load_settings(home).model_copy(update=changes))
            return Kitchen(stack.enter_context(CookGraph(services)), model, search, services)

        yield start
