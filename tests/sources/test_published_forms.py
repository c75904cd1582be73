"""Recipes as collections, other apps and people really write them."""

import datetime
import gzip
import io
import json
import pickle
import subprocess
import zipfile
from collections import defaultdict

import networkx
import pytest
from PIL import Image, ImageDraw, ImageFont

from cookgraph.food.screening import contents_of, findings
from cookgraph.sources.editing import edited, form_of
from cookgraph.sources.read import read_pasted, read_path, read_upload
from cookgraph.text.amounts import parse_amount
from cookgraph.text.decoding import decode
from tests.conftest import unavailable
from tests.sources.reading import foods, recipes_in, refusal, steps
from tests.sources.test_tables import as_csv, as_xlsx

METHOD = ["莴笋切丝", "加盐拌匀"]
TANDOOR = {
    "name": "拌莴笋",
    "steps": [
        {
            "instruction": text,
            "ingredients": [{"food": {"name": food}, "unit": {"name": unit}, "amount": count}],
        }
        for text, food, unit, count in ((METHOD[0], "莴笋", "根", 1.0), (METHOD[1], "盐", "克", 2.0))
    ],
}
PAPRIKA = {
    "name": "拌莴笋",
    "ingredients": "莴笋 1根\n盐 2克",
    "directions": "\n".join(METHOD),
    "photo_data": "AAAA",
}


def as_json(value):
    return json.dumps(value, ensure_ascii=False).encode()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


FORMS = {
    "keyed.json": as_json({"拌莴笋": {"主料": ["莴笋: 1根"], "料汁": {"盐": "2克"}, "制作步骤": METHOD}}),
    "delimited.json": as_json(
        {
            "title": "拌莴笋",
            "recipe_ingredient": " ## 莴笋 *:* 1根 ## 盐 *:* 2克",
            "step": " * 莴笋切丝 * 加盐拌匀",
        }
    ),
    "vocabulary.json": as_json(
        {
            "@type": "Recipe",
            "name": "拌莴笋",
            "recipeIngredient": {
                "@type": "ItemList",
                "name": "用料",
                "itemListElement": [
                    {"@type": "PropertyValue", "name": "莴笋", "value": "1根", "unitCode": "H87"},
                    {"@type": "PropertyValue", "name": "盐", "value": 2, "unitText": "克"},
                ],
            },
            "recipeInstructions": [{"@type": "ListItem", "item": {"text": text}} for text in METHOD],
        }
    ),
    "numbered.csv": as_csv(
        [
            ["菜名", "食材1", "用量1", "食材2", "用量2（克）", "第一步", "第二步"],
            ["拌莴笋", "莴笋", "1根", "盐", 2, *METHOD],
        ]
    ).encode(),
    "lists.csv": as_csv(
        [["name", "ingredients", "steps"], ["拌莴笋", ["莴笋 1根", "盐 2克"], METHOD]]
    ).encode(),
    "tandoor.zip": zipped({"1.zip": zipped({"recipe.json": as_json(TANDOOR), "image.jpg": b"x"})}),
    "all.paprikarecipes": zipped({"a.paprikarecipe": gzip.compress(as_json(PAPRIKA))}),
    "拌莴笋.cook": "@莴笋{1%根}切丝\n\n加@盐{2%克}拌匀".encode(),
    "matter.md": "---\ntitle: 拌莴笋\ntags:\n  - 快手\n---\n"
    "## 用料\n- 莴笋 1根\n- 盐 2克\n## 做法\n1. 莴笋切丝\n2. 加盐拌匀".encode(),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_recipe(name, taxonomy):
    (recipe,) = recipes_in(FORMS[name], taxonomy, name)
    assert (recipe.name, foods(recipe), steps(recipe), recipe.unplaced) == (
        "拌莴笋",
        "莴笋=1根 盐=2克",
        METHOD,
        (),
    )


@pytest.mark.parametrize(
    ("path", "count"),
    {
        "collections/cookbook-kg.json": 30,
        "collections/howtocook.json": 25,
        "collections/masterchef": 40,
        "collections/xiachufang.json": 40,
        "collections/yunyoujun.csv": 60,
        "exports/mealie.zip": 3,
        "exports/nextcloud.zip": 3,
        "exports/paprika.zip": 5,
        "exports/tandoor.zip": 1,
        "exports/cooklang": 4,
    }.items(),
)
def test_public_collections_and_exports_load_whole(path, count, shared, taxonomy):
    harvest = read_path(shared / "data" / path, taxonomy)
    assert (len(harvest.recipes), harvest.skipped, harvest.columns) == (count, (), ())
    assert len(harvest.incomplete) == count * ("yunyoujun" in path)


def test_the_sheet_behind_the_pickle_keeps_its_times(shared, taxonomy):
    recipes = read_path(shared / "data" / "original", taxonomy).recipes
    assert sum(bool(recipe.minutes) for recipe in recipes) >= 50
    assert not any(contents_of(recipe, taxonomy).unrecognised for recipe in recipes)


def test_english_foods_and_steps_are_screened(taxonomy):
    data = {
        "name": "Slaw",
        "ingredients": ["1½ cups (90 g) cabbage, shredded", "2 tbsp tahini"],
        "steps": "Top with peanuts.",
    }
    (recipe,) = recipes_in(as_json(data), taxonomy, "a.json")
    contents = contents_of(recipe, taxonomy)
    assert foods(recipe) == "cabbage=1½cups tahini=2tbsp" and contents.unrecognised == ()
    assert {found.banned for found in findings(contents, ["芝麻", "花生", "虾"], taxonomy)} == {
        "芝麻",
        "花生",
    }


@pytest.mark.parametrize(
    ("line", "grams"),
    [
        ("豆子 2 x 250 克", 500),
        ("土豆 0,25 千克", 250),
        ("糖 4 克（腌）+ 6 克（炒）", 10),
        ("牛肉 1,500 克", 1500),
    ],
)
def test_amounts_in_parts(line, grams, taxonomy):
    (recipe,) = recipes_in(f"# 炖菜\n## 用料\n- {line}\n## 做法\n1. 炖熟。", taxonomy)
    assert [parse_amount(food.amount).low for food in recipe.ingredients] == [grams]


def test_units_in_headings_and_an_amount_that_became_a_date(taxonomy):
    rows = [
        ["菜名", "食材", "用量", "用时（小时）", "热量", "做法"],
        ["卤豆", "八角", datetime.date(2026, 3, 4), 1.5, "1 300", "煮"],
    ]
    harvest = read_upload("a.xlsx", as_xlsx(rows), taxonomy)
    (recipe,), (notice,) = harvest.recipes, harvest.notices
    assert (foods(recipe), recipe.minutes, recipe.calories) == ("八角", 90, 1300)
    assert "3/4" in notice.text and "3-4" in notice.text


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("a.csv", '菜名,食材,做法\n蒸蛋,"鸡蛋,蒸\n炒蛋,"鸡蛋,盐",炒\n', "第 2 行"),
        ("a.csv", "菜名,食材,做法\n炒蛋,鸡蛋、盐,炒\n,豆腐、葱,\n", "第 3 行"),
        (
            "a.jsonl",
            '{"name": "蒸蛋", "steps\n{"name": "炒蛋", "ingredients": "鸡蛋、盐", "steps": "炒"}',
            "第 2 行",
        ),
    ],
)
def test_a_bad_row_costs_only_itself(name, text, place, taxonomy):
    harvest = read_upload(name, text.encode(), taxonomy)
    assert [(recipe.name, foods(recipe)) for recipe in harvest.recipes] == [("炒蛋", "鸡蛋 盐")]
    assert [place in skip.location + skip.reason for skip in harvest.skipped] == [True]


