"""One dish, and then several, in the ways that a household types them."""

# ruff: noqa: E501  (a layout reads best on one line)

import pytest

from tests.sources.reading import foods, recipes_in, refusal, steps

FIRST, SECOND = "土豆切丝，用清水泡 5 分钟", "下锅大火炒 3 分钟，加盐出锅"
LAYOUTS = {
    "lenticular brackets": "炒土豆丝\n【用料】土豆2个、盐3克\n【做法】1.{a}。2.{b}。\n【份量】两个人吃",
    "bracketed headings": "《炒土豆丝》（2人份）\n\n[材料]\n土豆 2个\n盐 3克\n\n[步骤]\n①{a}\n②{b}",
    "emoji": "🥔 炒土豆丝\n👫 2人份\n🛒 食材\n🥔 土豆 2个\n🧂 盐 3克\n👩‍🍳 做法\n1️⃣ {a}\n2️⃣ {b}",
    "emoji without headings": "炒土豆丝（两人份）\n✅土豆2个\n✅盐3克\n👉{a}\n👉{b}",
    "no headings": "炒土豆丝\n够两个人吃\n\n土豆 2个\n盐 3克\n\n{a}。\n{b}。",
    "no headings, amount first": "# 炒土豆丝\n\n2 人份\n\n- 2个土豆\n- 3克盐\n\n1. {a}\n2. {b}",
    "one line": "炒土豆丝 材料：土豆2个，盐3克。做法：{a}。{b}。份量：2人",
    "run together": "菜名:炒土豆丝\n原料（2人份）:土豆2个，盐3克制作方法:(1){a}(2){b}",
    "chinese ordinals": "炒土豆丝的做法\n一、准备材料（2人）\n1、土豆2个\n2、盐3克\n二、制作步骤\n第一步：{a}\n第二步：{b}",
    "english": "# 炒土豆丝\nServes 2\n## Ingredients\n- [ ] 土豆 2个\n- [x] 盐 3克\n## Method\nStep 1: {a}\nStep 2: {b}",
    "front matter": "---\ntitle: 炒土豆丝\nservings: 2\n---\n\n### 食材\n+ 土豆 2个\n+ 盐 3克\n### 做法\n1) {a}\n2) {b}",
    "setext": "炒土豆丝\n======\n\n食材（双人份）\n------\n• 土豆 2个\n• 盐 3克\n\n做法\n------\n• {a}\n• {b}",
    "flat headings": "## 炒土豆丝\n## 用料 2人份\n土豆2个 盐3克\n## 做法\n{a}。{b}。\n## 碎碎念\n",
    "main and seasoning": "炒土豆丝\n人数：2\n主料：土豆 2个\n调料：盐 3克\n步骤：\n1 {a}\n2 {b}",
    "labels without colons": "炒土豆丝 2人份\n食材 土豆2个 盐3克\n做法 {a}。{b}。",
    "bold labels": "**炒土豆丝**\n\n**份量**：2人\n**食材**：土豆2个；盐3克\n\n**做法：**\n\n- {a}\n- {b}",
    "labels as bullets": "# 炒土豆丝\n- 份量：俩人\n- 食材：\n  - 土豆 2个\n  - 盐 3克\n- 做法：\n  1. {a}\n  2. {b}",
    "table": "# 炒土豆丝\n适合 2-3 人\n\n| 序号 | 食材名称 | 数量 | 单位 |\n|-|-|-|-|\n|1|土豆|2|个|\n|2|盐|3|克|\n\n1. {a}\n2. {b}",
    "amount column first": "# 炒土豆丝(2人)\n## 材料\n用量 | 材料\n--- | ---\n2个 | 土豆\n3克 | 盐\n## 做法\n{a}\n\n{b}",
    "two pairs of columns": "# 炒土豆丝\n2人份\n## 材料\n|主料|用量|调料|用量|\n|-|-|-|-|\n|土豆|2个|盐|3克|\n## 做法\n1. {a}\n2. {b}",
    "foods across a table": "# 炒土豆丝\n2人份\n## 材料\n|土豆|盐|\n|-|-|\n|2个|3克|\n## 做法\n1. {a}\n2. {b}",
    "foods across a labelled table": "# 炒土豆丝\n2人份\n\n|食材|土豆|盐|\n|-|-|-|\n|用量|2个|3克|\n\n1. {a}\n2. {b}",
    "tagline and chatty headings": "🥔炒土豆丝｜下饭一绝\n2人份\n🛒 准备食材\n土豆 2个\n盐 3克\n👩‍🍳 开做啦\n{a}\n{b}",
    "two tables and no headings": "# 炒土豆丝\n2人份\n\n|食材|分量|\n|-|-|\n|土豆|2个|\n|盐|3克|\n\n|步骤|做什么|\n|-|-|\n|1|{a}|\n|2|{b}|",
    "table of steps": "# 炒土豆丝\n2人份\n## 材料\n土豆2个、盐3克\n## 做法\n|步骤|操作|\n|-|-|\n|1|{a}|\n|2|{b}|",
    "steps as headings": "# 炒土豆丝\n2人份\n## 材料\n土豆2个、盐3克\n## 做法\n### 第一步\n{a}\n### 第二步\n{b}",
    "no heading over the steps": "炒土豆丝\n材料（两口子的量）：\n土豆2个\n盐3克\n{a}。\n{b}。",
    "introduction": "炒土豆丝\n小时候妈妈常炒的土豆，两个人吃正好。\n\n要准备：土豆2个、盐3克\n\n怎么做：\n{a}\n{b}",
    "unusual headings": "# 炒土豆丝\n2人份\n## 去菜场买这些\n- 土豆 2个\n- 盐 3克\n## 动手吧\n1. {a}\n2. {b}",
    "steps first": "炒土豆丝\n做法：\n1. {a}\n2. {b}\n用料：土豆2个、盐3克\n以上是两人份",
    "traditional": "炒土豆丝\n份量：2人份\n準備食材：土豆2个、盐3克\n步驟：\n１．{a}\n２．{b}",
    "spaced headings": "炒土豆丝\n份 量：2人\n原　料：土豆2个、盐3克\n做　法：{a}。{b}。",
    "facts at the end": "炒土豆丝\n主料：土豆 2个\n调料：盐3克\n做法：{a}；{b}。\n两人份，10分钟搞定",
    "facts at the end of the title": "炒土豆丝 / 2人\n土豆2个 盐3克\n1）{a}\n2）{b}",
    "facts on one line": "# 炒土豆丝\n> 2人份 | 15分钟 | 简单\n\n食材：土豆2个、盐3克\n\n1. {a}\n2. {b}",
}  # fmt: skip


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_dish(layout, taxonomy):
    (recipe,) = recipes_in(LAYOUTS[layout].format(a=FIRST, b=SECOND), taxonomy)
    assert (recipe.name, foods(recipe), recipe.servings) == ("炒土豆丝", "土豆=2个 盐=3克", 2)
    assert steps(recipe) == [FIRST, SECOND]
    assert [food.role for food in recipe.ingredients] == ["main", "seasoning"]


