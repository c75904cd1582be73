import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel

from cookgraph.llm.client import BadOutput, LLMClient
from cookgraph.model.usage import ModelCall, Usage
from tests.fake_llm import Cut, FakeLLM, Raw, Say
from tests.llm.asking import QUESTION, SUNNY, Weather, ignore, streamed, structured

SUNNY_TEXT = json.dumps(SUNNY, ensure_ascii=False)


class Wishes(BaseModel):
    avoid: list[str] = []


def test_structured_sends_the_schema_and_records_the_servers_counts(connect):
    server, client = connect(Say(SUNNY_TEXT, usage=(31, 7)), api_key=" sk-test\n", max_tokens=99)
    calls = []
    assert structured(client, calls.append) == Weather(**SUNNY)
    assert calls == [ModelCall("understand", "fake-model", Usage(31, 7))]
    [request] = server.requests
    assert request.headers["authorization"] == "Bearer sk-test"
    assert request.body["max_tokens"] == 99
    assert request.body["response_format"]["json_schema"]["schema"] == Weather.model_json_schema()
    assert [message["role"] for message in request.body["messages"]] == ["system", "user"]
    assert request.prompt.startswith("你是助手。")
    assert '"degrees"' in request.prompt
    assert QUESTION[0]["content"] == "你是助手。"


@pytest.mark.parametrize(
    "reply",
    [
        f"```json\n{SUNNY_TEXT}\n```",
        f"好的：\n```\n{SUNNY_TEXT}\n```\n还有问题吗？",
        f'<think>也许是 {{"sky": "雨", "degrees": 1}}</think>\n{SUNNY_TEXT}',
        f'也许是 {{"sky": "雨", "degrees": 1}}</think>{SUNNY_TEXT}',
        f"{SUNNY_TEXT}<think>再想想 {{}}",
    ],
)
def test_thinking_fences_and_prose_need_no_repair(connect, reply):
    server, client = connect(reply)
    assert structured(client) == Weather(**SUNNY)
    assert len(server.requests) == 1


def test_a_tag_inside_a_value_is_not_thinking(connect):
    _, client = connect({"sky": "</think>", "degrees": 1})
    assert structured(client).sky == "</think>"


def test_a_repair_shows_the_model_its_reply_and_the_fault(connect):
    server, client = connect({"sky": "晴", "degrees": "暖和"}, SUNNY)
    calls = []
    assert structured(client, calls.append) == Weather(**SUNNY)
    *_, reply, complaint = server.requests[1].body["messages"]
    assert "暖和" in reply["content"]
    assert "degrees" in complaint["content"]
    assert len(calls) == 2


@pytest.mark.parametrize(
    "reply",
    [
        "我不知道",
        "",
        "[]",
        '{"avoid": "花生"}',
        '{"avoid": ["花生"], "more": {"avoid": []}',
        '{"avoid": []} {"avoid": ["花生"]}',
        '<think>{"avoid": []}',
        '{"a":' * 5000 + "1" + "}" * 5000,
        {"result": {"avoid": ["花生"]}},
        Wishes.model_json_schema(),
    ],
    ids=range(10),
)
def test_two_unusable_replies_are_bad_output(connect, reply):
    server, client = connect(lambda request: reply)
    with pytest.raises(BadOutput, match="格式"):
        structured(client, schema=Wishes)
    assert len(server.requests) == 2
    assert client.available


def test_json_cut_by_the_token_limit_names_the_setting(connect):
    _, client = connect(lambda request: Say('{"sky": "晴', finish="length"))
    with pytest.raises(BadOutput, match="LLM_MAX_TOKENS"):
        structured(client)


def test_stream_yields_visible_text_in_pieces(connect):
    _, client = connect(
        Say("<think>先想想</think>\n\n今天是晴天，1<2", reasoning="另外的思考", usage=(12, 9))
    )
    calls = []
    pieces = list(client.stream(QUESTION, purpose="knowledge", record=calls.append))
    assert "".join(pieces) == "今天是晴天，1<2"
    assert len(pieces) > 1
    assert calls == [ModelCall("knowledge", "fake-model", Usage(12, 9))]


