import sqlite3
from contextlib import closing

import pytest

from cookgraph.store import sqlite
from cookgraph.store.store import Store, StoreError
from tests.store.helpers import PEANUT, child, database_file, said_in, say, settings_for, tamper


def set_pragma(store, pragma):
    """One thread always gets the same connection."""
    with store._database.connect() as connection:
        connection.exec_driver_sql(f"PRAGMA {pragma}").close()


def test_a_full_database_keeps_what_it_had_and_recovers(sqlite_store):
    say(sqlite_store, "一")
    set_pragma(sqlite_store, "max_page_count = 1")
    with pytest.raises(StoreError, match="空间不足"):
        say(sqlite_store, "二", remember=[PEANUT], documents={"menu": "长" * 50_000})
    set_pragma(sqlite_store, "max_page_count = 100000")
    say(sqlite_store, "三")
    assert (said_in(sqlite_store), sqlite_store.facts("u1")) == (["一", "三"], ())


def test_a_commit_that_the_system_refuses_loses_only_that_turn(tmp_path):
    pytest.importorskip("resource")
    with child(settings_for(tmp_path), "run_out_of_room") as process:
        failed_at, message = process.stdout.read().splitlines()
    assert "磁盘" in message
    with closing(Store.open(settings_for(tmp_path))) as store:
        store.check()
        assert said_in(store) == [*map(str, range(int(failed_at))), "room again"]


def test_a_locked_database_can_be_read_and_says_why_it_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "WAIT_SECONDS", 0.05)
    with closing(Store.open(settings_for(tmp_path))) as store:
        say(store, "一")
        with closing(sqlite3.connect(database_file(tmp_path))) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert said_in(store) == ["一"]
            for action in (lambda: say(store, "二"), store.check):
                with pytest.raises(StoreError, match="占用"):
                    action()
        say(store, "三")
        assert said_in(store) == ["一", "三"]


def test_a_read_only_database_fails_the_check(sqlite_store):
    set_pragma(sqlite_store, "query_only = ON")
    with pytest.raises(StoreError, match="权限"):
        sqlite_store.check()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: "不是数据库".encode() * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["other file", "cut short", "overwritten pages"],
)
def test_a_corrupt_file_is_named_and_left_as_it_is(sqlite_store, tmp_path, damage):
    say(sqlite_store)
    sqlite_store.close()
    path = database_file(tmp_path)
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(StoreError, match=r"cookgraph\.db.*损坏"):
        Store.open(settings_for(tmp_path))
    assert path.read_bytes() == damaged


def test_the_check_finds_damage_that_opening_does_not(sqlite_store, tmp_path):
    say(sqlite_store, remember=[PEANUT])
    sqlite_store.close()
    path = database_file(tmp_path)
    path.write_bytes(path.read_bytes().replace("花生".encode(), "花椒".encode(), 1))
    with closing(Store.open(settings_for(tmp_path))) as store, pytest.raises(StoreError, match="损坏"):
        store.check()


@pytest.mark.parametrize("value", ["'{\"kind\":'", "CAST(x'ff' AS TEXT)"])
def test_an_unreadable_reply_is_reported_as_damage(sqlite_store, tmp_path, value):
    say(sqlite_store)
    tamper(settings_for(tmp_path), f"UPDATE turns SET reply = {value}")
    with pytest.raises(StoreError, match="损坏"):
        sqlite_store.turns("u1", "s1")


def test_a_folder_that_cannot_be_made_names_the_setting(tmp_path):
    (tmp_path / "user").write_text("mine", encoding="utf-8")
    with pytest.raises(StoreError, match="COOKGRAPH_HOME"):
        Store.open(settings_for(tmp_path))
    assert (tmp_path / "user").read_text(encoding="utf-8") == "mine"


def test_a_file_that_cannot_be_made_names_the_setting(tmp_path):
    database_file(tmp_path).mkdir(parents=True)
    with pytest.raises(StoreError, match="COOKGRAPH_HOME"):
        Store.open(settings_for(tmp_path))