DISHES = [
    ("拍黄瓜", "黄瓜2根、蒜3瓣", "黄瓜2根拍碎，加蒜3瓣拌匀。"),
    ("蒸南瓜", "南瓜500克", "南瓜500克切块，蒸 15 分钟。"),
]
COLLECTIONS = {
    "top headings": ("", "# {name}\n## 用料\n{foods}\n## 做法\n{method}\n"),
    "under a title": ("# 我家的味道\n这些年攒下的。\n", "## {name}\n### 用料\n{foods}\n### 做法\n{method}\n"),
    "under a title, with labels": ("# 周末\n", "## {number}. {name}\n用料：{foods}\n做法：{method}\n"),
    "under a title, in prose": ("# 周末做的\n", "## {name}\n{method}\n"),
    "flat headings": ("", "## {name}\n## 用料\n{foods}\n## 做法\n{method}\n"),
    "plain titles": ("妈妈的菜谱\n\n", "{name}\n材料：{foods}\n做法：{method}\n\n"),
    "no blank lines": ("", "{name}\n材料：{foods}\n做法：\n1. {method}\n"),
    "numbered titles": ("", "{number}、{name}\n材料：{foods}\n做法：{method}\n"),
    "bracketed titles": ("", "【{name}】\n{foods}\n{method}\n"),
    "bold titles": ("# 菜谱\n", "**{name}**\n\n- {foods}\n\n1. {method}\n\n"),
    "rules": ("", "{name}\n{foods}\n{method}\n-----\n"),
    "title and prose": ("", "{name}\n{method}\n\n"),
    "name fields": ("", "菜名：{name}\n食材：{foods}\n做法：{method}\n"),
    "a line each": ("", "{name}：{method}\n"),
    "a bullet each": ("# 快手菜\n", "- {name}：{method}\n"),
    "a labelled line each": ("", "{name}｜食材：{foods}｜做法：{method}\n"),
    "a table with other headings": ("|菜品|所需食材及用量|详细制作步骤|\n|-|-|-|\n", "|{name}|{foods}|{method}|\n"),
    "a table": ("|菜名|食材|做法|\n|-|-|-|\n", "|{name}|{foods}|{method}|\n"),
    "pasted from a sheet": ("菜名\t食材\t做法\n", "{name}\t{foods}\t{method}\n"),
}  # fmt: skip


