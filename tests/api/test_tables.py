import json
import pickle

import networkx as nx
import pytest

import cookgraph
from cookgraph import CookGraph, CookGraphError, NutritionInfo, RecipeInfo, load_settings
from tests.durability.kitchen import DISHES
from tests.shipping.commands import write_recipe


def names(table):
    return set(table["name"])


def test_recipes_gives_every_match(cook, builtin_catalog):
    assert cook.recipes()["id"].tolist() == builtin_catalog.ids
    tofu, meatless = cook.recipes(foods=["豆腐"]), cook.recipes(["豆腐"], ["猪肉"], [], None)
    assert len(meatless) > 10
    assert {"肉末豆腐", "客家酿豆腐"} <= names(tofu) - names(meatless)
    quick = cook.recipes("鸡蛋", tags="蒸", max_minutes=25)
    assert "蒸鸡蛋羹" in names(quick) and quick["minutes"].max() <= 25
    assert all("蒸" in tags for tags in quick["tags"])


def test_without_looks_inside_sauces_and_knows_other_names(cook):
    assert "红烧肉" not in names(cook.recipes(without=["大豆"]))
    assert names(cook.recipes(without=["西红柿"])) == names(cook.recipes(without=["番茄"]))
    assert "宫保鸡丁" not in names(cook.recipes(without=["peanuts"]))


@pytest.mark.parametrize(("typed", "tag"), [("油炸", "炸"), ("辣", "辣"), ("四川菜", "川菜")])
def test_without_leaves_out_a_tag_too(cook, typed, tag):
    left = cook.recipes(without=[typed])
    assert len(left) > 500 and not any(tag in tags for tags in left["tags"])


def test_no_match_is_an_empty_table_with_the_same_columns(cook):
    nothing = cook.recipes(foods=["豆腐"], without=["大豆"])
    assert nothing.empty and list(nothing) == list(cook.recipes())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"foods": ["豆付付"]}, "豆付付"),
        ({"without": ["花参参"]}, "花参参"),
        ({"tags": ["月球菜"]}, "月球菜"),
        ({"foods": [3]}, "foods"),
        ({"without": [" "]}, "without"),
        ({"max_minutes": 0}, "max_minutes"),
        ({"max_minutes": "20"}, "max_minutes"),
        ({"max_minutes": float("nan")}, "max_minutes"),
    ],
)
def test_a_condition_that_cannot_be_applied_is_refused(cook, arguments, cause):
    with pytest.raises(CookGraphError, match=cause):
        cook.recipes(**arguments)


def test_a_recipe_is_whole_and_agrees_with_its_row(cook):
    recipe = cook.recipe("清蒸鲈鱼")
    assert json.loads(json.dumps(recipe)) == recipe == cook.recipe(recipe["id"])
    assert recipe.keys() == RecipeInfo.__required_keys__
    assert recipe["nutrition"].keys() == NutritionInfo.__required_keys__
    assert recipe["ingredients"][0]["name"] == "鲈鱼" and "600" in recipe["ingredients"][0]["amount"]
    assert any("8 分钟" in step for step in recipe["steps"]) and "模型编写" in recipe["source"]
    row = cook.recipes().set_index("id").loc[recipe["id"]]
    assert row["kcal"] == pytest.approx(recipe["nutrition"]["per_serving"]["kcal"], abs=0.2)


def test_a_recipe_is_found_by_another_name_and_never_guessed(cook):
    assert cook.recipe(" 番茄炒蛋 ")["name"] == "西红柿炒鸡蛋"
    with pytest.raises(CookGraphError, match=r"清蒸恐龙.*相近的有"):
        cook.recipe("清蒸恐龙")
    for unusable in ("", None, "鱼" * 201):
        with pytest.raises(CookGraphError, match="200"):
            cook.recipe(unusable)


def test_an_added_recipe_is_listed_and_what_it_does_not_say_is_unknown(small_home, tmp_path):
    with CookGraph.open(small_home) as cook:
        report = cook.add(write_recipe(tmp_path / "a.md", "舅妈拌面", "独门秘料", "500 克"))
        assert isinstance(report, cookgraph.AddReport)
        row = cook.recipes().set_index("name").loc["舅妈拌面"]
        assert row["origin"] == "user" and row[["difficulty", "kcal"]].isna().all()
        assert cook.recipe("舅妈拌面")["nutrition"]["per_serving"] == {}
        assert names(cook.recipes(without="独门秘料")) == set(DISHES)


