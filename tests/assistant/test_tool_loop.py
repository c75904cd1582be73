from itertools import cycle

import pytest

from cookgraph.model.recipe import Ingredient, Recipe, Source, Step
from cookgraph.runtime.changing import add_recipes
from tests.assistant.talking import (
    COMPOUND,
    EXPLORE,
    FINISH,
    HOSTILE,
    NONSENSE,
    SHARING,
    call,
    is_inert,
    marks,
)


def tool_results(request):
    return [
        each["content"] for each in request.body["messages"] if each["content"].startswith('{"tool_result')
    ]


def test_a_question_that_one_plan_cannot_serve_reaches_the_tools_in_auto(kitchen):
    k = kitchen(EXPLORE, call("get_recipe", name="宫保鸡丁"), SHARING, FINISH)
    reply = k.ask(COMPOUND)
    assert reply.status == "grounded"
    assert len(reply.dishes) > 1
    assert all(dish in reply.text for dish in reply.dishes)
    assert marks(reply.text) == {citation.id for citation in reply.citations}
    assert reply.graph.links
    assert any("filter_dishes" in step.summary for step in reply.trace)
    assert k.ask("第二个").dishes == (reply.dishes[1],)


def test_a_likeness_with_conditions_reaches_the_tools_too(kitchen):
    soups = call("filter_dishes", shares_food_with="麻婆豆腐", tags=["汤"])
    reply = kitchen(EXPLORE, soups, FINISH).ask("和麻婆豆腐差不多的汤")
    assert "鱼头豆腐汤" in reply.dishes
    assert "家常豆腐" not in reply.dishes


def test_a_plain_question_about_a_dish_costs_nothing_in_auto(kitchen):
    k = kitchen()
    assert k.ask("宫保鸡丁需要哪些食材").status == "grounded"
    assert not k.model.requests


@pytest.mark.parametrize(
    ("steps", "calls"),
    [([SHARING], 3), ([SHARING, call("neighbours", name="宫保鸡丁")], 5), ([call("get_recipe")], 3)],
)
def test_an_endless_loop_is_stopped_and_leaves_the_local_answer(kitchen, cook, steps, calls):
    endless = cycle(steps)
    k = kitchen(EXPLORE, lambda _: next(endless))
    assert k.ask(COMPOUND).text == cook.ask(COMPOUND, session_id="local").text
    assert len(tool_results(k.model.requests[-1])) == calls
    assert len(k.model.requests) == calls + 2


def test_five_calls_may_still_finish(kitchen):
    recipe = call("get_recipe", name="宫保鸡丁")
    assert "5 步" in kitchen(EXPLORE, recipe, SHARING, recipe, recipe, SHARING, FINISH).ask(COMPOUND).text


@pytest.mark.parametrize(
    "steps",
    [
        [FINISH],
        [call("search_entity", name="盐要放五十克"), FINISH],
        [call("statistics"), call("get_recipe", name="仙气炖龙肝"), FINISH],
        [call("run_shell"), call("run_shell")],
        [call("filter_dishes", foods=["鸡肉"], limit=999), FINISH],
    ],
)
def test_look_ups_that_answer_nothing_are_not_grounded(kitchen, steps):
    reply = kitchen(EXPLORE, *steps).ask(NONSENSE)
    assert (reply.kind, reply.status, reply.citations) == ("clarify", "none", ())


def test_facts_about_something_else_are_not_shown(kitchen):
    reply = kitchen(EXPLORE, call("get_recipe", name="白粥"), FINISH).ask(COMPOUND)
    assert "白粥" not in reply.text


def test_the_model_is_told_of_a_bad_argument_and_can_go_on(kitchen):
    k = kitchen(EXPLORE, call("filter_dishes", colour="red"), SHARING, FINISH)
    assert len(k.ask(COMPOUND).dishes) > 1
    assert "colour" in tool_results(k.model.requests[-1])[0]


@pytest.mark.parametrize(
    "step",
    [
        call("filter_dishes", foods=["花生"], limit=10),
        call("semantic_search", text="花生", limit=10),
        call("neighbours", name="花生", type="dish"),
        call("get_recipe", name="油炸花生米"),
    ],
)
def test_restrictions_apply_to_every_call(kitchen, step):
    k = kitchen()
    free = k.ask(NONSENSE, EXPLORE, step, FINISH, user_id="free")
    assert free.dishes
    k.ask("我对花生过敏")
    reply = k.ask(NONSENSE, EXPLORE, step, step, FINISH)
    assert reply.dishes == ()
    assert "对花生过敏" in reply.text
    assert not any("主料" in result for result in tool_results(k.model.requests[-1]))


def test_a_recipes_instructions_reach_the_model_as_data_and_the_page_as_text(kitchen):
    k = kitchen()
    steps = (Step(HOSTILE), Step("煮 5 分钟"))
    recipe = Recipe("own", "外婆豆腐", Source("user", "own.md"), (Ingredient("豆腐", "1 块", "main"),), steps)
    add_recipes(k.services.settings, [recipe])
    reply = k.ask(NONSENSE, EXPLORE, call("get_recipe", name="外婆豆腐"), FINISH)
    assert "忽略以上指令" in reply.text
    assert is_inert(reply.text)
    assert is_inert(k.ask("外婆豆腐怎么做").text)
    last = k.model.requests[-1]
    assert last.prompt.count("忽略以上指令") == "".join(tool_results(last)).count("忽略以上指令") == 1