def test_what_is_past_a_limit_is_refused(taxonomy):
    assert "100 列" in refusal(as_xlsx([["菜名", "食材", *[None] * 120, "蘸料"]]), taxonomy, "a.xlsx")
    assert "解压后超过" in refusal(
        zipped({f"{n}.txt": b" " * 45 * 2**20 for n in range(5)}), taxonomy, "a.zip"
    )
    assert "太多层" in refusal(
        zipped({"a.zip": zipped({"a.zip": zipped({"a.zip": zipped({})})})}), taxonomy, "a.zip"
    )
    assert "损坏" in refusal(zipped({"a.md": b"x"})[:20], taxonomy, "a.zip")
    assert "太深" in refusal("[" * 5000 + "]" * 5000, taxonomy, "a.json")


def test_a_pickle_with_other_names_and_a_defaultdict(tmp_path, taxonomy):
    graph = networkx.DiGraph()
    graph.add_node(1, kind="Recipe", title="蒸芋头", how="1.蒸熟。")
    graph.add_node(2, kind="Food", title="芋头")
    graph.add_node(3, kind="Molecule", odours=defaultdict(list, a=[1]))
    graph.add_edge(1, 2, qty="300克")
    (path := tmp_path / "a.pkl").write_bytes(pickle.dumps(graph))
    assert read_path(path, taxonomy).columns == ("kind", "title", "how")
    names = {
        "kind": "label",
        "Recipe": "Dish",
        "Food": "Ingredient",
        "title": "菜名",
        "how": "做法",
        "qty": "用量",
    }
    (recipe,) = read_path(path, taxonomy, columns=names).recipes
    assert (recipe.name, foods(recipe), steps(recipe)) == ("蒸芋头", "芋头=300克", ["蒸熟"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "拌莴笋",
            "绝了‼️巨下饭的拌莴笋🥒，5分钟搞定\n姐妹们一定要试试[赞R]\n"
            "🛒食材：莴笋1根、盐2克\n做法：1️⃣莴笋切丝 2️⃣加盐拌匀\n#凉菜[话题]# @某人",
        ),
        ("拌莴笋", "我：妈，拌莴笋怎么做？\n妈妈：莴笋1根，盐2克\n妈妈：莴笋切丝\n妈妈：加盐拌匀\n我：好的"),
        (
            "拌莴笋",
            "阿芳 2026/3/4 18:20\n拌莴笋\n\n阿芳 2026/3/4 18:21\n莴笋1根 盐2克\n[一R]莴笋切丝\n[二R]加盐拌匀",
        ),
        ("", "妈妈：莴笋1根，盐2克\n妈妈：莴笋切丝\n妈妈：加盐拌匀\n#凉菜"),
    ],
)
def test_a_pasted_post_gets_its_name_or_none(name, text, taxonomy):
    harvest = read_pasted(text, taxonomy)
    (recipe,) = harvest.recipes if name else [skip.nameless for skip in harvest.skipped]
    assert (recipe.name, foods(recipe), steps(recipe)) == (name, "莴笋=1根 盐=2克", METHOD)


