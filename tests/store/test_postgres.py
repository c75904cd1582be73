import socket
import sys
import traceback
from contextlib import closing

import pytest
from sqlalchemy import make_url

from cookgraph.store import postgres
from cookgraph.store.store import Store, StoreError
from tests.postgres import run_sql
from tests.store.helpers import PEANUT, said_in, say, settings_for

PASSWORD = "hunter2"


@pytest.fixture
def url(empty_postgres_url):
    return empty_postgres_url


@pytest.fixture
def store(url, tmp_path, monkeypatch):
    monkeypatch.setattr(postgres, "WAIT_SECONDS", 0.05)
    with closing(Store.open(settings_for(tmp_path, url))) as opened:
        yield opened


@pytest.fixture
def dead_socket():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound


def refusal(home, address):
    with pytest.raises(StoreError) as caught:
        Store.open(settings_for(home, address))
    assert PASSWORD not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


def test_both_schemes_reach_one_database_and_nothing_is_kept_locally(store, url, tmp_path):
    say(store)
    with closing(Store.open(settings_for(tmp_path, url.replace("postgresql:", "postgres:")))) as replica:
        assert said_in(replica) == ["你好"]
    assert list(tmp_path.iterdir()) == []
    assert make_url(url).password not in store.location


@pytest.mark.parametrize(
    "shape", ["postgres://cook:{password}@{host}/db", "postgres://cook@{host}/db?password={password}"]
)
def test_an_unreachable_server_is_named_without_the_password(tmp_path, dead_socket, shape):
    host = f"127.0.0.1:{dead_socket.getsockname()[1]}"
    message = refusal(tmp_path, shape.format(password=PASSWORD, host=host))
    assert "连不上" in message
    assert host in message


def test_a_server_that_never_answers_is_given_up(tmp_path, dead_socket):
    dead_socket.listen()
    port = dead_socket.getsockname()[1]
    assert "连不上" in refusal(tmp_path, f"postgres://cook:{PASSWORD}@127.0.0.1:{port}/db?connect_timeout=2")


def test_a_wrong_password_is_not_shown(postgres_url, tmp_path):
    assert "密码" in refusal(tmp_path, postgres_url.replace(make_url(postgres_url).password, PASSWORD))


@pytest.mark.parametrize(
    "shape",
    [
        "{password}",
        "mysql://cook:{password}@127.0.0.1/db",
        "postgres://cook:a@{password}@127.0.0.1/db",
        "postgres://cook:{password}/db",
        "postgres:///cook:{password}@127.0.0.1",
        "postgres://cook:{password}@127..1/db",
    ],
)
def test_a_malformed_url_is_explained_and_not_shown(shape):
    with pytest.raises(StoreError, match="写法不对") as caught:
        postgres.PostgreSQL(shape.format(password=PASSWORD))  # never connects, whatever the URL
    assert PASSWORD not in "".join(traceback.format_exception(caught.value))


def test_a_missing_driver_says_how_to_install_it(postgres_url, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install" in refusal(tmp_path, postgres_url)


def test_an_outage_is_reported_and_then_outlived(store, url, postgres_url):
    name = make_url(url).database
    say(store, "一")
    run_sql(postgres_url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    run_sql(
        postgres_url, f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    with pytest.raises(StoreError, match="连不上"):
        say(store, "二")
    run_sql(postgres_url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    say(store, "三")
    assert said_in(store) == ["一", "三"]


def test_a_locked_table_does_not_hang_a_turn(store, url):
    import psycopg

    with psycopg.connect(url) as other:
        other.execute("LOCK TABLE turns")
        with pytest.raises(StoreError, match="占用"):
            say(store)
    assert store.conversations("u1") == []


def test_a_full_disk_undoes_the_whole_turn(store, url):
    run_sql(
        url,
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
        "CREATE TRIGGER no_room BEFORE INSERT ON facts EXECUTE FUNCTION no_room()",
    )
    with pytest.raises(StoreError, match="空间不足"):
        say(store, remember=[PEANUT])
    assert said_in(store) == []


def test_a_read_only_server_fails_the_check(store, url, tmp_path):
    run_sql(url, f"ALTER DATABASE {make_url(url).database} SET default_transaction_read_only = on")
    with closing(Store.open(settings_for(tmp_path, url))) as replica, pytest.raises(StoreError, match="只读"):
        replica.check()
