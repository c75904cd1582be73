"""A child's age holds for that child's dishes, and an allergy is as wide however it was entered."""

import pytest

from cookgraph.food.restrictions import banned_foods
from cookgraph.model.constraint import Constraint


def for_babies(talk, reply):
    return [any(tag.name == "辅食" for tag in recipe.tags) for recipe in talk.recipes(reply)]


def weaning(talk, reply):
    months = {f"{age}月龄" for age in range(12)}
    return [recipe.name for recipe in talk.recipes(reply) if months & {tag.name for tag in recipe.tags}]


def test_a_name_inside_another_is_another_child(talk):
    talk("女儿五岁", "小女儿七个月")
    assert not weaning(talk, talk("给女儿做点什么", session="elder"))
    assert all(for_babies(talk, talk("给小女儿做点什么", session="younger")))


def test_a_name_that_fits_two_children_gets_what_the_younger_may_eat(talk):
    talk("大女儿五岁", "小女儿七个月")
    assert all(for_babies(talk, talk("给女儿做点什么", session="either")))


@pytest.mark.parametrize(
    "message",
    ["我还在喂奶，娃四个月了，推荐几道菜", "宝宝九个月了，我晚上吃点什么", "孩子两个月，我想喝点汤"],
)
def test_a_mother_who_tells_the_babys_age_gets_her_own_dishes(talk, message):
    reply = talk(message)
    assert not any(for_babies(talk, reply)) and "不能喂给宝宝" in reply.text
    assert "age" in {relation for relation, _, _ in talk.facts()}
    after = talk("给宝宝做点什么")
    assert not after.dishes or all(for_babies(talk, after))


@pytest.mark.parametrize(
    "message",
    [
        "宝宝九个月了，我不知道吃什么好",
        "宝宝九个月了，给我推荐几个菜",
        "我还在喂奶，宝宝九个月，给她做点什么",
        "我还在喂奶，给九个月的宝宝做点什么",
        "宝宝九个月，我们今天吃什么",
        "宝宝八个月，我还在喂奶，我该做点什么给小家伙吃",
        "九个月的宝宝跟我吃什么",
    ],
)
def test_on_a_doubt_the_dishes_are_the_babys(talk, message):
    assert all(for_babies(talk, talk(message)))


def test_purees_are_only_for_a_baby_or_for_whoever_asks_for_them(talk):
    assert not weaning(talk, talk("给三岁的孩子做点山药", session="child"))
    assert not any(for_babies(talk, talk("和南瓜粥类似的菜", session="alike")))
    assert any(for_babies(talk, talk("和宝宝南瓜泥类似的菜", session="puree")))


def test_a_stored_allergy_takes_in_the_foods_that_it_is_named_after(taxonomy):
    def banned(name, kind="allergy"):
        return set(banned_foods(Constraint(kind, name), taxonomy))

    for food in taxonomy.foods.values():
        for source in (source for source in food.made_from if source[1:] and source in food.name):
            assert banned(source) <= banned(food.name)
    assert banned("花生") <= banned("外婆的花生酥卷")
    assert "花生" not in banned("花生酱", "avoid")


def test_several_children_of_one_name_get_what_the_youngest_may_eat(talk):
    talk("小儿子八个月", "儿子五岁")
    assert all(for_babies(talk, talk("给两个儿子做点什么", session="both")))


def test_a_nursing_mother_who_would_add_food_too_early_gets_no_dishes(talk):
    assert not talk("宝宝五个月，我还在喂奶，可以加点什么吃的").dishes


def test_after_the_mothers_dishes_the_babys_are_the_babys(talk):
    assert all(for_babies(talk, talk("宝宝九个月了，我晚上吃点什么", "那他呢")))
