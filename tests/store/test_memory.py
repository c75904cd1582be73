import random
import time
from dataclasses import replace

import pytest

from cookgraph.model.memory import Fact
from cookgraph.store.store import StoreError
from tests.store.helpers import PEANUT, say

EGG = Fact("allergy", "鸡蛋", "孩子", 200.0)


def test_remembering_again_keeps_one_fact_with_the_later_time(store):
    later = replace(PEANUT, noted_at=300.0)
    store.change_facts("u1", remember=[PEANUT, PEANUT, EGG])
    say(store, remember=[later])
    store.change_facts("u1", remember=[PEANUT])
    assert store.facts("u1") == (EGG, later)


def test_a_fact_without_a_time_is_noted_now(store):
    started = time.time()
    store.change_facts("u1", remember=[Fact("pantry", "土豆")])
    assert started <= store.facts("u1")[0].noted_at <= time.time()


def test_forgetting_touches_one_fact_of_one_user(store):
    others = {replace(PEANUT, member="孩子"), replace(PEANUT, relation="avoid"), replace(PEANUT, target="虾")}
    for user in ("u1", "u2"):
        store.change_facts(user, remember=[PEANUT, *others])
    say(store, forget=[Fact("allergy", "花生"), EGG])
    assert set(store.facts("u1")) == others
    assert PEANUT in store.facts("u2")


def test_a_failed_replacement_keeps_the_old_facts(store):
    store.change_facts("u1", remember=[PEANUT])
    with pytest.raises(StoreError, match="要记住的名称"):
        store.change_facts("u1", remember=[EGG, Fact("likes", "长" * 999)], replace_all=True)
    assert store.facts("u1") == (PEANUT,)


def test_any_run_of_changes_acts_like_a_set_per_user(store):
    choose = random.Random(1)
    pool = [
        Fact(kind, food, member, 1.0)
        for kind in ("avoid", "likes")
        for food in "葱姜"
        for member in ("", "妈")
    ]
    expected = {"u1": set(), "u2": set()}
    for _ in range(100):
        user, replace_all = choose.choice(list(expected)), choose.random() < 0.2
        remember, forget = (choose.choices(pool, k=choose.randrange(4)) for _ in range(2))
        store.change_facts(user, remember=iter(remember), forget=iter(forget), replace_all=replace_all)
        expected[user] = (set() if replace_all else expected[user] - set(forget)) | set(remember)
        assert {name: set(store.facts(name)) for name in expected} == expected
