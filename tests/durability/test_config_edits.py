import pytest

from cookgraph import CookGraph, CookGraphError
from cookgraph.runtime.changing import add_recipes
from cookgraph.settings import load_settings
from tests.durability.kitchen import build_folder, own_recipe


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("COOKGRAPH_CONFIG_DIR", str(tmp_path))
    return tmp_path


def ask(home, text):
    with CookGraph.open(home) as cook:
        return cook.ask(text, text, "u1")


def test_an_alias_holds_from_the_next_open_until_it_is_deleted(home, config):
    assert ask(home, "宝宝最爱怎么做").dishes != ("西红柿炒鸡蛋",)
    (config / "aliases.yaml").write_text("西红柿炒鸡蛋: [宝宝最爱]", "utf-8")
    assert ask(home, "宝宝最爱怎么做").dishes == ("西红柿炒鸡蛋",)
    (config / "aliases.yaml").unlink()
    assert ask(home, "宝宝最爱的做法").dishes != ("西红柿炒鸡蛋",)


def test_a_food_reaches_the_allergy_filter_at_the_next_open(home, config):
    add_recipes(load_settings(home), [own_recipe("外婆焖土豆")])
    assert "外婆焖土豆" in ask(home, "土豆能做什么菜").dishes
    (config / "foods.yaml").write_text("土豆: {from: [花生]}\n南瓜: {aka: [金元宝]}", "utf-8")
    assert "外婆焖土豆" not in ask(home, "哪些菜用到了土豆").dishes
    assert ask(home, "金元宝能做什么菜").dishes == ("爷爷焖南瓜",)


def test_an_unchanged_config_is_not_indexed_again(home, config):
    (config / "aliases.yaml").write_text("红烧肉: [过年菜]", "utf-8")
    ask(home, "你好")
    indexed = build_folder(home)
    ask(home, "你好")
    assert build_folder(home) == indexed


@pytest.mark.parametrize("name", ["foods.yaml", "aliases.yaml"])
@pytest.mark.parametrize("content", ["土豆: [", "- 土豆"])
def test_a_mistake_is_named_and_costs_no_build(home, config, name, content):
    before = build_folder(home)
    (config / name).write_text(content, "utf-8")
    with pytest.raises(CookGraphError, match=name):
        CookGraph.open(home)
    (config / name).unlink()
    assert ask(home, "红烧肉怎么做").dishes == ("红烧肉",)
    assert build_folder(home) == before