def test_the_graphs_pickle_builds_the_same_recipes(small_home, tmp_path):
    def essentials(recipe):
        tags = {(tag["kind"], tag["name"], tag["inferred"]) for tag in recipe["tags"]}
        return {item["name"] for item in recipe["ingredients"]}, recipe["steps"], recipe["minutes"], tags

    with CookGraph.open(small_home) as cook:
        graph, before = cook.graph(), [essentials(cook.recipe(dish)) for dish in DISHES]
    assert type(graph) is nx.DiGraph
    assert graph.edges["dish:宫保鸡丁", "ingredient:花生"]["relation"] == "USES_MAIN_INGREDIENT"
    assert "番茄" in dict(graph.nodes(data="food")).values()
    assert any(inferred for *_, inferred in graph.edges(data="inferred"))
    (tmp_path / "graph.pkl").write_bytes(pickle.dumps(graph))

    summary = CookGraph.build(tmp_path / "graph.pkl", tmp_path / "again")

    assert summary.dishes == len(DISHES) and f"graph.pkl：读到 {len(DISHES)} 道菜" in str(summary)
    with CookGraph.open(tmp_path / "again") as cook:
        assert [essentials(cook.recipe(dish)) for dish in DISHES] == before
        assert not cook.recipe("红烧肉")["unplaced"] and "模型编写" in cook.recipe("红烧肉")["description"]


@pytest.mark.parametrize(
    ("among", "text", "first", "signals"),
    [
        ("names", "宫爆鸡丁", "宫保鸡丁", ["alias", "structure", "sound", "characters"]),
        ("nodes", "马铃薯", "土豆", ["alias", "characters"]),
        ("descriptions", "蒸的鲈鱼", "清蒸鲈鱼", ["words"]),
        ("cards", "一汤匙生抽几克", "一勺油和酱油多少克", ["words"]),
    ],
)
def test_lookup_gives_the_best_first_with_each_signal(cook, among, text, first, signals):
    found = cook.lookup(text, among)
    assert list(found) == ["name", "score", *signals, "vectors"]
    assert found["name"][0] == first and found["name"].is_unique
    assert found["score"].is_monotonic_decreasing and found[signals].iloc[0].any()
    assert found["vectors"].isna().all()
    assert list(cook.lookup("☃", among)) == list(found)


def test_a_title_is_its_own_best_match(cook, builtin_catalog):
    titles = builtin_catalog.names[::15]
    assert [cook.lookup(title)["name"][0] for title in titles] == titles
    with pytest.raises(CookGraphError, match="descriptions"):
        cook.lookup("红烧肉", "everything")


def test_a_title_comes_before_its_homophone(small_home, tmp_path):
    with CookGraph.open(small_home) as cook:
        cook.add(write_recipe(tmp_path / "a.md", "宫爆鸡丁"))
        assert cook.lookup("宫爆鸡丁")["name"][:2].tolist() == ["宫爆鸡丁", "宫保鸡丁"]


def test_keywords_win_over_the_environment_and_keep_the_rest_of_a_section(monkeypatch, tmp_path):
    monkeypatch.setenv("COOKGRAPH_EMBEDDING__BACKEND", "numpy")
    for keywords in ({"embedding": {"model": "a/b"}}, {"embedding__model": "a/b"}):
        embedding = load_settings(**keywords).embedding
        assert (embedding.model, embedding.backend) == ("a/b", "numpy")
    (tmp_path / "settings.yaml").write_text("offline: true", "utf-8")
    assert load_settings(config_dir=tmp_path).offline and not load_settings().offline


@pytest.mark.parametrize("keyword", ["embeding", "embedding__modle", "offline"])
def test_a_wrong_keyword_is_named(keyword, tmp_path):
    with pytest.raises(CookGraphError, match=keyword.replace("__", ".")):
        CookGraph.open(tmp_path, **{keyword: "sk-secret"})
