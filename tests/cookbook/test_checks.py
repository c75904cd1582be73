"""Each check passes a sound recipe, and finds the fault when one line of it is spoiled."""

import pytest

from cookgraph.sources.read import read_path
from tests.cookbook import checks, seasoning

SOUND = """\
# 葱香豆腐

豆腐煎到两面金黄再用葱香的酱汁略烧。

- 别名：小葱烧豆腐
- 英文名：scallion tofu
- 份量：2 人份
- 用时：20 分钟
- 难度：★
- 类别：素菜
- 菜系：家常菜
- 技法：煎
- 口味：葱香

## 主料

- 老豆腐 400 克

## 调料

- 小葱 2 根
- 姜 3 片
- 盐 2 克
- 生抽 10 毫升
- 食用油 20 毫升

## 步骤

1. 老豆腐切片，抹盐 1 克。小葱和姜泡成葱姜水。
2. 食用油烧热，把豆腐煎 6 分钟。
3. 加生抽 10 毫升和葱姜水，大火烧开。
4. 撒盐 1 克，装盘。

## 小贴士

- 结壳再翻面。
"""

FAULTS = [
    (checks.missing_fields, "- 份量：2 人份\n", "", "servings"),
    (checks.missing_fields, "- 菜系：家常菜\n", "", "cuisine"),
    (checks.unknown_foods, "- 姜 3 片", "- 星尘 3 克", "星尘"),
    (checks.foods_listed_twice, "- 姜 3 片", "- 姜 3 片\n- 北豆腐 50 克", "老豆腐"),
    (checks.unused_ingredients, "- 姜 3 片", "- 姜 3 片\n- 白糖 5 克", "白糖"),
    (checks.unlisted_foods, "装盘", "撒花生装盘", "花生"),
    (checks.unlisted_foods, "装盘", "淋老抽装盘", "老抽"),
    (checks.unlisted_foods, "装盘", "淋蒜汁装盘", "蒜汁"),
    (checks.unlisted_foods, "400 克", "400 克（用猪油煎过的）", "猪油"),
    (checks.disagreeing_amounts, "加生抽 10", "加生抽 15", "生抽"),
    (checks.disagreeing_amounts, "加生抽 10 毫升", "加生抽 10 克", "生抽"),
    (checks.disagreeing_amounts, "撒盐 1 克", "撒盐 0.5 克", "盐"),
    (checks.disagreeing_amounts, "- 盐 2 克", "- 盐 适量", "盐"),
    (checks.steps_longer_than_the_total, "煎 6 分钟", "煎 1 小时", "1 小时"),
    (seasoning.implausible_salt, "- 盐 2 克", "- 盐 20 克", "10.8 g"),
    (seasoning.implausible_salt, "- 生抽 10 毫升", "- 生抽 100 毫升", "9.0 g"),
    (seasoning.implausible_salt, "- 盐 2 克\n- 生抽 10 毫升\n", "", "0.0 g"),
    (seasoning.implausible_oil, "- 食用油 20 毫升", "- 食用油 500 毫升", "250 ml"),
    (seasoning.implausible_oil, "20 毫升", "500 毫升（炸用，实耗约 200 毫升）", "100 ml"),
]


@pytest.fixture
def read(tmp_path, taxonomy):
    def read(text):
        file = tmp_path / "dish.md"
        file.write_text(text, encoding="utf-8")
        (recipe,) = read_path(file, taxonomy, "builtin").recipes
        return recipe

    return read


@pytest.mark.parametrize(("check", "sound", "spoiled", "fault"), FAULTS)
def test_a_spoiled_line_is_found(check, sound, spoiled, fault, read, taxonomy):
    assert list(check(read(SOUND), taxonomy)) == []
    assert any(fault in found for found in check(read(SOUND.replace(sound, spoiled)), taxonomy))


def test_what_is_not_eaten_is_not_counted(read, taxonomy):
    text = SOUND.replace("- 盐 2 克", "- 盐 50 克（腌用，会洗掉）")
    recipe = read(text.replace("20 毫升", "500 毫升（炸用，实耗约 40 毫升）"))
    assert seasoning.per_serving(recipe, seasoning.SALT_SHARE, taxonomy) == pytest.approx(0.8)
    assert seasoning.per_serving(recipe, seasoning.OIL_SHARE, taxonomy) == 20


def test_the_shares_name_known_foods(taxonomy):
    assert {*seasoning.SALT_SHARE, *seasoning.OIL_SHARE, *checks.ALLERGENS} <= set(taxonomy.foods)


def test_shared_names_and_sentences_are_found(read):
    recipes = [read(SOUND), read(SOUND.replace("# 葱香豆腐", "# 葱烧豆腐"))]
    assert set(checks.shared_names(recipes)) == {"小葱烧豆腐", "scallion tofu"}
    assert set(checks.shared_sentences(recipes)) == {"豆腐煎到两面金黄再用葱香的酱汁略烧"}


def test_a_substitute_must_use_the_canonical_name(taxonomy):
    substitutes = {"星尘": [{"use": ["西红柿", "盐"]}]}
    assert checks.unknown_substitute_foods(substitutes, taxonomy) == {"星尘", "西红柿"}


def test_alcohol_replaced_only_by_alcohol_is_found(taxonomy):
    assert checks.allergens_without_a_way_out({"料酒": [{"use": ["黄酒"]}]}, taxonomy) == [("料酒", "酒")]
