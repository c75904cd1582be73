"""A real PostgreSQL server on loopback, started once for the tests that ask for it."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.conftest import unavailable
from tests.llm.loopback import free_port


def run_sql(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


def _programs():
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(installed, key=lambda path: float(path.parts[-3]), default=None)
    return newest.parent if newest else unavailable("PostgreSQL is not installed")


def _account():
    """PostgreSQL refuses to run as root."""
    if os.name != "posix" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


@contextmanager
def _server(folder):
    programs, account = _programs(), _account()
    port, password, log = free_port(), secrets.token_hex(8), folder / "log"

    def run(program, *arguments):
        command = [programs / program, "-D", folder / "data", *arguments]
        with log.open("ab") as output:
            subprocess.run(command, cwd=folder, stdout=output, stderr=output, check=True, **account)

    (folder / "password").write_text(password, encoding="utf-8")
    if account:
        for path in (folder, folder / "password"):
            os.chown(path, account["user"], account["group"])
    try:
        run(
            "initdb",
            "-U",
            "cook",
            "--pwfile=password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
        )
        with (folder / "data" / "postgresql.conf").open("a", encoding="utf-8") as options:
            options.write(
                f"listen_addresses='127.0.0.1'\nport={port}\nunix_socket_directories=''\nfsync=off\n"
            )
        run("pg_ctl", "--wait", "start")
    except (OSError, subprocess.CalledProcessError) as error:
        unavailable(f"PostgreSQL did not start: {error}\n{log.read_text('utf-8', 'replace')}")
    try:
        yield f"postgresql://cook:{password}@127.0.0.1:{port}/postgres"
    finally:
        run("pg_ctl", "--wait", "--mode=immediate", "stop")


@pytest.fixture(scope="session")
def postgres_url():
    try:
        import psycopg  # noqa: F401
    except ImportError:
        unavailable("psycopg is not installed")
    # Not under pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="cookgraph-postgres-") as folder, _server(Path(folder)) as url:
        yield url


@pytest.fixture
def empty_postgres_url(postgres_url):
    """A new database on that server, for one test."""
    name = f"test_{secrets.token_hex(8)}"
    run_sql(postgres_url, f"CREATE DATABASE {name}")
    yield f"{postgres_url.rpartition('/')[0]}/{name}"
    run_sql(postgres_url, f"DROP DATABASE {name} WITH (FORCE)")
