"""Changing one recipe of a build gives what a whole build would."""

import json
import pickle

import numpy as np
import pytest

from cookgraph import CookGraph
from cookgraph.food.loader import load_taxonomy
from cookgraph.graph.storage import current_build
from cookgraph.knowledge.recipe_nutrition import recipe_figures
from cookgraph.model.constraint import Constraint
from cookgraph.retrieval.ngrams import NgramIndex
from cookgraph.runtime import building, changing
from cookgraph.runtime.edition import edition_files
from cookgraph.runtime.library import Library
from cookgraph.settings import load_settings
from cookgraph.sources.export import to_pickle_graph
from cookgraph.sources.read import read_pasted
from cookgraph.tools.restriction_filter import allowed
from tests.durability.kitchen import DISHES, builtin

DISH = "# 白灼菜薹\n## 用料\n- 菜心 300 克\n- [二舅的汁](./sauce.md) 30 克\n## 做法\n1. 菜心焯熟，淋汁。"
SAUCE = "# 二舅万能汁\n## 用料\n- 生抽 100 克\n- 芝麻酱 50 克\n## 做法\n1. 搅匀，撒入虾皮。"


@pytest.fixture
def home(tmp_path):
    building.build(load_settings(tmp_path / "home"), builtin(*DISHES, "麻婆豆腐"))
    return tmp_path / "home"


def add(cook, folder, **texts):
    for name, text in texts.items():
        (folder / f"{name}.md").write_text(text, "utf-8")
    return cook.add([folder / f"{name}.md" for name in texts])


def is_offered(home, name, allergen):
    catalog = Library(load_settings(home)).current().catalog
    return bool(allowed(catalog, [Constraint("allergy", allergen)])[catalog.names.index(name)])


def test_a_recipe_used_as_an_ingredient_brings_its_foods_for_as_long_as_it_is_there(cook, home, tmp_path):
    assert add(cook, tmp_path, dish=DISH).added == ("白灼菜薹",)
    assert not is_offered(home, "白灼菜薹", "花生")

    add(cook, tmp_path, sauce=SAUCE)
    assert [is_offered(home, "白灼菜薹", food) for food in ("牛奶", "芝麻", "虾")] == [True, False, False]
    catalog = Library(load_settings(home)).current().catalog
    figures = recipe_figures(catalog.recipe(catalog.names.index("白灼菜薹")), catalog.taxonomy)
    assert {share.name: share.grams for share in figures.shares}["芝麻酱"] == pytest.approx(10)
    assert "在二舅的汁里" in cook.ask("我对芝麻过敏，白灼菜薹怎么做").text
    cook.ask("白灼菜薹怎么做", user_id="shopper")
    assert "芝麻酱" in cook.ask("列购物清单", user_id="shopper").text

    changing.remove_recipe(load_settings(home), "二舅万能汁")
    assert not is_offered(home, "白灼菜薹", "牛奶")


def test_a_recipe_without_steps_is_doubtful_and_outranks_none(cook, home, tmp_path):
    (tmp_path / "a.csv").write_text("菜名,食材\n麻婆豆腐,豆腐\n小姨拌藕,藕\n", "utf-8")
    assert "2 道菜没有做法" in str(cook.add(tmp_path / "a.csv"))
    assert "豆瓣" in cook.ask("麻婆豆腐怎么做").text
    assert not is_offered(home, "小姨拌藕", "花生")


def test_spliced_indexes_equal_those_made_afresh(cook, home, tmp_path):
    settings = load_settings(home)
    add(
        cook,
        tmp_path,
        dish=DISH,
        sauce=SAUCE,
        other="# 红烧肉\n咕噜噜 1 个",
        gone=SAUCE.replace("二舅", "三舅"),
    )
    assert add(cook, tmp_path, sauce=SAUCE.replace("芝麻酱", "花生酱")).replaced == ("二舅万能汁",)
    changing.remove_recipe(settings, "三舅万能汁")
    stored, catalog = current_build(home), Library(settings).current().catalog
    fresh = edition_files(catalog.recipes(), catalog.passages, settings, lambda: None)
    assert fresh.keys() == stored.manifest.checksums.keys()
    for name in (name for name in fresh if name.endswith(".json")):
        assert json.loads(stored.read(name)) == json.loads(fresh[name]), name
    other = type(catalog)(fresh.__getitem__, catalog.taxonomy)
    assert list(other.recipes()) == list(catalog.recipes())
    for kind in ("food", "uses", "needs", "has", "may", "slight", "flag", "taste", "calls", "file"):
        assert sorted(catalog.postings.names(kind)) == sorted(other.postings.names(kind))
        for key in (f"{kind}:{name}" for name in other.postings.names(kind)):
            assert np.array_equal(catalog.weights(key), other.weights(key)), key
    assert np.array_equal(catalog.kinships, other.kinships)
    assert np.array_equal(catalog.serving("kcal"), other.serving("kcal"), equal_nan=True)
    for text in ("二舅万能汁", "三舅", "红烧豆腐"):
        ours, theirs = (NgramIndex(read("names.npz")).scores(text) for read in (stored.read, fresh.get))
        assert ours == pytest.approx(theirs, abs=1e-4)


def test_a_recipe_indexed_but_not_saved_is_gone_at_the_next_start(home, monkeypatch):
    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(building.OwnRecipes, "save", die)
        changing.add_recipes(load_settings(home), read_pasted(SAUCE, load_taxonomy()).recipes)
    with CookGraph.open(home) as cook:
        assert "二舅万能汁" not in cook.ask("二舅万能汁怎么做").dishes


def test_a_dish_in_two_pickles_is_built_once(tmp_path, taxonomy):
    recipes = [read_pasted(text, taxonomy).recipes[0] for text in (SAUCE, DISH)]
    for name, part in (("large.pkl", recipes), ("small.pkl", recipes[:1])):
        (tmp_path / name).write_bytes(pickle.dumps(to_pickle_graph(part)))
    report = building.build(load_settings(tmp_path / "home"), sorted(tmp_path.glob("*.pkl")))
    assert report.edition.catalog.names == ["二舅万能汁", "白灼菜薹"]


def test_a_sauce_added_later_reaches_a_dish_that_offers_it_as_an_alternative(home, tmp_path):
    with CookGraph.open(home) as cook:
        add(cook, tmp_path, dish="# 烫菜薹\n## 用料\n- 菜心 300 克\n- 生抽或葱油 1 勺\n## 做法\n1. 烫熟。")
        assert is_offered(home, "烫菜薹", "虾")
        add(cook, tmp_path, oil="# 自制葱油\n## 用料\n- 葱 50 克\n- 海米 20 克\n## 做法\n1. 熬香。")
        assert not is_offered(home, "烫菜薹", "虾")


def test_a_yield_in_pieces_is_shown_and_scales(cook, tmp_path):
    add(
        cook,
        tmp_path,
        cake="# 三婶酥\n份量：12 个\n## 用料\n- 面粉 150 克\n## 做法\n1. 揉匀，分成 12 块烤熟。",
    )
    assert "能做 12 个" in cook.ask("三婶酥怎么做").text
    scaled = cook.ask("做36个").text
    assert "450 克" in scaled and "个数要自己按倍数改" in scaled
