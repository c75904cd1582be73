import json

import pytest

from cookgraph.model.recipe import Tag
from cookgraph.sources.read import read_path
from tests.sources.reading import content, foods, recipes_in, refusal, steps

RECIPE = {
    "@context": "https://schema.org",
    "@type": "Recipe",
    "name": "葱油鸡的做法",
    "recipeYield": ["3", "3人份"],
    "prepTime": "PT15M",
    "cookTime": "PT1H",
    "recipeCuisine": "粤菜",
    "nutrition": {"calories": "300 kcal"},
    "recipeIngredient": ["半只 三黄鸡", "30克小葱", "适量 盐"],
    "recipeInstructions": [
        {
            "@type": "HowToSection",
            "name": "煮鸡",
            "itemListElement": [{"@type": "HowToStep", "text": "1. 鸡煮熟"}],
        },
        {"@type": "HowToStep", "text": "<p>淋葱油 &amp; 撒盐</p>"},
    ],
}
TEXT = json.dumps(RECIPE, ensure_ascii=False)


def page(data):
    return f'<html><head><script type="application/ld+json">{json.dumps(data)}</script></head></html>'


def test_properties(taxonomy):
    (recipe,) = recipes_in(TEXT, taxonomy, "a.json")
    assert (recipe.name, foods(recipe)) == ("葱油鸡", "三黄鸡=半只 小葱=30克 盐=适量")
    assert [(step.section, step.text) for step in recipe.steps] == [("煮鸡", "鸡煮熟"), ("", "淋葱油 & 撒盐")]
    assert (recipe.servings, recipe.minutes, recipe.calories) == (3, 75, 900)
    assert recipe.tags == (Tag("cuisine", "粤菜"),)


FORMS = {
    "marked.json": TEXT.encode("utf-8-sig"),
    "utf-16.json": TEXT.encode("utf-16"),
    "gb18030.json": TEXT.encode("gb18030"),
    "list.json": f"[{TEXT}]",
    "graph.json": f'{{"@graph": [{{"@type": "WebSite"}}, {TEXT}]}}',
    "lines.jsonl": f"{TEXT}\r\n",
    "pasted.txt": TEXT,
    "fenced.json": f"```json\n{TEXT}\n```\n",
    "page.html": page(RECIPE),
    "baidu.html": page(RECIPE | {"@context": "https://ziyuan.baidu.com/contexts/cambrian.jsonld"}),
}


@pytest.mark.parametrize("name", FORMS)
def test_saved_forms_give_the_same_recipe(name, taxonomy):
    (recipe,) = recipes_in(FORMS[name], taxonomy, name)
    assert content(recipe) == content(recipes_in(TEXT, taxonomy, "a.json")[0])


def test_instructions_in_one_text(taxonomy):
    data = RECIPE | {"recipeInstructions": "1.鸡煮 1.5 小时 2.切块 3.180度热油淋上 4. 5."}
    assert steps(recipes_in(json.dumps(data), taxonomy, "a.json")[0]) == [
        "鸡煮 1.5 小时",
        "切块",
        "180度热油淋上",
    ]


def test_objects_with_a_sheets_columns(taxonomy):
    data = [{"菜名": "蒸蛋", "食材": [{"名称": "鸡蛋", "用量": "2个"}, "盐 1克"], "做法": ["打散", "蒸熟"]}]
    (recipe,) = recipes_in(json.dumps(data), taxonomy, "a.json")
    assert (foods(recipe), steps(recipe)) == ("鸡蛋=2个 盐=1克", ["打散", "蒸熟"])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", '{\n"name": }', "第 2 行"),
        ("a.json", "[1, 2]", "schema.org"),
        ("a.html", "<p>你好</p>", "schema.org"),
    ],
)
def test_refusals_name_their_cause(name, text, cause, taxonomy):
    assert cause in refusal(text, taxonomy, name)


@pytest.mark.parametrize("number", [1, 2])
def test_saved_pages(number, shared, taxonomy):
    path = shared / "data" / "pages" / f"xiachufang_{number}.html"
    expected = json.loads(path.with_suffix(".json").read_text("utf-8"))
    (recipe,) = read_path(path, taxonomy).recipes
    assert expected["title"].startswith(recipe.name)
    assert [step.text for step in recipe.steps] == expected["instructions_list"]
    assert [f"{food.amount} {food.name}".strip() for food in recipe.ingredients] == expected["ingredients"]
