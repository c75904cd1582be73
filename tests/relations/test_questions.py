import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cookgraph.answer.draft import Evidence
from cookgraph.model.constraint import Constraint
from cookgraph.model.relations import InCommon, Pairings, Relate, Similar, Statistics
from cookgraph.skills.relations.wording import word_relation
from cookgraph.tools.relations import run_relation
from cookgraph.tools.restriction_filter import allowed
from tests.relations.kitchen import PEANUT_ALLERGY, catalog_of, is_whole, labels, recipe


def answer(plan, catalog):
    """The draft, checked for what every answer promises."""
    evidence = Evidence()
    draft = word_relation(run_relation(plan, catalog), catalog, evidence)
    assert set(re.findall(r"\[(E\d+)\]", draft.text)) == {citation.id for citation in evidence.citations}
    assert bool(evidence.citations) == (draft.kind == "answer")
    assert is_whole(draft.graph)
    shown = MarkdownIt().render(draft.text)
    assert "**" not in shown
    assert len({dish.name for dish in draft.dishes}) == len(draft.dishes) <= 10
    assert all(dish.name.replace("<", "&lt;").replace(">", "&gt;") in shown for dish in draft.dishes)
    return draft


def names(draft):
    return [dish.name for dish in draft.dishes]


def test_two_dishes_share_the_narrowest_common_kind_and_no_staple(kitchen):
    result = run_relation(InCommon(("nuts", "hot")), kitchen)
    assert {"鸡肉", "花椒", "干辣椒", "川菜", "炒"} <= set(labels(result.shared))
    assert {"盐", "葱", "禽肉", "家常菜"}.isdisjoint(labels(result.shared))
    assert {"花生", "黄瓜", "鸡胸肉"} <= set(labels(result.own[0]))
    assert "鸡腿" in labels(result.own[1])
    draft = answer(InCommon(("nuts", "hot")), kitchen)
    assert "炒（推断）" in draft.text
    assert "川菜（推断）" not in draft.text
    assert ("food:鸡腿", "food:鸡肉") in {(link.source, link.target) for link in draft.graph.links}


def test_dishes_with_nothing_in_common_are_said_to_have_nothing(kitchen):
    assert "没有明显的共同点" in answer(InCommon(("fish", "brisket")), kitchen).text


def test_a_named_dish_that_is_ruled_out_gets_a_warning(kitchen):
    for plan in InCommon(("nuts", "hot"), PEANUT_ALLERGY), Relate("dish:nuts", "food:花椒", PEANUT_ALLERGY):
        draft = answer(plan, kitchen)
        assert "花生爆鸡丁不符合" in draft.text
        assert "nuts" not in [action.target for action in draft.actions if action.kind == "dish"]


def test_pairings_count_kinds_of_the_food_and_each_name_once(kitchen):
    result = run_relation(Pairings("牛肉"), kitchen)
    assert result.total == 3
    counts = {partner.food.label: partner.count for partner in result.partners}
    assert counts == {"土豆": 2, "洋葱": 2, "胡萝卜": 1, "花生": 1}
    searches = [action.query for action in answer(Pairings("牛肉"), kitchen).actions if action.query]
    assert ("牛肉", "土豆") in [query.foods for query in searches]


def test_pairings_leave_out_a_name_whose_first_version_is_ruled_out(kitchen):
    draft = answer(Pairings("牛肉", PEANUT_ALLERGY), kitchen)
    assert "花生" not in draft.text
    assert "土豆焖牛肉" not in names(draft)
    result = run_relation(Pairings("牛肉", PEANUT_ALLERGY), kitchen)
    assert (result.total, result.hidden) == (2, 1)


def test_similar_dishes_come_best_first_with_their_reason(kitchen):
    result = run_relation(Similar("hot"), kitchen)
    assert [match.recipe.id for match in result.matches][:2] == ["nuts", "cucumber"]
    assert "花椒" in labels(result.matches[0].shared)
    draft = answer(Similar("hot", PEANUT_ALLERGY), kitchen)
    assert names(draft)[0] == "黄瓜炒鸡片"
    assert "另有 1 道" in draft.text


def test_a_namesake_is_not_a_similar_dish(kitchen):
    assert "土豆焖牛肉" not in names(answer(Similar("beef"), kitchen))


def test_a_dish_of_the_same_course_is_more_alike(taxonomy):
    recipes = [
        recipe("a", "甲菜", "可乐 排骨"),
        recipe("drink", "乙饮", "可乐", tags="course:饮品"),
        recipe("dish", "丙菜", "可乐 土豆"),
    ]
    assert run_relation(Similar("a"), catalog_of(recipes, taxonomy)).matches[0].recipe.id == "dish"


