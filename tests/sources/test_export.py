import json
import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookgraph.model.recipe import Ingredient, Recipe, Source, Step, Tag
from cookgraph.sources.export import to_markdown, to_pickle_graph, to_schema_org
from cookgraph.sources.read import read_path
from tests.sources.reading import content, foods, recipes_in

RECIPE = Recipe(
    id="x",
    name="焖鸡",
    source=Source("builtin", "焖鸡.md"),
    ingredients=(
        Ingredient("鸡腿", "2 只（500克）", "main", note="去骨 | 带皮", alternatives=("鸡翅", "鸡胸肉")),
        Ingredient("八角", "1~2 个", "side", optional=True),
        Ingredient("盐", "", "seasoning", from_steps=True),
    ),
    steps=(
        Step("鸡腿切 2*3 厘米的块", "处理", "prep"),
        Step("调料：盐", stage="stove"),
        Step("3 分钟后出锅 <b>"),
    ),
    heat=("先大火", "后小火"),
    tips=("① 别揭盖", "见 https://example.com/a_b"),
    tools=("砂锅", "锡纸（可选）"),
    tags=(Tag("course", "荤菜"), Tag("cuisine", "川菜"), Tag("taste", "咸鲜"), Tag("tool", "砂锅")),
    description="做法：简单。**下饭**",
    aliases=("焖鸡腿",),
    english_names=("braised chicken, home style",),
    minutes=40,
    time_text="30-40 分钟",
    difficulty=2,
    calories=900,
    servings=2,
    servings_text="2-3 人",
)
EXPORTS = {"a.md": to_markdown, "a.json": lambda recipe: json.dumps(to_schema_org(recipe))}


def read_back(recipe, name, taxonomy):
    (found,) = recipes_in(EXPORTS[name](recipe), taxonomy, name)
    return content(found)


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_reads_back_without_its_inferred_tags(name, taxonomy):
    inferred = replace(RECIPE, tags=(*RECIPE.tags, Tag("technique", "焖", inferred=True)))
    assert read_back(inferred, name, taxonomy) == content(RECIPE)


@given(
    st.text("盐锅做法12 .、：*_~|#<>&[]()\\`-!", min_size=1, max_size=12).map(
        lambda text: " ".join(text.split())
    )
)
def test_marks_in_any_text_survive_markdown(taxonomy, text):
    recipe = replace(RECIPE, ingredients=(Ingredient("盐", text, note=text),), steps=(Step(f"加{text}"),))
    assert read_back(recipe, "a.md", taxonomy) == content(recipe)


@pytest.mark.parametrize("name", EXPORTS)
def test_real_recipes_read_back(name, howtocook, taxonomy):
    assert [read_back(recipe, name, taxonomy) for recipe in howtocook.recipes] == list(
        map(content, howtocook.recipes)
    )


def test_an_edit_to_exported_json_is_honoured(taxonomy):
    data = to_schema_org(RECIPE)
    data["recipeIngredient"].append("花生 20克")
    (recipe,) = recipes_in(json.dumps(data), taxonomy, "a.json")
    assert foods(recipe) == "鸡腿/鸡翅/鸡胸肉=2只（500克） 八角?=1~2个 盐 花生=20克"


def test_the_graph_reads_back(tmp_path, taxonomy):
    path = tmp_path / "graph.pkl"
    path.write_bytes(pickle.dumps(to_pickle_graph([RECIPE, replace(RECIPE, id="y")])))
    first, second = read_path(path, taxonomy).recipes
    assert first.id != second.id
    assert foods(first) == "鸡腿=2只（500克） 八角?=1~2个 盐"
    assert first.steps == tuple(replace(step, section="") for step in RECIPE.steps)
    for field in (
        "name",
        "tags",
        "heat",
        "description",
        "aliases",
        "minutes",
        "servings",
        "difficulty",
        "calories",
    ):
        assert getattr(first, field) == getattr(RECIPE, field)
