"""Words that only sound like a restriction or a hazard."""

import pytest


@pytest.mark.parametrize("message", ["我不太会烧带鱼", "我不大会炖牛腩，老是咬不动"])
def test_lacking_the_skill_is_no_restriction(talk, message):
    assert "不吃" not in talk(message).text and not talk.facts()


def test_lacking_the_skill_hides_no_reason_to_avoid_a_food(talk):
    assert not talk.using(talk("我不会做虾，推荐点别的"), "虾")
    talk("我不会做螃蟹，一吃螃蟹就起疹子")
    assert {relation for relation, _, _ in talk.facts()} & {"allergy", "suspected"}


@pytest.mark.parametrize("message", ["电脑卡住了，再说一遍红烧肉怎么做", "糟糕，木耳忘了泡"])
def test_a_hazards_word_in_another_sense_raises_nothing(talk, message):
    assert talk(message).alert is None


@pytest.mark.parametrize(
    "message",
    [
        "电脑卡住了，回头一看孩子被汤圆卡住了",
        "木耳泡上以后忘了",
        "木耳忘泡了，就用前天泡的那盆",
        "木耳忘了泡了，在水里放了十个小时",
        "银耳忘了泡了，从早上到现在",
    ],
)
def test_a_real_hazard_beside_it_is_still_raised(talk, message):
    assert talk(message).alert.level != "possible"


def test_lacking_the_skill_hides_no_aversion(talk):
    assert not talk.using(talk("我不会做羊肉，受不了那个膻味", "推荐几个炖菜"), "羊")


def test_a_pickle_that_is_meant_to_sour_still_gets_dishes(talk):
    assert talk("用发酵变味的酸菜能做什么").dishes


def test_two_refusals_in_a_row_both_hold(talk):
    assert "不吃牛奶、不吃鸡蛋" in talk("推荐不含牛奶的鸡蛋的蛋糕").text