def test_a_food_and_a_cuisine_are_related_by_counts_examples_and_a_path(kitchen):
    draft = answer(Relate("food:花椒", "cuisine:川菜", PEANUT_ALLERGY), kitchen)
    assert "其中 1 道用到花椒" in draft.text
    assert "花椒 → 干椒炒鸡块 → 川菜" in draft.text
    assert names(draft) == ["干椒炒鸡块"]
    assert {(link.source, link.target) for link in draft.graph.links} == {
        ("dish:hot", "food:花椒"),
        ("dish:hot", "cuisine:川菜"),
    }


def test_two_foods_are_related_by_the_taxonomy(kitchen):
    assert "蚝油的原料有生蚝" in answer(Relate("food:生蚝", "food:蚝油"), kitchen).text


def test_statistics_count_sources_and_guides(kitchen):
    result = run_relation(Statistics(), kitchen)
    assert (result.dishes, result.guides, result.passages) == ({"user": 1, "builtin": 9}, 1, 2)
    assert result.used["cuisine"] == 3
    assert "10 份菜谱" in answer(Statistics(), kitchen).text


@pytest.mark.parametrize(
    ("plan", "kind", "said"),
    [
        (Pairings("驴肉"), "not_found", "还没有用到驴肉"),
        (Pairings("月亮"), "not_found", "月亮"),
        (Pairings("鲈鱼"), "not_found", "没有搭配别的食材"),
        (Pairings("牛肉", (Constraint("diet", "素食"),)), "not_found", "不符合你的忌口"),
        (Similar("plain"), "not_found", "没有和盐水一碗"),
        (Similar("gone"), "not_found", "不在菜谱库"),
        (InCommon(("hot", "gone")), "not_found", "不在菜谱库"),
        (InCommon(("hot", "hot")), "clarify", "两道不同的菜"),
        (Relate("dish:plain", "dish:fish"), "not_found", "找不到"),
        (Relate("food:花椒", "cuisine:徽菜"), "not_found", "徽菜"),
        (Relate("food:花椒", "food:花椒"), "clarify", "都是花椒"),
    ],
)
def test_a_miss_is_admitted(kitchen, plan, kind, said):
    draft = answer(plan, kitchen)
    assert (draft.kind, draft.dishes) == (kind, ())
    assert said in draft.text


def test_markup_in_a_name_stays_text(kitchen):
    for plan in InCommon(("markup", "brisket")), Pairings("苦瓜"), Relate("food:苦瓜", "food:土豆"):
        assert not re.search("<img|<em|<a ", MarkdownIt().render(answer(plan, kitchen).text))


def test_an_empty_catalog_answers(taxonomy):
    catalog = catalog_of([], taxonomy)
    assert answer(Pairings("牛肉"), catalog).kind == "not_found"
    assert "0 份菜谱" in answer(Statistics(), catalog).text


@given(data=st.data(), allergen=st.sampled_from(["花生", "大豆", "鸡蛋", "虾", "辣"]))
def test_answers_over_the_built_in_cookbook_keep_to_a_restriction(builtin_catalog, data, allergen):
    cookbook, rules = builtin_catalog, (Constraint("allergy", allergen),)
    dish, other = (data.draw(st.sampled_from(cookbook.ids)) for _ in range(2))
    food = data.draw(st.sampled_from(cookbook.postings.names("food")))
    tag = data.draw(st.sampled_from(["cuisine:川菜", "technique:蒸", "taste:酸甜", "food:豆腐"]))
    permitted = allowed(cookbook, rules)
    for plan in Pairings(food, rules), Similar(dish, rules), Relate(f"food:{food}", tag, rules):
        assert all(permitted[cookbook.position(shown.id)] for shown in answer(plan, cookbook).dishes)
    assert answer(InCommon((dish, other)), cookbook).text
    assert answer(Relate(f"dish:{dish}", f"food:{food}", rules), cookbook).text


@pytest.mark.parametrize(
    "question", ["土豆常和什么搭配", "八角和鲁菜什么关系", "红烧肉和糖醋排骨有什么共同点"]
)
def test_every_choice_in_the_chat_leads_to_an_answer(cook, question):
    choices = cook.ask(question, "first").choices
    assert choices
    for number, choice in enumerate(choices):
        assert cook.ask(question, f"s{number}").status == "grounded"
        assert cook.ask(choice.say, f"s{number}").dishes, choice.label
