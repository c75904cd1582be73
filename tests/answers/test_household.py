import time

import pytest

from cookgraph import CookGraphError
from cookgraph.model.memory import DAY_SECONDS, Fact
from cookgraph.runtime.household import Household
from cookgraph.runtime.services import Services
from cookgraph.settings import load_settings


def test_a_lasting_restriction_holds_in_later_conversations_until_retracted(say):
    assert "记住了" in say("我从来不吃辣").text
    assert "湘味小炒鸡" not in say("鸡腿能做什么", "second").dishes
    assert "忘掉" in say("我现在能吃辣了", "second").text
    assert "湘味小炒鸡" in say("鸡腿能做什么", "third").dishes


def test_a_passing_one_ends_with_the_conversation(say):
    say("今天不想吃辣")
    assert "湘味小炒鸡" not in say("鸡腿能做什么").dishes
    assert "湘味小炒鸡" in say("鸡腿能做什么", "second").dishes


def test_one_member_cannot_retract_for_another(say):
    say("孩子对花生过敏")
    say("我现在能吃花生了")
    assert "花生" in say("你记得我什么").text


def test_an_allergy_cannot_be_waived(say):
    say("我对贝类过敏")
    say("这次贝类也行")
    reply = say("冬瓜能做什么")
    assert (reply.kind, reply.dishes) == ("not_found", ())
    assert "不会放宽" in reply.text


def test_a_conflicting_recipe_comes_under_a_warning_with_its_path(say):
    say("我对贝类过敏")
    reply = say("葱烧冬瓜怎么做")
    assert reply.text.startswith("> ⚠️")
    assert "蚝油" in reply.text.splitlines()[0]
    assert "made_from" in {link.relation for link in reply.graph.links}
    assert "安全" not in reply.text


def test_a_doubtful_dish_comes_only_after_all_others_and_with_its_reason(say):
    first = say("我对花生过敏，鸡腿能做什么")
    assert set(first.dishes) == {"湘味小炒鸡", "白水鸡腿"}
    last = say("换一批")
    assert last.dishes == ("农家小炒鸡",)
    assert "⚠️" in last.text


def test_an_unknown_allergen_is_asked_about_and_then_matched_as_text(say):
    asked = say("我对噜咔果过敏，鸡腿能做什么")
    assert (asked.kind, asked.dishes) == ("clarify", ())
    assert "对噜咔果过敏" in say(asked.choices[-1].say).text


def test_the_pantry_lists_what_can_be_made_before_near_misses(say):
    reply = say("我有鸡腿和冬瓜")
    assert set(reply.dishes[:2]) == {"白水鸡腿", "农家小炒鸡"}
    assert "还缺葱、蚝油" in reply.text
    assert "默认家里有" in reply.text


@pytest.fixture
def household(home):
    services = Services.open(load_settings(home))
    yield Household(services, "someone")
    services.close()


def test_synonyms_merge(household):
    household.add("宝宝", "avoid", "芫荽")
    household.add("孩子", "avoid", "香菜")
    assert [(fact.member, fact.target) for fact in household.facts()] == [("孩子", "香菜")]


def test_the_pantry_fades_and_allergies_do_not():
    later = time.time() + 400 * DAY_SECONDS
    holding = [
        r for r in ("pantry", "likes", "allergy", "diet") if Fact(r, "x", noted_at=time.time()).holds(later)
    ]
    assert holding == ["allergy", "diet"]


def test_import_merges_or_replaces_and_a_bad_file_changes_nothing(household):
    household.add("", "allergy", "花生")
    exported = household.export()
    household.add("", "diet", "吃素")
    with pytest.raises(CookGraphError):
        household.import_("{}", replace=True)
    household.import_(exported, replace=False)
    assert {fact.target for fact in household.facts()} == {"花生", "素食"}
    household.import_(exported, replace=True)
    assert {fact.target for fact in household.facts()} == {"花生"}


@pytest.mark.parametrize("afterthought", ["芝麻也是", "对了，还有芝麻", "说错了，是芝麻"])
def test_an_afterthought_shares_the_restriction_before_it(say, afterthought):
    say("女儿对虾过敏")
    assert "女儿对芝麻过敏" in say(afterthought).text
    assert "女儿对芝麻过敏" in say("你记得我什么", session="later").text


def test_an_afterthought_to_a_wish_is_a_wish(say):
    say("不辣的冬瓜菜")
    assert "白水鸡腿" in say("说错了，是鸡腿").dishes


@pytest.mark.parametrize(
    "doubt", ["我现在能吃花生了？", "谁说我花生不过敏了", "我没有花生过敏吗", "删除花生我过敏"]
)
def test_a_doubt_ends_no_allergy(say, doubt):
    say("我花生过敏")
    say(doubt)
    assert "对花生过敏" in say("你记得我什么", session="later").text


def test_a_substitute_for_heat_is_not_hot(say):
    reply = say("湘味小炒鸡不放辣可以吗")
    assert "**甜椒**" in reply.text
    assert "**干辣椒**" not in reply.text


@pytest.mark.parametrize("retraction", ["我没有花生过敏", "删除花生过敏", "花生我现在能吃了"])
def test_ways_to_retract(say, retraction):
    say("我花生过敏")
    assert "已经忘掉" in say(retraction).text


@pytest.mark.parametrize("statement", ["再也不要花生了", "我们家从不放花生", "医生不让我吃花生"])
def test_ways_to_say_that_it_lasts(say, statement):
    say(statement)
    assert "不吃花生" in say("你记得我什么", session="later").text
