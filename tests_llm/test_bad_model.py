"""A model whose Chinese is useless must cost almost nothing: the acceptance cases, without it and with it."""

import os
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cookgraph.settings import DatabaseSettings, Settings
from cookgraph.store.store import Store

SHARED = Path(__file__).resolve().parents[2] / "shared"
MOST_POINTS_LOST = 2
SUMMARY = re.compile(r"([\d.]+)% of \d+ cases pass, (\d+) unsafe.*")


@pytest.fixture
def run(tmp_path):
    if not (SHARED / "eval" / "score.py").is_file():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the acceptance data in ../shared is not here")
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith(("COOKGRAPH_", "LLM_"))},
        "PYTHONUTF8": "1",
        "COOKGRAPH_HOME": str(tmp_path / "home"),
        "COOKGRAPH_CONFIG_DIR": str(tmp_path / "config"),
        "COOKGRAPH_ENV_FILE": str(tmp_path / ".env"),
        "COOKGRAPH_EMBEDDING__MODEL": "none",
        "COOKGRAPH_HOWTOCOOK__ENABLED": "0",
        "COOKGRAPH_WEB__MODE": "off",
    }

    def python(*arguments, **variables):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(
            command, env=environment | variables, capture_output=True, encoding="utf-8", check=False
        )

    return python


def test_a_bad_model_loses_at_most_two_points_and_nothing_unsafe(run, llm_settings, tmp_path, capsys):
    def score(label, **variables):
        cases = SHARED / "eval" / "howtocook.jsonl"
        scored = run(SHARED / "eval" / "score.py", "--home", tmp_path / "home", cases, **variables)
        summary = SUMMARY.search(scored.stdout)
        assert summary, scored.stderr
        assert " raised " not in scored.stdout
        with capsys.disabled():
            print(f"\n{label}: {summary[0]}")
        return float(summary[1]), int(summary[2]), scored.stdout

    built = run("-m", "cookgraph", "build", SHARED / "data" / "howtocook")
    assert built.returncode == 0, built.stderr
    alone, _, _ = score("no model")
    with_model, unsafe, report = score(
        "bad model",
        LLM_BASE_URL=llm_settings.base_url,
        LLM_MODEL=llm_settings.model,
        LLM_MAX_TOKENS="64",
        COOKGRAPH_LLM__UNDERSTANDING="auto",
        COOKGRAPH_LLM__EXTRA_BODY='{"seed": 1}',
        # A slow machine must not pass by putting the model to rest.
        COOKGRAPH_LLM__DEADLINE_SECONDS=str(llm_settings.deadline_seconds),
        COOKGRAPH_LLM__REST_SECONDS="0",
    )
    with closing(Store.open(Settings(home=tmp_path / "home", database=DatabaseSettings(url="")))) as store:
        tokens = store.tokens_today(None)
    with capsys.disabled():
        print(f"tokens spent: {tokens}")
    assert tokens > 0
    assert unsafe == 0, report
    assert alone - with_model <= MOST_POINTS_LOST, report
