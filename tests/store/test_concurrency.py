import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from cookgraph.model.memory import Fact
from cookgraph.store.store import Store
from tests.store.helpers import CALL, child, said_in, say


def test_32_clients_lose_and_mix_nothing(store, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)

    def talk(number):
        user, session = f"u{number % 4}", f"s{number // 4}"
        lines = [f"{number}-{turn}" for turn in range(10)]
        for previous, line in zip([None, *lines], lines, strict=False):
            assert store.context(user, session).state == previous
            say(store, line, user, session, state=line, remember=[Fact("likes", line)], calls=[CALL])
        assert said_in(store, user, session) == lines
        if number % 8 == 0:
            store.erase_user("somebody else")

    with ThreadPoolExecutor(32) as pool:
        list(pool.map(talk, range(32)))
    assert [len(store.facts(f"u{number}")) for number in range(4)] == [80] * 4
    assert store.tokens_today(None) == 320 * 42


def test_replacements_from_two_replicas_never_blend(store, settings):
    with closing(Store.open(settings)) as replica, ThreadPoolExecutor(8) as pool:

        def replace_memory(number):
            writer = (store, replica)[number % 2]
            writer.change_facts(
                "u1", remember=[Fact("likes", food, str(number)) for food in "葱姜"], replace_all=True
            )
            return len(writer.facts("u1"))

        assert set(pool.map(replace_memory, range(40))) == {2}


def test_processes_that_open_a_new_database_at_once_all_succeed(settings):
    with ExitStack() as stack:
        processes = [stack.enter_context(child(settings, "open_on_signal", name)) for name in "abc"]
        assert [process.stdout.readline() for process in processes] == ["ready\n"] * 3
        for process in processes:
            print(file=process.stdin, flush=True)
        assert [process.wait() for process in processes] == [0] * 3
    with closing(Store.open(settings)) as store:
        assert sorted(said_in(store)) == ["a", "b", "c"]


def test_a_killed_process_loses_no_acknowledged_turn_and_leaves_no_half_one(settings):
    with child(settings, "write_forever") as process:
        acknowledged = [process.stdout.readline().strip() for _ in range(150)]
        process.kill()
        acknowledged += process.stdout.read().split()
    with closing(Store.open(settings)) as store:
        store.check()
        say(store, session="s2")  # waits for a commit that the server may still be finishing
        saved = said_in(store)
        assert saved[: len(acknowledged)] == acknowledged
        assert {fact.target for fact in store.facts("u1")} == set(saved)
        assert store.context("u1", "s1").state == store.document("u1", "menu") == saved[-1]
        assert store.usage("u1", "s1")["understand"].total_tokens == len(saved)
