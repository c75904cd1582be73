import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from cookgraph import CookGraph
from cookgraph.retrieval import encoder
from cookgraph.runtime.services import Services
from cookgraph.settings import load_settings
from cookgraph.text.phrases import plain
from tests.conftest import ROOT
from tests.vectors.hub import FALLBACK, stalled_hub

PATIENCE = 120


@pytest.fixture
def hub(with_vectors, monkeypatch):
    with stalled_hub() as stalled:
        for name, value in stalled.environment.items():
            monkeypatch.setenv(name, value)
        yield stalled


def seconds_to_reach_the_hub():
    """With room to spare, however busy this machine is."""
    start = time.monotonic()
    subprocess.run([sys.executable, "-c", "from huggingface_hub import get_hf_file_metadata"], check=True)
    return 3 + 3 * (time.monotonic() - start)


def warmed(services):
    for thread in threading.enumerate():
        if thread.name == "cookgraph-warm-up":
            thread.join(PATIENCE)
    return services.library.current().vectors


def test_a_stalled_download_holds_up_no_answer_and_ends_at_its_deadline(home, hub, monkeypatch):
    shutil.rmtree(home / "vectors")  # a first start: with indexes, the page keeps to their model
    monkeypatch.setenv("COOKGRAPH_OFFLINE", "0")
    monkeypatch.setenv("COOKGRAPH_EMBEDDING__DOWNLOAD_SECONDS", str(seconds_to_reach_the_hub()))
    monkeypatch.setattr(encoder, "_PROBE_SECONDS", 10 * PATIENCE)  # so that only the deadline can end it
    with closing(Services.open(load_settings(home))) as services:
        cook = CookGraph(services)
        services.library.warm_up()
        assert hub.called.wait(PATIENCE)
        assert cook.ask("拍黄瓜怎么做").dishes == ("拍黄瓜",)
        assert cook.ask("红烧羊肉怎么做").kind == "not_found"
        assert services.library.current().vectors.status == plain("vectors.preparing")
        assert hub.hung_up.wait(PATIENCE)
        assert warmed(services).status == plain("vectors.ready", model=FALLBACK, fallback=True)


def test_with_no_model_it_says_so_and_answers(home, hub, monkeypatch):
    monkeypatch.setenv("COOKGRAPH_EMBEDDING__FALLBACK_MODEL", "none")
    shutil.rmtree(home / "vectors")
    with closing(Services.open(load_settings(home))) as services:
        services.library.warm_up()
        assert warmed(services).status == plain("vectors.no_model")
        assert CookGraph(services).ask("番茄炒蛋怎么做").dishes == ("西红柿炒鸡蛋",)
    assert not hub.called.is_set()


def test_offline_neither_a_missing_model_nor_a_cached_one_calls_the_hub(home, hub):
    """In a new process, because huggingface_hub reads its address when it is imported."""
    status = subprocess.check_output(
        [sys.executable, "-m", "tests.vectors.child"],
        cwd=ROOT,
        env={**os.environ, "COOKGRAPH_HOME": str(home), "PYTHONUTF8": "1"},
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert status.strip() == plain("vectors.ready", model=FALLBACK, fallback=True)
    assert not hub.called.is_set()
