"""The home folders that releases left behind, which every later release must open."""

import json
import shutil
from contextlib import closing
from importlib.metadata import version

import pytest

from cookgraph import CookGraph
from cookgraph.model.dinner import Dinner
from cookgraph.runtime.building import own_recipes, remove_recipe
from cookgraph.runtime.turn import DINNER_DOCUMENT
from cookgraph.settings import load_settings
from cookgraph.store.store import Store
from tests.durability.keep_release import CONVERSATIONS, RELEASES
from tests.durability.kitchen import DISHES, build_folder, dishes_in


@pytest.fixture(params=sorted(RELEASES.glob("*.zip")), ids=lambda path: path.stem)
def home(request, tmp_path):
    shutil.unpack_archive(request.param, tmp_path)
    return tmp_path


def last_dishes(home, session):
    with closing(Store.open(load_settings(home))) as store:
        return store.turns("u1", session)[-1].reply.dishes


def test_this_release_is_kept():
    assert (RELEASES / f"{version('cookgraph')}.zip").is_file(), "python -m tests.durability.keep_release"


@pytest.mark.parametrize("indexed_again", [False, True])
def test_the_build_answers(home, indexed_again):
    if indexed_again:
        manifest = build_folder(home) / "manifest.json"
        manifest.write_text(json.dumps({**json.loads(manifest.read_bytes()), "rules": "older"}), "utf-8")
    assert dishes_in(home) == {*DISHES, "爷爷焖南瓜"}
    with CookGraph.open(home) as cook:
        assert "五花肉 600 克" in cook.ask("红烧肉需要哪些食材").text
        assert "17 分钟" in cook.ask("爷爷焖南瓜怎么做").text
        assert set(cook.ask("鸡蛋能做什么菜").dishes) == {"西红柿炒鸡蛋", "紫菜蛋花汤"}
        assert cook.ask("焯水怎么焯", "guide").status == "grounded"


def test_the_added_recipe_is_still_the_users_own(home):
    settings = load_settings(home)
    assert [recipe.name for recipe in own_recipes(settings).all().recipes] == ["爷爷焖南瓜"]
    assert remove_recipe(settings, "爷爷焖南瓜")
    assert dishes_in(home) == set(DISHES)


def test_the_history_and_the_dinner_are_read(home):
    with closing(Store.open(load_settings(home))) as store:
        said = {session: [turn.said for turn in store.turns("u1", session)] for session in CONVERSATIONS}
        dinner = Dinner.stored(store.document("u1", DINNER_DOCUMENT))
    assert said == CONVERSATIONS
    assert (dinner.people, len(dinner.recipe_ids)) == (3, 3)


def test_each_conversation_goes_on(home):
    listed, menu = last_dishes(home, "list"), last_dishes(home, "dinner")
    with CookGraph.open(home) as cook:
        assert cook.ask("需要哪些食材", "dish", "u1").dishes == ("红烧肉",)
        assert cook.ask("第二个怎么做", "list", "u1").dishes == (listed[1],)
        assert cook.ask("购物清单", "dinner", "u1").dishes == menu


def test_the_memory_still_restricts(home):
    with CookGraph.open(home) as cook:
        remembered = cook.ask("你记得我什么", "new", "u1").text
        assert all(word in remembered for word in ("花生", "妈妈", "香菜"))
        assert "宫保鸡丁" in cook.ask("鸡肉能做什么菜", "new", "u2").dishes
        assert "宫保鸡丁" not in cook.ask("鸡肉能做什么菜", "new", "u1").dishes