@pytest.mark.parametrize("layout", COLLECTIONS)
def test_several_dishes(layout, taxonomy):
    head, each = COLLECTIONS[layout]
    parts = [each.format(number=n, name=a, foods=b, method=c) for n, (a, b, c) in enumerate(DISHES, 1)]
    recipes = recipes_in(head + "".join(parts), taxonomy)
    assert [(recipe.name, foods(recipe), steps(recipe)) for recipe in recipes] == [
        ("拍黄瓜", "黄瓜=2根 蒜=3瓣", ["黄瓜2根拍碎，加蒜3瓣拌匀"]),
        ("蒸南瓜", "南瓜=500克", ["南瓜500克切块，蒸 15 分钟"]),
    ]
    assert len({recipe.id for recipe in recipes}) == 2


def test_prose_alone_takes_the_file_name_and_is_marked(taxonomy):
    (recipe,) = recipes_in(
        "半斤虾仁加一勺料酒抓匀，不用放盐。下锅炒两分钟，淋少许香油。", taxonomy, "清炒虾仁.txt"
    )
    assert (recipe.name, foods(recipe)) == ("清炒虾仁", "虾仁=半斤 料酒=一勺 香油=少许")
    assert all(food.from_steps for food in recipe.ingredients)


def test_a_listed_food_with_a_remark_is_no_step(taxonomy):
    text = (
        "# 鸡翅\n**时间** 30分钟\n### 需要这些\n* 鸡翅 — 10 只\n* 白芝麻，撒一点就行\n### 开火\n1. 鸡翅煎黄"
    )
    (recipe,) = recipes_in(text, taxonomy)
    assert ([food.name for food in recipe.ingredients], steps(recipe)) == (["鸡翅", "白芝麻"], ["鸡翅煎黄"])
    assert (recipe.minutes, recipe.description) == (30, "")


def test_the_parts_of_one_dish_are_not_dishes(taxonomy):
    text = "# 包子\n## 面团\n### 材料\n- 面粉 500g\n### 做法\n1. 揉面。\n## 馅料\n### 材料\n- 猪肉 300g\n### 做法\n1. 拌馅。"
    (recipe,) = recipes_in(text, taxonomy)
    assert (recipe.name, foods(recipe), steps(recipe)) == ("包子", "面粉=500g 猪肉=300g", ["揉面", "拌馅"])


def test_a_label_inside_a_step_stays_in_it(taxonomy):
    text = "凉面\n材料：面条200克\n做法：\n1. 面条煮熟。\n2. 调料：生抽和醋拌匀。\n3. 浇在面上。\n小贴士：过一遍凉水。"
    (recipe,) = recipes_in(text, taxonomy)
    assert steps(recipe) == ["面条煮熟", "调料：生抽和醋拌匀", "浇在面上"]
    assert recipe.tips == ("过一遍凉水。",)


@pytest.mark.parametrize(
    ("words", "servings"),
    [
        ("一家三口的量", 3),
        ("份量：4", 4),
        ("够 3-4 个人吃", 3),
        ("（单人份）", 1),
        ("五口人吃", 5),
        ("按照 2 人的份量：", 2),
        ("每份：两人量", 2),
        ("1 人食用的版本。", 1),
        ("份量：12 块", None),
    ],
)
def test_servings(words, servings, taxonomy):
    (recipe,) = recipes_in(f"蒸蛋\n{words}\n材料：鸡蛋2个\n做法：蒸熟。", taxonomy)
    assert (recipe.name, recipe.servings) == ("蒸蛋", servings)


def test_an_amount_in_prose_may_follow_a_verb(taxonomy):
    (recipe,) = recipes_in("# 炖排骨\n排骨买一斤就够，鸡翅用两勺酱油腌过，一起炖 40 分钟。", taxonomy)
    assert foods(recipe) == "排骨=一斤 鸡翅 酱油=两勺"


def test_markup_in_a_recipe_stays_text(taxonomy):
    (recipe,) = recipes_in(
        "# 蒸蛋\n材料：鸡蛋2个\n做法：\n1. 盐2~3克，糖4~5克，切 2*3*4 的块 <img src=x>", taxonomy
    )
    assert steps(recipe) == ["盐2~3克，糖4~5克，切 2*3*4 的块 <img src=x>"]


@pytest.mark.parametrize(
    "text", ["# 说明\n\n这个文件夹放家里的照片。", "明天下午三点开会\n记得带电脑", "hello world"]
)
def test_other_text_is_no_recipe(text, taxonomy):
    assert "食材" in refusal(text, taxonomy, "说明.md")