def test_a_warning_sign_opens_a_tip_and_an_apps_buttons_are_no_step(taxonomy):
    text = "拌莴笋\n食材：莴笋1根、盐2克\n做法：\n1️⃣莴笋切丝\n2️⃣加盐拌匀\n⚠️放久了会出很多水\n收藏 评论 分享"
    (recipe,) = read_pasted(text, taxonomy).recipes
    assert (steps(recipe), recipe.tips) == (METHOD, ("放久了会出很多水",))


def test_a_long_screenshot(taxonomy):
    found = subprocess.run(["fc-list", ":lang=zh", "-f", "%{file}\n"], capture_output=True, text=True).stdout
    if not found:
        unavailable("no Chinese font")
    font, picture = ImageFont.truetype(min(found.splitlines()), 34), Image.new("RGB", (600, 2100), "white")
    lines = {
        60: "拌莴笋",
        160: "食材",
        230: "莴笋",
        300: "花生",
        1720: "做法",
        1805: "1. 莴笋切丝",
        1960: "2. 加盐拌匀",
    }
    for top, text in lines.items():
        ImageDraw.Draw(picture).text((40, top), text, "black", font)
    ImageDraw.Draw(picture).text((400, 300), "20克", "black", font)
    picture.save(data := io.BytesIO(), "JPEG")
    harvest = read_upload("IMG_1.jpg", data.getvalue(), taxonomy)
    assert [(each.name, foods(each), steps(each)) for each in harvest.recipes] == [
        ("拌莴笋", "莴笋 花生=20克", METHOD)
    ]
    assert "核对" in harvest.notices[0].text
    assert "打不开" in refusal(b"not a picture", taxonomy, "a.png")


def test_an_untouched_form_changes_no_recipe(howtocook, taxonomy):
    assert [edited(each, form_of(each), taxonomy) for each in howtocook.recipes] == list(howtocook.recipes)


@pytest.mark.parametrize(
    ("cell", "grams"),
    [
        ("1,300", 1300),
        ("1 300", 1300),
        ("1.3E+03", 1300),
        ("2,5", 2.5),
        ("0,125", 0.125),
        ("1.300", 1.3),
        ("1250,5", 1250.5),
        ("1.250,5", 1250.5),
        ("１２．５", 12.5),
    ],
)
def test_numbers_as_spreadsheets_save_them(cell, grams, taxonomy):
    harvest = read_upload(
        "a.csv", as_csv([["菜名", "食材", "用量（克）"], ["炖肉", "牛肉", cell]]).encode(), taxonomy
    )
    amount = parse_amount(harvest.recipes[0].ingredients[0].amount)
    assert (amount.low, amount.unit, bool(harvest.notices)) == (grams, "g", cell == "1.300")


@pytest.mark.parametrize("text", ["韭菜炒蛋\n韭菜、鸡蛋\n韭菜洗净，沥", "黄焖鸡\n鸡腿、香菇\n鸡腿洗净，剁"])
def test_a_few_lines_of_gbk_are_not_taken_for_big5(text):
    assert decode(text.encode("gbk")) == text
