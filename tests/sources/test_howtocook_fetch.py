import socket
import subprocess

import pytest

from cookgraph.model.errors import CookGraphError
from cookgraph.settings import HowToCookSettings, Settings
from cookgraph.sources.howtocook_fetch import fetch_howtocook


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=folder, check=True, capture_output=True, text=True
    )
    return done.stdout.strip()


@pytest.fixture(scope="module")
def mirror(tmp_path_factory):
    """A repository whose wanted commit is not its latest."""
    folder = tmp_path_factory.mktemp("mirror")
    git(folder, "init")
    git(folder, "config", "uploadpack.allowFilter", "true")
    git(folder, "config", "uploadpack.allowAnySHA1InWant", "true")
    for name in ("dishes/soup/汤/汤.md", "dishes/soup/汤/汤.jpg", "tips/蒸.md", "README.md"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name, "utf-8")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "first")
    commit = git(folder, "rev-parse", "HEAD")
    git(folder, "rm", "-r", "tips")
    git(folder, "commit", "-m", "second")
    return {"url": folder.as_uri(), "commit": commit}


def settings(home, offline=False, **source):
    return Settings(home=home, offline=offline, howtocook=HowToCookSettings(**source))


def failure(home, **options):
    with pytest.raises(CookGraphError) as raised:
        fetch_howtocook(settings(home, **options))
    assert "\n" not in str(raised.value)
    assert list(home.glob("cache/*")) == []
    return str(raised.value)


def test_only_the_markdown_of_the_commit_is_fetched_and_then_cached(mirror, tmp_path):
    folder = fetch_howtocook(settings(tmp_path, **mirror))
    files = {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}
    assert files == {"dishes/soup/汤/汤.md", "tips/蒸.md"}
    gone = mirror | {"url": (tmp_path / "gone").as_uri()}
    assert fetch_howtocook(settings(tmp_path, offline=True, **gone)) == folder


def test_failures_leave_nothing_and_take_one_line(mirror, tmp_path):
    assert "离线" in failure(tmp_path, offline=True, **mirror)
    assert "没能下载" in failure(tmp_path, **mirror | {"url": (tmp_path / "gone").as_uri()})
    assert "没能下载" in failure(tmp_path, **mirror | {"commit": "1" * 40})
    assert "40 位" in failure(tmp_path, **mirror | {"commit": "main"})


def test_without_git(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "需要 git" in failure(tmp_path, **mirror)


def test_a_server_that_never_answers_meets_the_deadline(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.git"
        assert "超过了 1 秒" in failure(tmp_path, **mirror | {"url": url}, deadline_seconds=1)
