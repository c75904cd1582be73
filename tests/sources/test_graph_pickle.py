import datetime
import fractions
import pickle
import subprocess
import sys

import networkx
import numpy
import pandas
import pytest

from cookgraph.model.recipe import Step
from cookgraph.sources.read import read_path
from tests.sources.reading import foods, refusal, steps


def small_graph(kind=networkx.DiGraph, **dish):
    graph = kind()
    graph.add_node(
        numpy.int64(1),
        label="Dish",
        name=numpy.str_("炒肉"),
        created_at=datetime.datetime(2026, 1, 1),
        **dish,
    )
    graph.add_node("chemistry", label="Molecule", name="C2H6O", weights=numpy.ones(3), seen={1})
    for label, name, edge in [
        ("Ingredient", "猪肉(瘦)", {"relation": "USES_MAIN_INGREDIENT", "amount": "2块（260克）"}),
        ("Ingredient", "香菜", {"type": "USES_AUXILIARY", "amount": "5克（可选）"}),
        ("Seasoning", "盐", {"relation": "USES_SEASONING", "amount": numpy.float64("nan")}),
        ("Cuisine", "川菜 家常菜", {"relation": "BELONGS_TO_CUISINE", "amount": pandas.NA}),
        (
            "MealTime",
            "中餐|晚餐",
            {"relation": "SUITABLE_FOR", "at": pandas.Timestamp(0), "until": pandas.NaT},
        ),
        ("MealTime", "晚餐吃多了不好消化", {"relation": "SUITABLE_FOR"}),
        ("CookingMethod", "1.切肉；2.炒肉。", {"relation": "USES_METHOD"}),
    ]:
        graph.add_node(name, label=label, name=name)
        graph.add_edge(1, name, **edge)
    _ = graph.nodes, graph.edges, graph.in_edges, graph.adj, graph.pred, graph.degree
    return graph


@pytest.fixture
def read(tmp_path, taxonomy):
    def read(value, protocol=None):
        path = tmp_path / "图.pkl"
        path.write_bytes(value if isinstance(value, bytes) else pickle.dumps(value, protocol))
        return read_path(path, taxonomy)

    return read


@pytest.mark.parametrize("protocol", [2, 4, 5])
@pytest.mark.parametrize("kind", [networkx.DiGraph, networkx.MultiDiGraph])
def test_a_dish(kind, protocol, read):
    harvest = read(small_graph(kind, cooking_method_desc=float("nan"), cooking_tips="无数据"), protocol)
    (recipe,) = harvest.recipes
    assert (recipe.name, recipe.source.origin, recipe.tips) == ("炒肉", "pickle", ())
    assert (foods(recipe), steps(recipe)) == ("猪肉=2块（260克） 香菜?=5克 盐", ["切肉", "炒肉"])
    assert [food.role for food in recipe.ingredients] == ["main", "side", "seasoning"]
    assert (recipe.tag_names("cuisine"), recipe.tag_names("course")) == (("川菜", "家常菜"), ("中餐", "晚餐"))
    assert sorted(harvest.ignored.values()) == [1, 1]


def test_stages_and_heat(read):
    heat = "步骤1-炒：火力档位【大火】；加盖；步骤2-焖：火力档位【关】；全程总时长：约5分钟，趁热吃。"
    graph = small_graph(prep_process="1.切肉；腌好；", cooking_process="2.炒肉。", fire_control_process=heat)
    (recipe,) = read(graph).recipes
    assert recipe.steps == (Step("切肉；腌好", stage="prep"), Step("炒肉。", stage="stove"))
    assert (len(recipe.heat), recipe.minutes) == (3, 5)


def test_a_second_method_is_kept_as_a_tip(read):
    graph = small_graph()
    graph.add_node("other", label="CookingMethod", name="1.整块煮。")
    graph.add_edge(1, "other", relation="USES_METHOD")
    assert read(graph).recipes[0].tips == ("另一种做法：1.整块煮。",)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (small_graph(share=fractions.Fraction(1, 2)), "fractions.Fraction"),
        ({"a": 1}, "不是 networkx"),
        (networkx.DiGraph(), "没有 Dish"),
        (pickle.dumps(small_graph())[:300], "损坏"),
        (b"", "损坏"),
    ],
    ids=["class", "no graph", "no dishes", "cut short", "empty"],
)
def test_refusals_name_their_cause(value, cause, read):
    harvest = read(value)
    assert harvest.recipes == ()
    assert cause in harvest.skipped[0].reason


@pytest.mark.parametrize("name", ["图.pkl", "图.md", "图.xlsx", "图"])
def test_the_page_takes_no_pickle(name, taxonomy):
    assert "不接受 pickle" in refusal(pickle.dumps(small_graph()), taxonomy, name)


def test_the_stand_in(shared, tmp_path, taxonomy):
    path = tmp_path / "graph.pkl"
    subprocess.run([sys.executable, shared / "tools" / "make_pickle.py", path, "--dishes", "300"], check=True)
    harvest = read_path(path, taxonomy)
    assert (len({recipe.id for recipe in harvest.recipes}), harvest.skipped) == (300, ())
    assert all(recipe.ingredients and len(recipe.steps) > 5 for recipe in harvest.recipes)
