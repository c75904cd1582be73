import re

import pytest

from cookgraph.model.recipe import Step, Tag
from cookgraph.sources.read import read_path
from tests.sources.reading import foods

DISH = """# 另一个标题的做法

![成品](./a.jpg)

咸香下饭。其中腌制 10 分钟，从备料到出锅约需 20 至 30 分钟。

预估烹饪难度：★★★

预估卡路里：480 大卡

## 必备原料和工具

- 西红柿
- 花生油（可用菜籽油代替）
- 海米（可选）
- 某种野果
- 注：锅要先烧热再放油。
- 平底锅

## 计算

每次制作前需要确定计划做几份。一份正好够 2-3 个人吃。

- 番茄 = 2 个（约 300g） * 份数
- 油量 = 份数 * 10ml
- 盐 2g

## 操作

### 准备

1. **切**番茄：
    - 去蒂
    - 切块

### 炒

1. 炒 3 分钟
> 出汁就好

## 附加内容

- 不要炒太久。
- 参考资料：[某视频](https://example.com/v)

如果您遵循本指南的制作流程而发现有问题或可以改进的流程，请提出 Issue 或 Pull request 。
"""
GUIDE = "# 油\n\n## 温度\n\n### 对照\n\n约 120&deg;C[^1]，见[这里](a.md)。![图](b.png)\n\n"
GUIDE += "|名称|温度|\n|-|-|\n|四成|120|\n"


@pytest.fixture
def checkout(tmp_path, taxonomy):
    files = {
        "dishes/vegetable_dish/炒番茄/炒番茄.md": DISH,
        "dishes/template/示例.md": DISH,
        "tips/油温.md": GUIDE,
        "README.md": DISH,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    return read_path(tmp_path, taxonomy)


def test_a_dish(checkout):
    (recipe,) = checkout.recipes
    assert (recipe.name, recipe.source.origin, recipe.tags) == (
        "炒番茄",
        "howtocook",
        (Tag("course", "素菜"),),
    )
    assert foods(recipe) == "番茄=2个（约300g） 花生油/菜籽油=10ml 海米? 某种野果 盐=2g"
    assert recipe.tools == ("平底锅",)
    assert recipe.steps == (Step("切番茄：去蒂；切块", "准备"), Step("炒 3 分钟；出汁就好", "炒"))
    assert recipe.tips == ("不要炒太久。", "注：锅要先烧热再放油。")
    assert (recipe.minutes, recipe.time_text, recipe.servings) == (30, "20 至 30 分钟", 2)
    assert (recipe.difficulty, recipe.calories) == (3, 480)
    assert checkout.ignored == {"菜谱模板": 1}


def test_a_guide(checkout):
    (passage,) = checkout.passages
    assert (passage.guide, passage.heading) == ("油温", "温度 / 对照")
    assert passage.text == "约 120°C，见这里。\n名称：四成，温度：120"


def test_the_whole_collection(howtocook, taxonomy):
    assert (len({recipe.id for recipe in howtocook.recipes}), howtocook.skipped) == (368, ())
    assert all(recipe.steps and recipe.description and recipe.difficulty for recipe in howtocook.recipes)
    names = [food.name for recipe in howtocook.recipes for food in recipe.ingredients]
    assert sum(taxonomy.read(name).known for name in names) > 0.98 * len(names)
    assert len({passage.guide for passage in howtocook.passages}) == 18
    for passage in howtocook.passages:
        is_table = (
            all("：" in row and "，" in row for row in passage.text.splitlines()) and "\n" in passage.text
        )
        assert len(passage.text) <= (1200 if is_table else 401)


def test_no_markup_is_left(howtocook):
    texts = [passage.text for passage in howtocook.passages]
    for recipe in howtocook.recipes:
        texts += [recipe.description, *recipe.tips, *(step.text for step in recipe.steps)]
        texts += [food.name + food.amount + food.note for food in recipe.ingredients]
    assert [
        text for text in texts if re.search(r"\*\*|`|!\[|\]\(|https?:|&\w+;|\[\^|Pull request", text)
    ] == []