@pytest.mark.parametrize(("finish", "advice"), [("length", "LLM_MAX_TOKENS"), ("content_filter", "换个问法")])
def test_an_unfinished_stream_raises_after_its_text(connect, finish, advice):
    _, client = connect(Say("今天是晴", finish=finish))
    shown, calls = [], []
    with pytest.raises(BadOutput, match=advice):
        shown.extend(client.stream(QUESTION, purpose="knowledge", record=calls.append))
    assert "".join(shown) == "今天是晴"
    assert calls[0].usage == Usage(20, 10)
    assert client.available


def test_a_stream_of_thinking_alone_is_bad_output(connect):
    _, client = connect("<think>想啊想")
    with pytest.raises(BadOutput, match="LLM_NO_THINK"):
        next(client.stream(QUESTION, purpose="knowledge", record=ignore))


def test_an_abandoned_stream_is_recorded_and_its_connection_closed(connect):
    server, client = connect(Cut("今天是晴天", stall=True))
    calls = []
    stream = client.stream(QUESTION, purpose="knowledge", record=calls.append)
    assert next(stream) == "今天是"
    stream.close()
    assert [call.usage.estimated for call in calls] == [True]
    assert server.client_left.wait(10)
    assert client.available


def test_a_whole_reply_to_a_streamed_request_is_read(connect):
    _, client = connect(Raw(json.dumps({"choices": [{"message": {"content": [{"text": "晴天"}]}}]})))
    assert streamed(client) == "晴天"


@pytest.mark.parametrize("ask", [structured, streamed])
@pytest.mark.parametrize("usage", [None, (0, 0), (5, -1), ("many", "few")])
def test_missing_counts_are_estimated_with_the_reasoning(connect, ask, usage):
    _, client = connect(Say(SUNNY_TEXT, reasoning="想" * 50, usage=usage))
    calls = []
    ask(client, calls.append)
    [call] = calls
    assert call.usage.estimated
    assert call.usage.prompt_tokens > 10
    assert 50 < call.usage.completion_tokens < 70


@pytest.mark.parametrize(
    ("purpose", "model"),
    [
        ("understand", "small"),
        ("tools", "small"),
        ("check", "small"),
        ("wording", "big"),
        ("knowledge", "big"),
    ],
)
def test_the_purpose_chooses_the_model(connect, purpose, model):
    server, client = connect("好", model="small", wording_model="big")
    calls = []
    streamed(client, calls.append, purpose)
    assert server.requests[0].body["model"] == calls[0].model == model


def test_a_lone_surrogate_in_a_message_is_dropped(connect):
    server, client = connect("好")
    assert list(client.stream([{"role": "user", "content": "晴\ud83d"}], purpose="check", record=ignore)) == [
        "好"
    ]
    assert server.requests[0].prompt == "晴"


def test_threads_run_side_by_side_and_get_their_own_replies(connect):
    together = threading.Barrier(8, timeout=10)

    def echo(request):
        together.wait()
        return {"sky": "晴", "degrees": int(request.body["messages"][-1]["content"])}

    _, client = connect(echo, dialect="deepseek")

    def ask(number):
        question = [{"role": "user", "content": str(number)}]
        return client.structured(question, Weather, purpose="understand", record=ignore).degrees

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(24))) == list(range(24))


def test_a_loopback_server_bypasses_the_proxy(connect, monkeypatch):
    with FakeLLM() as proxy:
        for name in ("HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.origin)
        _, client = connect("好")
        assert streamed(client) == "好"
        assert proxy.requests == []


def test_a_key_meant_for_openai_is_not_sent_to_another_server(connect, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-other")
    server, client = connect("好")
    streamed(client)
    assert "sk-other" not in str(server.requests[0].headers)


def test_closing_leaves_no_thread():
    before = set(threading.enumerate())
    with FakeLLM("好") as server, LLMClient(server.settings()) as client:
        streamed(client)
        [thread] = [
            thread for thread in set(threading.enumerate()) - before if thread.name == "cookgraph-llm"
        ]
    thread.join(10)
    assert not thread.is_alive()


def test_heavy_libraries_wait_for_the_first_call():
    program = (
        "import sys, cookgraph.llm.web; from cookgraph.llm.client import LLMClient, LLMSettings;"
        "LLMClient(LLMSettings()).close(); print(sorted({'openai', 'ddgs', 'httpx'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
