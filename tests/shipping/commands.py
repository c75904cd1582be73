"""Running commands as a user does, and small inputs for them."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from cookgraph.settings import EmbeddingSettings
from tests.conftest import ROOT, unavailable

FALLBACK_MODEL = EmbeddingSettings().fallback_model
TOMATO_AND_EGG = "西红柿炒鸡蛋怎么做"
DEADLINE_SECONDS = 600
# A default build of the whole cookbook is slow. The test of the wheel makes one.
FEW_BUILTINS = "from cookgraph.runtime import building\nbuilding.COOKBOOK /= 'breakfast'\n"
FEW_CARDS = (
    "from cookgraph.retrieval import vectors\nvectors.cards = lambda deck=vectors.cards: deck()[:150]\n"
)


def environment(**variables):
    return {**os.environ, "PYTHONUTF8": "1", **{name: str(value) for name, value in variables.items()}}


def run(*command, cwd=ROOT, **variables):
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment(**variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=DEADLINE_SECONDS,
    )


def cookgraph(home, *arguments, **variables):
    """The command on a home, run in the folder above it."""
    command = (sys.executable, "-m", "cookgraph", *arguments)
    return run(*command, cwd=home.parent, COOKGRAPH_HOME=home, PYTHONPATH=ROOT, **variables)


def in_one_process(home, *commands, **variables):
    """Commands in turn, each a tuple, with only the breakfasts for a built-in cookbook, and few cards."""
    lists = [list(map(str, command)) for command in commands]
    script = f"from cookgraph.cli import app\nfor each in {lists}: app(each, standalone_mode=False)"
    return run(
        sys.executable,
        "-c",
        FEW_BUILTINS + FEW_CARDS + script,
        cwd=home.parent,
        COOKGRAPH_HOME=home,
        PYTHONPATH=ROOT,
        **variables,
    )


def output_of(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def error_of(done):
    """The one line that a failed command leaves on stderr."""
    assert done.returncode == 1, done.stdout + done.stderr
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


@contextmanager
def serving(*command, cwd, port, **variables):
    """A server, from when it has printed its address."""
    log = cwd.parent / "server.log"
    with log.open("wb") as file:
        process = subprocess.Popen(command, cwd=cwd, env=environment(**variables), stdout=file, stderr=file)
    try:
        deadline = time.monotonic() + DEADLINE_SECONDS
        while f":{port}/" not in (said := log.read_text("utf-8", "replace")):
            if process.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"the server did not start:\n{said}")
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        process.kill()
        process.wait()


def write_recipe(path, name, food="花生酱", amount="20 克"):
    path.parent.mkdir(parents=True, exist_ok=True)
    foods = f"## 食材\n\n- 面条 200 克\n- {food} {amount}\n"
    steps = f"## 步骤\n\n1. 面条煮 5 分钟，捞出。\n2. 加入{food}拌匀。\n"
    path.write_text(f"# {name}\n\n{foods}\n{steps}", "utf-8")
    return path


def with_fallback_model():
    """The variables that select the real fallback model, from the cache alone."""
    from huggingface_hub import try_to_load_from_cache

    from cookgraph.retrieval.encoder import is_installed

    if not is_installed():
        unavailable("sentence-transformers is not installed")
    if not isinstance(try_to_load_from_cache(FALLBACK_MODEL, "model.safetensors"), str):
        unavailable(f"{FALLBACK_MODEL} has not been downloaded")
    return {"COOKGRAPH_EMBEDDING__MODEL": "cookgraph-tests/no-such-model", "COOKGRAPH_OFFLINE": "1"}
