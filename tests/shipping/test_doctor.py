import pytest

from cookgraph.graph.storage import current_build
from cookgraph.runtime.doctor import examine
from cookgraph.settings import load_settings
from tests.fake_llm import FakeLLM, Status
from tests.fake_search import FakeSearch, result
from tests.shipping.commands import cookgraph, output_of

KEY = "sk-not-a-real-key"


@pytest.fixture
def findings(monkeypatch):
    def of(home, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return {found.subject: found for found in examine(load_settings(home))}

    return of


def test_a_sound_installation_passes_with_one_call_to_the_model(small_home):
    with FakeLLM({"ok": True}) as llm, FakeSearch([result("米饭", "", "https://example.org/")]) as search:
        done = cookgraph(small_home, "doctor", LLM_API_KEY=KEY, **llm.environment, **search.environment)
    levels = [line[1:3] for line in output_of(done).splitlines()]
    assert levels == ["正常", "正常", "未用", "正常", "正常", "正常"]
    assert len(llm.requests) == len(search.queries) == 1
    assert KEY not in done.stdout + done.stderr


def test_every_fault_is_named_with_its_fix_and_nothing_is_overwritten(small_home):
    (current_build(small_home).folder / "passages.jsonl").write_bytes(b"damaged")
    database = small_home / "user" / "cookgraph.db"
    database.parent.mkdir()
    database.write_bytes(b"not a database" * 100)
    with FakeLLM(Status(401, f"Incorrect API key: {KEY}")) as llm, FakeSearch(Status(403)) as search:
        done = cookgraph(small_home, "doctor", LLM_API_KEY=KEY, **llm.environment, **search.environment)
    faults = [line for line in done.stdout.splitlines() if line.startswith("[故障]")]
    fixes = ("cookgraph build", "备份", "LLM_API_KEY", "search.formats")
    assert done.returncode == 1
    assert all(fix in fault for fix, fault in zip(fixes, faults, strict=True))
    assert KEY not in done.stdout + done.stderr
    assert database.read_bytes() == b"not a database" * 100


def test_it_builds_nothing_and_searches_nothing_offline(findings, tmp_path):
    with FakeSearch([]) as search:
        found = findings(tmp_path, COOKGRAPH_OFFLINE="1", LLM_MODEL="alone", **search.environment)
    assert (found["graph"].level, found["llm"].level, found["search"].level) == ("failed", "failed", "off")
    assert "LLM_BASE_URL" in found["llm"].detail
    assert current_build(tmp_path) is None and search.queries == []


def test_names_from_the_earlier_program_get_their_remedy(findings, tmp_path):
    (tmp_path / ".env").write_text(f"LLM_REMOTE_PASSWORD={KEY}", "utf-8")
    found = findings(tmp_path, COOKGRAPH_ENV_FILE=str(tmp_path / ".env"))["variables"]
    assert found.level == "warning" and "ssh-copy-id" in found.detail and KEY not in found.detail


@pytest.mark.parametrize("purpose", ["WORDING", "PROPOSE", "JUDGE", "SUMMARY"])
def test_the_model_of_each_purpose_is_tried_too(findings, tmp_path, purpose):
    misspelt = {f"COOKGRAPH_LLM__{purpose}_MODEL": "misspelt"}
    with FakeLLM({"ok": True}, Status(404)) as llm:
        found = findings(tmp_path, **misspelt, **llm.environment)["llm"]
    assert found.level == "failed" and found.detail.startswith("misspelt")


def test_a_weak_model_and_an_empty_search_are_only_warnings(findings, tmp_path):
    with FakeLLM("prose", "more prose") as llm, FakeSearch([]) as search:
        found = findings(tmp_path, **llm.environment, **search.environment)
    assert found["llm"].level == found["search"].level == "warning"


def test_postgresql_is_checked_and_its_password_never_shown(findings, tmp_path, empty_postgres_url):
    password = empty_postgres_url.partition("@")[0].rpartition(":")[2]
    for url, level in ((empty_postgres_url, "ok"), (f"{empty_postgres_url}_gone", "failed")):
        found = findings(tmp_path, COOKGRAPH_DATABASE__URL=url)["database"]
        assert found.level == level and password not in found.detail
