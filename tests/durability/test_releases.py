"""The home folders that releases left behind, which every later release must open."""

import json
import shutil
from contextlib import closing
from importlib.metadata import version

import pytest

from cookgraph import CookGraph
from cookgraph.runtime.building import own_recipes
from cookgraph.runtime.changing import remove_recipe
from cookgraph.runtime.planner import Planner
from cookgraph.runtime.services import Services
from cookgraph.settings import load_settings
from cookgraph.store.store import Store
from tests.durability.keep_release import CONVERSATIONS, RELEASES
from tests.durability.kitchen import DISHES, build_folder, dishes_in

KEPT = sorted(path.stem for path in RELEASES.glob("*.zip"))
with_household = pytest.mark.parametrize("home", [name for name in KEPT if name != "0.1.0"], indirect=True)


@pytest.fixture(params=KEPT)
def home(request, tmp_path):
    shutil.unpack_archive(RELEASES / f"{request.param}.zip", tmp_path)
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
        assert "guide" in {citation.kind for citation in cook.ask("焯水怎么焯", "guide").citations}


def test_the_added_recipe_is_still_the_users_own(home):
    settings = load_settings(home)
    assert [recipe.name for recipe in own_recipes(settings).all().recipes] == ["爷爷焖南瓜"]
    assert remove_recipe(settings, "爷爷焖南瓜")
    assert dishes_in(home) == set(DISHES)


def test_the_history_is_read_and_the_dinner_is_the_plan(home):
    with closing(Services.open(load_settings(home))) as services:
        said = {session: [t.said for t in services.store.turns("u1", session)] for session in CONVERSATIONS}
        [meal] = Planner(services, "u1").kitchen.meals
    assert said == CONVERSATIONS
    assert (meal.people, len(meal.dishes)) == (3, 3)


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


@with_household
def test_conditions_and_ages_are_remembered_and_still_restrict(home):
    with closing(Store.open(load_settings(home))) as store:
        facts = {(fact.member, fact.relation, fact.target) for fact in store.facts("u3")}
    assert facts == {("爸爸", "condition", "gout"), ("老婆", "condition", "pregnant"), ("女儿", "age", "36")}
    with CookGraph.open(home) as cook:
        remembered = cook.ask("你记得我什么", "new", "u3").text
        assert all(word in remembered for word in ("痛风", "孕妇", "女儿"))
        assert "痛风" in cook.ask("鸡蛋能做什么菜", "new", "u3").text


@with_household
def test_a_guests_restriction_and_open_questions_go_on(home):
    with closing(Store.open(load_settings(home))) as store:
        offered = store.turns("u3", "missing")[-1].reply.choices[0]
    with CookGraph.open(home) as cook:
        assert "清炒菠菜" in cook.ask("推荐几道菜", "new", "u3").dishes
        for_the_guest = cook.ask("推荐几道菜", "guest", "u3")
        assert "不吃菠菜" in for_the_guest.text and "清炒菠菜" not in for_the_guest.dishes
        assert cook.ask(offered.say, "missing", "u3").dishes == ("红烧肉",)
        assert "对花生过敏" in cook.ask("花生", "unclear", "u3").text


@with_household
def test_the_plan_its_list_and_the_favourites_are_there_in_a_new_conversation(home):
    with closing(Store.open(load_settings(home))) as store:
        planned = store.turns("u4", "plan")[0].reply.dishes
    with CookGraph.open(home) as cook:
        assert set(cook.ask("看看菜单", "new", "u4").dishes) == set(planned)
        assert "牛奶" in cook.ask("购物清单", "new", "u4").text
        assert "红烧肉" in cook.ask("我收藏了哪些菜", "new", "u4").text
