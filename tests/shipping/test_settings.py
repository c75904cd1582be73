"""The shipped examples and docs/settings.md stay in step with the settings."""

import os
import re

import httpx
import pytest
import yaml
from pydantic import BaseModel, SecretStr

from cookgraph import CookGraph
from cookgraph.llm.proxies import spare_this_computer
from cookgraph.model.errors import CookGraphError
from cookgraph.runtime.library import Library
from cookgraph.settings import Settings, load_settings
from tests.conftest import ROOT
from tests.durability.kitchen import DISHES, builtin
from tests.fake_search import FakeSearch
from tests.llm.loopback import free_port
from tests.shipping.commands import run


def flattened(model):
    for name, value in model:
        if isinstance(value, BaseModel):
            yield from ((f"{name}.{inner}", value) for inner, value in flattened(value))
        else:
            yield name, value.get_secret_value() if isinstance(value, SecretStr) else value


def defaults():
    values = dict(flattened(Settings.model_construct()))
    return values | {"home": None, "config_dir": None}


def shipped(name):
    """As committed, whatever a user has since written in the file."""
    done = run("git", "show", f"HEAD:{name}")
    return done.stdout if done.returncode == 0 else (ROOT / name).read_text("utf-8")


def uncommented(name, example):
    return re.sub(rf"(?m)^# (?={example})", "", shipped(name))


@pytest.fixture
def config(tmp_path, monkeypatch):
    folder = tmp_path / "config"
    folder.mkdir()
    for name in ("EMBEDDING__MODEL", "HOWTOCOOK__ENABLED", "WEB__MODE"):
        monkeypatch.delenv(f"COOKGRAPH_{name}")
    monkeypatch.setenv("COOKGRAPH_CONFIG_DIR", str(folder))
    monkeypatch.setenv("COOKGRAPH_ENV_FILE", str(folder / ".env"))
    return folder


def changed():
    values = dict(flattened(load_settings()))
    return {name for name, default in defaults().items() if default is not None and values[name] != default}


def test_the_docs_list_every_setting_with_its_default():
    page = (ROOT / "docs" / "settings.md").read_text("utf-8").partition("## Your own words")[0]
    rows = dict(re.findall(r"(?m)^\| `([a-z_.]+)` \|([^|]*)\|", page))
    assert rows.keys() == defaults().keys()
    for name, default in defaults().items():
        if default is not None:
            assert yaml.safe_load(rows[name].strip(" `") or "''") == default, name


def test_as_shipped_the_examples_say_nothing():
    for name in ("config/settings.yaml", "config/foods.yaml", "config/aliases.yaml", ".env.example"):
        assert yaml.safe_load(shipped(name)) is None


def test_the_example_in_settings_yaml_sets_what_it_says(config):
    (config / "settings.yaml").write_text(uncommented("config/settings.yaml", r" *[a-z_]+:"), "utf-8")
    assert changed() == {"web.mode", "llm.daily_tokens"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_settings_yaml_is_read_as_notepad_saves_it(config, encoding):
    (config / "settings.yaml").write_bytes("# 登录\r\nserver:\r\n  username: 老张\r\n".encode(encoding))
    assert load_settings().server.username == "老张"


def test_a_password_full_of_signs_does_not_make_utf_8_look_like_gbk(config):
    password = 'q/d_j">+JA+o&?7%<f%{}[b)=*?-Y`P7|&%:*0^'
    (config / "settings.yaml").write_text(f"server: {{username: 山药, password: '{password}'}}", "utf-8")
    server = load_settings().server
    assert (server.username, server.password.get_secret_value()) == ("山药", password)


def test_a_second_section_does_not_drop_the_login_unseen(config):
    text = "server: {username: me, password: secret}\nserver: {requests_per_minute: 5}"
    (config / "settings.yaml").write_text(text, "utf-8")
    with pytest.raises(CookGraphError, match="第 2 行的“server”写了两次"):
        load_settings()


def test_each_line_of_the_env_example_sets_something(config):
    names = re.findall(r"(?m)^# ([A-Z_]+)=", shipped(".env.example"))
    (config / ".env").write_text("\n".join(f"{name}=1" for name in names), "utf-8")
    assert len(changed()) == len(names) > 0


def test_the_examples_of_foods_and_aliases_work(tmp_path, config, monkeypatch):
    monkeypatch.setenv("COOKGRAPH_EMBEDDING__MODEL", "none")
    home = tmp_path / "home"
    CookGraph.build(builtin(*DISHES), home)
    for name in ("foods.yaml", "aliases.yaml"):
        (config / name).write_text(uncommented(f"config/{name}", r"\w+: [\[{]"), "utf-8")
    edition = Library(load_settings(home)).current()
    assert "花生" in edition.catalog.taxonomy.contents(edition.catalog.taxonomy.lookup("外婆酱"))
    with CookGraph.open(home) as cook:
        assert cook.ask("红配黄怎么做").dishes == ("西红柿炒鸡蛋",)


def test_a_value_in_dotenv_is_literal(config):
    (config / ".env").write_text("COOKGRAPH_SERVER__PASSWORD=ab${c}d", "utf-8")
    assert load_settings().server.password.get_secret_value() == "ab${c}d"


def test_a_name_that_sets_nothing_is_reported(config, monkeypatch, caplog):
    monkeypatch.setenv("COOKGRAPH_COLOUR", "red")
    load_settings()
    assert "COOKGRAPH_COLOUR" in caplog.text
    (config / ".env").write_text("COOKGRAPH_SERVER_PASSWORD=secret", "utf-8")
    with pytest.raises(CookGraphError, match="COOKGRAPH_SERVER__PASSWORD"):
        load_settings()


@pytest.mark.parametrize(("name", "scheme"), [("HTTP_PROXY", "http"), ("ALL_PROXY", "socks")])
def test_this_computer_is_reached_past_a_proxy(name, scheme, monkeypatch):
    others = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    monkeypatch.setattr(
        os, "environ", others | {name: f"{scheme}://127.0.0.1:{free_port()}", "NO_PROXY": "a.lan"}
    )
    spare_this_computer(None)
    with FakeSearch([]) as search:
        assert httpx.get(f"{search.url}/search?q=a&format=json").status_code == 200
    assert "a.lan" in os.environ["no_proxy"]
