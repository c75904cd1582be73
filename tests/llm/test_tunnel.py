import json
import os
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from cookgraph.llm.client import LLMClient, Unavailable
from tests.fake_llm import FakeLLM
from tests.llm.asking import streamed
from tests.llm.loopback import free_port

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in for ssh is a shell script")


@pytest.fixture(autouse=True)
def runs(tmp_path, monkeypatch):
    """Makes the stand-in the only program on PATH. Gives a function that lists its runs."""
    program, log = tmp_path / "ssh", tmp_path / "runs.jsonl"
    command = shlex.join([sys.executable, "-S", str(Path(__file__).with_name("stand_in_ssh.py"))])
    program.write_text(f'#!/bin/sh\nexec {command} "$@"\n', encoding="utf-8")
    program.chmod(0o755)
    log.touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("STAND_IN_SSH_LOG", str(log))
    return lambda: [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]


@pytest.fixture
def remote():
    with FakeLLM(lambda request: "好") as server:
        yield server


def tunnelled(remote, **changes):
    ports = {"remote_port": remote.port, "local_port": free_port()}
    target = {"base_url": "", "ssh_tunnel": True, "remote_host": "studio.invalid", "remote_user": "cook"}
    return remote.settings(**ports | target | changes)


def running(run):
    try:
        os.kill(run["pid"], 0)
    except ProcessLookupError:
        return False
    return True


def test_the_tunnel_opens_once_when_needed_and_closes_with_the_client(remote, runs):
    settings = tunnelled(remote)
    with LLMClient(settings) as client, ThreadPoolExecutor(4) as pool:
        assert client.available
        assert runs() == []
        assert list(pool.map(streamed, [client] * 4)) == ["好"] * 4
        [run] = runs()
        assert running(run)
    assert not running(run)
    assert "BatchMode=yes" in run["arguments"]
    forward = f"127.0.0.1:{settings.local_port}:127.0.0.1:{remote.port}"
    assert run["arguments"][-6:] == ["-L", forward, "-l", "cook", "--", "studio.invalid"]


def test_the_user_may_be_left_to_the_ssh_configuration(remote, runs):
    with LLMClient(tunnelled(remote, remote_user="")) as client:
        assert streamed(client) == "好"
    assert "-l" not in runs()[0]["arguments"]


def test_only_the_path_of_the_base_url_is_used(remote):
    with FakeLLM() as other, LLMClient(tunnelled(remote, base_url=f"{other.origin}/api/v0/")) as client:
        with pytest.raises(Unavailable, match="404"):
            streamed(client)
        assert [request.path for request in remote.requests] == ["/api/v0/chat/completions"]
        assert other.requests == []


def test_whatever_holds_the_local_port_is_sent_nothing(remote):
    with FakeLLM() as other, LLMClient(tunnelled(remote, local_port=other.port)) as client:
        assert streamed(client) == "好"
        assert other.requests == []


def test_a_tunnel_that_died_is_opened_again(remote, runs):
    with LLMClient(tunnelled(remote, rest_seconds=0)) as client:
        streamed(client)
        os.kill(runs()[0]["pid"], signal.SIGKILL)
        with suppress(ChildProcessError):
            os.waitpid(runs()[0]["pid"], 0)
        assert streamed(client) == "好"
        assert len(runs()) == 2


def test_the_tunnel_ends_with_a_program_that_never_closes_it(remote, runs):
    program = (
        "import sys, time; from cookgraph.llm.tunnel import LLMSettings, Tunnel;"
        "tunnel = Tunnel(LLMSettings.model_validate_json(sys.argv[1])); tunnel.open(time.monotonic() + 20)"
    )
    subprocess.run([sys.executable, "-c", program, tunnelled(remote).model_dump_json()], check=True)
    assert not running(runs()[0])


@pytest.mark.parametrize(
    "target",
    [
        {"remote_host": ""},
        {"remote_host": "-V"},
        {"remote_host": "studio -V"},
        {"remote_host": "studio;other"},
        {"remote_user": "-V"},
        {"remote_user": "$USER"},
    ],
)
def test_a_host_or_user_that_is_not_a_name_never_reaches_ssh(remote, runs, target):
    with LLMClient(tunnelled(remote, **target)) as client, pytest.raises(Unavailable, match="无效"):
        streamed(client)
    assert runs() == []


@pytest.mark.parametrize(
    ("complaint", "advice"),
    [
        ("Permission denied (publickey).", "密钥登录"),
        ("Host key verification failed.", "指纹"),
        ("ssh: Could not resolve hostname", "LLM_REMOTE_HOST"),
    ],
)
def test_a_failure_is_explained_and_not_repeated(remote, runs, monkeypatch, complaint, advice):
    monkeypatch.setenv("STAND_IN_SSH_FAILURE", complaint)
    with LLMClient(tunnelled(remote)) as client:
        for _ in range(2):
            with pytest.raises(Unavailable, match=advice):
                streamed(client)
    assert len(runs()) == 1


def test_the_deadline_ends_an_ssh_that_hangs(remote, runs, monkeypatch):
    monkeypatch.setenv("STAND_IN_SSH_HANGS", "1")
    with LLMClient(tunnelled(remote, deadline_seconds=1)) as client:
        with pytest.raises(Unavailable, match="SSH"):
            streamed(client)
        assert not any(map(running, runs()))


def test_a_missing_ssh_is_named(remote, tmp_path):
    (tmp_path / "ssh").unlink()
    with LLMClient(tunnelled(remote)) as client, pytest.raises(Unavailable, match="OpenSSH"):
        streamed(client)
