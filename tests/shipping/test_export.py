import json
import pickle

from cookgraph.runtime.building import build
from cookgraph.runtime.changing import add_recipes
from cookgraph.runtime.library import Library
from cookgraph.settings import load_settings
from cookgraph.sources.read import read_path
from tests.shipping.commands import cookgraph, error_of, output_of, write_recipe


def test_the_build_goes_to_a_pickle_that_is_never_overwritten_silently(small_home, tmp_path, taxonomy):
    file = tmp_path / "cookgraph.pkl"
    file.write_bytes(b"mine")
    assert "--force" in error_of(cookgraph(small_home, "export"))
    assert file.read_bytes() == b"mine"

    output_of(cookgraph(small_home, "export", "--force"))
    names = Library(load_settings(small_home)).current().catalog.names
    graph = pickle.loads(file.read_bytes())
    assert [node["name"] for node in graph.nodes.values() if node["label"] == "Dish"] == names
    assert all("模型编写" in recipe.description for recipe in read_path(file, taxonomy).recipes)


def test_named_and_own_recipes_as_markdown_and_json(small_home, tmp_path, taxonomy):
    (own,) = read_path(write_recipe(tmp_path / "own.md", "舅舅拌面"), taxonomy).recipes
    add_recipes(load_settings(small_home), [own])

    output_of(cookgraph(small_home, "export", "油条", "舅舅拌面", "--output", "两道.md"))
    other, again = read_path(tmp_path / "两道.md", taxonomy).recipes
    assert (other.name, again.ingredients, again.steps) == ("油条", own.ingredients, own.steps)

    output_of(cookgraph(small_home, "export", "--own", "--format", "json"))
    record = json.loads((tmp_path / "cookgraph.json").read_bytes())
    assert (record["@type"], record["name"]) == ("Recipe", "舅舅拌面")


def test_a_failed_export_says_why_and_writes_nothing(small_home, tmp_path):
    assert "是不是：茶叶蛋" in error_of(cookgraph(small_home, "export", "油条", "茶叶鸭"))
    assert "--format" in error_of(cookgraph(small_home, "export", "-o", "a.docx"))
    assert "写不了" in error_of(cookgraph(small_home, "export", "-o", "gone/a.md"))
    assert list(tmp_path.iterdir()) == [small_home]


def test_a_build_goes_through_neo4j_files_and_graphml_and_comes_back(small_home, tmp_path):
    def recipes(home):
        found = Library(load_settings(home)).current().catalog.recipes()
        return [(each.name, each.ingredients, each.steps, each.tags) for each in found]

    assert "load.cypher" in output_of(cookgraph(small_home, "export", "--format", "neo4j"))
    assert "--force" in error_of(cookgraph(small_home, "export", "--format", "neo4j"))
    second, third = tmp_path / "second", tmp_path / "third"
    build(load_settings(second), [tmp_path / "cookgraph-neo4j"])
    output_of(cookgraph(second, "export", "-o", "图.graphml"))
    catalog = build(load_settings(third), [tmp_path / "图.graphml"]).edition.catalog
    assert recipes(small_home) == recipes(second) == recipes(third)
    assert {recipe.description.count("模型编写") for recipe in catalog.recipes()} == {1}
