import time

from cookgraph.model.memory import DAY_SECONDS
from cookgraph.model.usage import ModelCall, Usage
from tests.store.helpers import CALL, say


def test_usage_adds_up_by_purpose_within_a_conversation(store):
    say(store, calls=iter([CALL, ModelCall("wording", "large", Usage(5, 7))]))
    say(store, calls=[ModelCall("understand", "small", Usage(1, 1, estimated=True))])
    say(store, session="s2", calls=[CALL])
    assert store.usage("u1", "s1") == {"understand": Usage(31, 13, estimated=True), "wording": Usage(5, 7)}


def test_budgets_count_per_user_and_start_again_at_midnight_utc(store, monkeypatch):
    midnight = 20_000 * DAY_SECONDS
    monkeypatch.setattr(time, "time", lambda: midnight - 1)
    say(store, calls=[CALL])
    say(store, session="s2", calls=[CALL])
    say(store, user="", calls=[CALL])
    assert [store.tokens_today(user) for user in ("u1", "", "u3", None)] == [84, 42, 0, 126]
    monkeypatch.setattr(time, "time", lambda: midnight)
    say(store, user="", calls=[CALL])
    assert [store.tokens_today(user) for user in ("u1", "", None)] == [0, 42, 42]


def test_no_deletion_resets_a_budget(store, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)
    say(store, calls=[CALL])
    store.delete_conversation("u1", "s1")
    store.erase_user("u1")
    assert store.tokens_today("u1") == store.tokens_today(None) == 42
