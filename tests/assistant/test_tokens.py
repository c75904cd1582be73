import pytest

from cookgraph.model.usage import Usage
from cookgraph.pipeline import LOCAL_SESSION, LOCAL_USER
from tests.assistant.talking import AMOUNTS, COMPOUND, EXPLORE, FINISH, MISSING, NONSENSE, SHARING
from tests.fake_llm import Cut, Say

ONE_CALL = Usage(20, 10)
NOTICES = {"user_daily_tokens": "你今天的模型用量已到上限", "daily_tokens": "今天的模型总用量已到上限"}


def totals(k):
    return k.services.store.usage(LOCAL_USER, LOCAL_SESSION)


def test_usage_adds_up_by_turn_and_purpose_and_survives_a_restart(kitchen):
    k = kitchen(wording=True)
    assert k.ask(COMPOUND, EXPLORE, SHARING, FINISH).usage == Usage(60, 30)
    assert k.ask(AMOUNTS, "不合格的措辞").usage == ONE_CALL
    reply = k.ask(MISSING, Say("先焯水。", usage=(100, 7)))
    assert reply.to_dict()["usage"] == {
        "prompt_tokens": 100,
        "completion_tokens": 7,
        "total_tokens": 107,
        "estimated": False,
    }
    assert k.ask("红烧肉怎么做").usage == Usage()
    k.cook.close()
    assert totals(kitchen()) == {
        "understand": ONE_CALL,
        "tools": Usage(40, 20),
        "wording": ONE_CALL,
        "knowledge": Usage(100, 7),
    }


def test_an_estimate_is_marked(kitchen):
    k = kitchen(Say("先焯水。", usage=None))
    usage = k.ask(MISSING).usage
    assert usage.estimated
    assert usage.completion_tokens == 4
    assert totals(k) == {"knowledge": usage}


def test_an_abandoned_stream_is_stopped_charged_and_stored(kitchen):
    k = kitchen(Cut("先焯水", stall=True), understanding="local", deadline_seconds=600)
    stream = k.cook.stream(f"我对花生过敏，{MISSING}")
    assert "先焯水" in next(stream)
    stream.close()
    assert k.model.client_left.wait(30)
    store = k.services.store
    assert totals(k)["knowledge"].total_tokens == store.tokens_today(LOCAL_USER) > 0
    assert "不完整" in store.turns(LOCAL_USER, LOCAL_SESSION)[0].reply.text
    assert [fact.target for fact in store.facts(LOCAL_USER)] == ["花生"]
    assert k.services.llm.available


@pytest.mark.parametrize(
    ("budget", "for_others"), [("user_daily_tokens", "general_knowledge"), ("daily_tokens", "none")]
)
def test_past_a_budget_the_app_goes_on_locally_and_says_so(kitchen, budget, for_others):
    k = kitchen("先焯水。", **{budget: 30})
    assert k.ask(MISSING).status == "general_knowledge"
    k.cook.close()
    k = kitchen("先焯水。", **{budget: 30})
    for said in (MISSING, NONSENSE):
        assert NOTICES[budget] in k.ask(said, session_id=said).text
    plain = k.ask(AMOUNTS)
    assert (plain.status, "上限" in plain.text) == ("grounded", False)
    assert not k.model.requests
    assert k.ask(MISSING, user_id="other").status == for_others


@pytest.mark.parametrize("budget", NOTICES)
def test_a_budget_stops_the_tool_loop(kitchen, budget):
    k = kitchen(EXPLORE, lambda _: SHARING, **{budget: 50})
    reply = k.ask(COMPOUND)
    assert len(k.model.requests) == 2
    assert NOTICES[budget] in reply.text
    assert reply.usage.total_tokens == 60
