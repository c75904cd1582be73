from contextlib import closing
from datetime import date, timedelta

import pytest

from cookgraph import CookGraph
from cookgraph.model.errors import CookGraphError
from cookgraph.runtime.household import Household
from cookgraph.runtime.services import Services
from cookgraph.settings import load_settings
from cookgraph.ui.page import Visit
from cookgraph.ui.tabs.dinner import DinnerTab
from tests.dinner.kitchen import ids

TONIGHT = {"date": date.today().isoformat()}


@pytest.fixture
def services(home):
    with closing(Services.open(load_settings(home))) as opened:
        yield opened


@pytest.fixture
def tab(services):
    return DinnerTab(services)


def visit(**event):
    return Visit("cook", "127.0.0.1", True, event)


def edit(tab, verb, **fields):
    return tab.edit_dinner(visit(edit={"verb": verb, **fields}))


def test_a_restriction_noted_later_marks_the_dish(tab, services):
    assert "不符合" not in edit(tab, "add", to=TONIGHT, name="红烧肉")
    Household(services, "cook").add("", "allergy", "猪肉")
    assert tab.show_dinner(visit()).count("不符合") == 1


def test_each_dish_keeps_its_place_and_its_planned_amounts(tab, services):
    pork, fish = ids(services.library.current().catalog, "红烧肉", "清蒸鲈鱼")
    edit(tab, "add", to=TONIGHT, other_id=pork, number=7)
    steps = [{"verb": "cook", "recipe_id": id_, "number": number} for id_, number in ((pork, 2), (fish, 999))]
    others = [{"verb": "tick", "name": "榴莲"}, {"verb": "drop", "meal": TONIGHT}]
    tab.keep_progress(visit(edits=[*steps, *others]))
    shown = edit(tab, "cook", recipe_id=pork)
    assert "第 3 步" in shown.partition('<div class="cg-step">')[2][:60]
    assert "7 人份" in shown


def test_the_chart_follows_the_chat(tab, services):
    cook = CookGraph(services)
    cook.ask("排三天的晚饭", user_id="cook")
    cook.ask("第三天的时间表", user_id="cook")
    third = date.today() + timedelta(2)
    assert f"{third.day}日）晚饭 18:30 开饭" in tab.show_dinner(visit())


def test_what_is_typed_stays_text(tab):
    edit(tab, "buy", name='"><img src=x>')
    assert "<img" not in edit(tab, "note", name="<img src=y>", text="<img src=z>")


def test_odd_events(tab):
    assert "还没有菜单" in tab.show_dinner(visit())
    with pytest.raises(CookGraphError, match="没有菜单"):
        tab.download_dinner(visit())
    for odd in ("{", 3, [{"verb": "x"}]):
        with pytest.raises(CookGraphError, match="刷新"):
            tab.keep_progress(visit(edits=odd))
    with pytest.raises(CookGraphError, match="没有“石头汤”"):
        edit(tab, "add", to=TONIGHT, name="石头汤")
