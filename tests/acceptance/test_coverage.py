"""How much of other people's data is read and recognised."""

import pickle
import subprocess
import sys

import pytest

from cookgraph import CookGraph
from cookgraph.runtime.building import build
from cookgraph.settings import load_settings
from eval.checks import contract_faults, fold, mentions
from tests.acceptance.kitchen import new_user


def test_every_howtocook_recipe_and_guide_is_in_the_build(howtocook_catalog):
    assert len(howtocook_catalog) == 368
    assert all(recipe.ingredients and recipe.steps for recipe in howtocook_catalog.recipes())
    assert len({passage.guide for passage in howtocook_catalog.passages}) == 18


def test_the_taxonomy_knows_howtocooks_ingredients(howtocook_catalog, taxonomy):
    uses = [item.name for recipe in howtocook_catalog.recipes() for item in recipe.ingredients]
    assert sum(taxonomy.read(name).known for name in uses) / len(uses) >= 0.95


def test_the_taxonomy_knows_other_collections_ingredients(shared, taxonomy):
    names = (shared / "data" / "names" / "ingredients.txt").read_text("utf-8").splitlines()
    assert sum(taxonomy.read(name).known for name in names) / len(names) >= 0.9


@pytest.fixture(scope="module")
def stand_in(shared, tmp_path_factory):
    """A CookGraph on a small stand-in pickle, and the pickled graph to check its answers against."""
    home = tmp_path_factory.mktemp("pickle")
    path = home / "graph.pkl"
    subprocess.run([sys.executable, shared / "tools" / "make_pickle.py", path, "--dishes", "400"], check=True)
    assert len(build(load_settings(home), [path]).edition.catalog) == 400
    with CookGraph.open(home) as cook:
        yield cook, pickle.loads(path.read_bytes())


def dishes_of(graph):
    return {node: data for node, data in graph.nodes(data=True) if data["label"] == "Dish"}


def linked(graph, dish, *labels):
    return [graph.nodes[node]["name"] for node in graph[dish] if graph.nodes[node]["label"] in labels]


def answer(cook, text):
    reply = new_user(cook)(text)
    assert (reply.kind, list(contract_faults(reply.to_dict()))) == ("answer", []), (text, reply.text)
    return reply


def test_the_pickle_answers_for_its_dishes(stand_in):
    cook, graph = stand_in
    for node, dish in list(dishes_of(graph).items())[:20]:
        name = dish["name"]
        recipe, heat, foods = (answer(cook, name + ask) for ask in ("怎么做", "的火候", "需要哪些食材"))
        assert recipe.dishes == heat.dishes == foods.dishes == (name,)
        assert "中火翻炒" in recipe.text
        assert all(mentions(fold(heat.text), words) for words in ("大火", "小火", "8分钟")), heat.text
        for food in linked(graph, node, "Ingredient"):
            assert mentions(fold(foods.text), food.split("(")[0].split("（")[0]), (name, food)


def test_the_pickle_lists_the_dishes_of_a_cuisine(stand_in):
    cook, graph = stand_in
    dishes = dishes_of(graph)
    hunan = {dish["name"] for node, dish in dishes.items() if "湘菜" in linked(graph, node, "Cuisine")}
    reply = answer(cook, "有哪些湘菜")
    assert reply.total == len(hunan)
    assert reply.dishes and set(reply.dishes) <= hunan


def test_the_pickle_lists_the_dishes_with_an_ingredient(stand_in):
    cook, graph = stand_in
    with_cucumber = {
        dish["name"]
        for node, dish in dishes_of(graph).items()
        if any(word in food for food in linked(graph, node, "Ingredient") for word in ("黄瓜", "青瓜"))
    }
    reply = answer(cook, "哪些菜用了黄瓜")
    assert reply.dishes and set(reply.dishes) <= with_cucumber
