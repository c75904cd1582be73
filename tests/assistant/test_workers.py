"""Turns that another process takes."""

import os
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from cookgraph import CookGraph, CookGraphError, pipeline
from cookgraph.runtime import turn, workers
from cookgraph.runtime.turn import shuffle_seed
from cookgraph.store.errors import StoreError
from tests.working import until, with_worker


@pytest.fixture(scope="module")
def services(builtin_home, tmp_path_factory):
    home = tmp_path_factory.mktemp("worked")
    shutil.copytree(builtin_home / "build", home / "build")
    with pytest.MonkeyPatch.context() as patch, with_worker(home) as opened:
        patch.setattr(workers, "RESTART_SECONDS", 0)
        yield opened


@pytest.fixture
def cook(services, monkeypatch):
    """It can take no turn itself."""
    until(lambda: services.workers.ready)
    monkeypatch.setattr(pipeline, "Turn", None)
    return CookGraph(services)


def said_in_turn(cook, session):
    texts = ("我对虾过敏", "豆腐能做什么菜", "第二个", "要多久", "安排两个人的晚饭", "热油溅到眼睛里了")
    replies = [cook.ask(text, session, "twin") for text in texts]
    cook._services.store.erase_user("twin")
    return [{**reply.to_dict(), "trace": None, "choices": len(reply.choices)} for reply in replies]


def test_a_worker_answers_as_the_server_would(services, cook, monkeypatch):
    there = said_in_turn(cook, "there")
    monkeypatch.undo()
    monkeypatch.setattr(turn, "shuffle_seed", shuffle_seed)  # the worker's, which the tests do not fix
    with CookGraph.open(services.settings.home) as here:
        assert there == said_in_turn(here, "here")
    assert there[-1]["alert"] and there[2]["dishes"] == there[1]["dishes"][1:2]


def test_turns_at_once_each_get_their_own_reply(cook):
    dishes = ["清蒸鲈鱼", "麻婆豆腐", "拍黄瓜"] * 8
    with ThreadPoolExecutor(len(dishes)) as pool:
        replies = pool.map(lambda at: cook.ask(f"{dishes[at]}怎么做", "s", f"u{at}"), range(len(dishes)))
        assert [reply.dishes[0] for reply in replies] == dishes


def test_a_refusal_keeps_its_kind(cook):
    with pytest.raises(StoreError):
        cook.ask("你好", "a\x00b")


def test_a_worker_follows_the_cookbook(cook, tmp_path):
    (tmp_path / "new.md").write_text(
        "三姑焖芋头\n食材：芋头 400 克、盐 3 克\n1. 芋头切块，焖 20 分钟。", "utf-8"
    )
    cook.add(tmp_path / "new.md")
    assert cook.ask("三姑焖芋头怎么做").dishes == ("三姑焖芋头",)


def test_a_killed_worker_fails_its_turn_aloud_and_is_replaced(services, cook, monkeypatch):
    ((pid, worker),) = services.workers.ready.items()
    cook.ask("清蒸鲈鱼怎么做", "s", "patient")
    os.kill(pid, signal.SIGSTOP)
    with ThreadPoolExecutor() as pool:
        lost = pool.submit(cook.ask, "我对花生过敏", "s", "patient")
        until(lambda: worker.waiting and not worker._sending.locked())
        os.kill(pid, signal.SIGKILL)
        with pytest.raises(CookGraphError, match="再发一次"):
            lost.result()
    monkeypatch.undo()
    assert cook.ask("要哪些食材", "s", "patient").dishes == ("清蒸鲈鱼",)
    assert len(services.store.turns("patient", "s")) == 2
    until(lambda: services.workers.ready.keys() - {pid})


def test_a_worker_ends_when_the_server_hangs_up(services, cook):
    (pid,) = services.workers.ready
    services.workers.close()

    def is_gone():
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return True

    until(is_gone)
    assert services.workers.reply("u", "s", "你好") is None
