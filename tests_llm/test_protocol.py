"""The client against a real llama.cpp server. The model is tiny, so this checks the protocol, not wisdom."""

from contextlib import ExitStack
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from cookgraph.llm.client import BadOutput, LLMClient, Unavailable


class Mention(BaseModel):
    kind: Literal["水果", "蔬菜"]
    fresh: bool


class Basket(BaseModel):
    size: Literal["small", "large"]
    mentions: list[Mention] = Field(min_length=1, max_length=2)


@pytest.fixture
def connect(llm_settings):
    with ExitStack() as stack:

        def start(**changes):
            repeatable = {"extra_body": {"temperature": 0}}
            return stack.enter_context(LLMClient(llm_settings.model_copy(update=repeatable | changes)))

        yield start


def asking(text):
    return [{"role": "user", "content": text}]


@pytest.mark.parametrize("no_think", [False, True])
def test_the_schema_is_enforced_at_the_first_request(connect, no_think):
    calls = []
    client = connect(no_think=no_think)
    basket = client.structured(asking("我买了一个苹果"), Basket, purpose="understand", record=calls.append)
    assert basket.mentions
    [call] = calls
    assert not call.usage.estimated
    assert call.usage.prompt_tokens > call.usage.completion_tokens > 0


def test_text_streams_in_pieces_with_the_servers_counts(connect):
    calls = []
    question = asking("What is the capital of France? Answer in one sentence.")
    pieces = list(connect().stream(question, purpose="knowledge", record=calls.append))
    assert len(pieces) > 1
    assert "Paris" in "".join(pieces)  # a wrongly converted model babbles
    [call] = calls
    assert not call.usage.estimated
    assert call.usage.completion_tokens >= len(pieces)


def test_the_token_limit_is_reported_and_counted(connect):
    calls = []
    client = connect(max_tokens=4)
    with pytest.raises(BadOutput, match="LLM_MAX_TOKENS"):
        list(client.stream(asking("Tell a long story."), purpose="knowledge", record=calls.append))
    with pytest.raises(BadOutput, match="LLM_MAX_TOKENS"):
        client.structured(asking("An apple."), Basket, purpose="understand", record=calls.append)
    assert [call.usage.completion_tokens for call in calls] == [4, 4, 4]


def test_an_oversized_prompt_is_named_and_does_not_rest_the_model(connect):
    calls = []
    client = connect()
    with pytest.raises(Unavailable, match="上下文"):
        client.structured(asking("apple " * 10_000), Basket, purpose="understand", record=calls.append)
    assert len(calls) == 1
    assert client.available
