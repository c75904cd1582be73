import logging

import pytest

from tests.assistant.talking import (
    AMOUNTS,
    COMPOUND,
    EXPLORE,
    FAULTS,
    FINISH,
    MISSING,
    NONSENSE,
    SHARING,
    WITHOUT_MODEL,
)
from tests.fake_llm import DIALECTS, Say, Status
from tests.llm.loopback import free_port

KEY = "sk-never-shown-0123456789"


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_understands_looks_up_and_streams(kitchen, dialect):
    k = kitchen(dialect=dialect, no_think=True)
    thinking = Say('<think>也许是鱼</think>{"intent": "search", "foods": ["豆腐"]}', reasoning="想一想")
    assert k.ask(NONSENSE, thinking).status == "grounded"
    assert len(k.ask(COMPOUND, EXPLORE, SHARING, FINISH, session_id="tools").dishes) > 1
    reply = k.ask(MISSING, "<think>不确定</think>先焯水。", session_id="knowledge")
    assert reply.status == "general_knowledge"
    assert "先焯水" in reply.text
    assert "不确定" not in reply.text


STAGES = {
    "understand": (AMOUNTS, (), {"understanding": "llm"}),
    "tools": (COMPOUND, (EXPLORE, SHARING), {}),
    "knowledge": (MISSING, (), {"understanding": "local"}),
    "wording": (AMOUNTS, (), {"understanding": "local", "wording": True}),
}


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_leaves_the_local_answer_and_the_server_rests(kitchen, cook, stage, fault):
    question, before, settings = STAGES[stage]
    deadline = 0.5 if fault in ("hang", "drip") else 20
    k = kitchen(*before, FAULTS[fault], deadline_seconds=deadline, **settings)
    local = cook.ask(question, session_id="local")
    for session in ("first", "second"):
        reply = k.ask(question, session_id=session)
        assert (reply.kind, reply.status, reply.citations) == (local.kind, local.status, local.citations)
        assert reply.text.startswith(local.text)
        assert WITHOUT_MODEL in reply.text
    assert len(k.model.requests) <= len(before) + 1
    assert reply.usage.total_tokens == 0


def test_a_server_that_is_not_running_is_named(kitchen):
    reply = kitchen(base_url=f"http://127.0.0.1:{free_port()}/v1", understanding="llm").ask(AMOUNTS)
    assert "18 克" in reply.text
    assert "连不上" in reply.text


def test_the_server_is_tried_again_after_its_rest(kitchen):
    k = kitchen(Status(500), "先焯水。", rest_seconds=0, understanding="local")
    assert [k.ask(MISSING).status for _ in range(2)] == ["none", "general_knowledge"]


@pytest.mark.parametrize("code", [400, 401, 500])
def test_the_key_is_in_no_reply_trace_log_or_file(kitchen, home, caplog, capsys, code):
    caplog.set_level(logging.DEBUG)
    k = kitchen("先焯水。", lambda _: Status(code, f"Incorrect API key: {KEY}"), api_key=KEY)
    replies = [k.ask(MISSING), k.ask(NONSENSE)]
    assert k.model.requests[-1].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in f"{[reply.to_dict() for reply in replies]}{caplog.text}{capsys.readouterr()}"
    assert not any(KEY.encode() in path.read_bytes() for path in (home / "user").iterdir() if path.is_file())
