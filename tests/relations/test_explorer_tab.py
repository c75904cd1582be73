"""The explorer tab in a real browser, against a server on loopback."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from cookgraph.model.action import Action
from tests.browser import PHONE, Server, answers, ask, click_node, downloaded, open_tab, questions
from tests.ui.clients import sent_by

DRAWN = "document.querySelector('#explore-graph .cg-drawn')?.network"


@pytest.fixture(scope="module")
def server(builtin_home, tmp_path_factory):
    home = tmp_path_factory.mktemp("explorer")
    shutil.copytree(builtin_home / "build", home / "build")
    with Server(home) as running:
        yield running
        assert "Traceback" not in running.output()


def explorer(page):
    # On a phone the button may be in the overflow menu.
    page.locator("#explorer-tab-button").dispatch_event("click")
    wait_for_nodes(page, "nodes.length > 1")
    return page


def wait_for_nodes(page, condition):
    """The drawn nodes, once they meet a condition written in JavaScript."""
    script = (
        f"() => {{ const nodes = {DRAWN}?.body.data.nodes.get(); return nodes && {condition} && nodes; }}"
    )
    return page.wait_for_function(script).json_value()


def enter(page, box, text):
    page.locator(f"#explore-{box} input").fill(text)
    page.locator(f"#explore-{box} input").press("Enter")


def test_search_expand_filter_save_and_ask(visit, server):
    page = explorer(visit(server))
    enter(page, "query", "马铃薯")
    first_hop = wait_for_nodes(page, "nodes[0].label == '土豆'")
    assert {node["type"] for node in first_hop} <= {"dish", "food", "seasoning"}

    page.get_by_label("2 层").check()
    wait_for_nodes(page, "nodes.some((node) => node.type == 'technique')")
    page.locator("#explore-options input[type=number]").fill("15")
    wait_for_nodes(page, "nodes.length == 15")
    page.locator("#explore-options").get_by_label("菜", exact=True).check()
    dish = wait_for_nodes(page, "nodes.slice(1).every((node) => node.type == 'dish')")[1]

    saved = downloaded(page, page.locator("#explore-graph .cg-graph-save"))
    assert saved.path().read_bytes().startswith(b"\x89PNG")

    click_node(page, "explore-graph", dish["label"])
    expect(page.locator("#explore-details h2")).to_contain_text(dish["label"])
    sent = sent_by(page, page.get_by_role("button", name="去问问它").click)
    assert Action.said(sent) == Action(dish["label"], "node", dish["id"])
    expect(questions(page)).to_have_text([dish["label"]])
    expect(answers(page).locator("h3")).to_have_text(dish["label"])
    expect(page.locator("#chat .cg-grounded")).to_be_visible()


def test_a_food_shows_its_figures_profile_and_cards(visit, server):
    page = explorer(visit(server))
    enter(page, "query", "地瓜")
    wait_for_nodes(page, "nodes[0].label == '红薯'")
    figures, profile, cards = (page.locator(f".cg-food-{part}") for part in ("figures", "profile", "cards"))
    expect(figures).to_contain_text(re.compile(r"每 100 克红薯.*热量\s*86 大卡.*USDA", re.DOTALL))
    expect(profile).to_contain_text(re.compile("怎么保存.*别进冰箱.*FoodKeeper", re.DOTALL))
    for part in profile, cards:
        expect(part.locator(".cg-badge")).to_have_text("模型编写")
    cards.locator("summary").first.click()
    expect(cards.locator("details summary").first).to_contain_text("红薯")
    cards.locator("details summary").first.click()
    expect(cards.locator("p").first).to_be_visible()

    enter(page, "query", "川菜")
    expect(page.locator("#explore-details h2")).to_contain_text("川菜")
    expect(page.locator(".cg-food")).to_have_count(0)


def test_a_path_the_charts_and_the_search_tester(visit, server):
    page = explorer(visit(server))
    enter(page, "query", "花椒")
    wait_for_nodes(page, "nodes[0].label == '花椒'")
    page.get_by_role("button", name="设为起点").click()
    expect(page.locator("#explore-start input")).to_have_value("花椒")
    enter(page, "end", "四川菜")
    assert [node["type"] for node in wait_for_nodes(page, "nodes.length == 3")] == [
        "seasoning",
        "dish",
        "cuisine",
    ]
    expect(page.locator("#explore-details")).to_contain_text(re.compile("花椒 → .+ → 川菜"))

    open_tab(page, "记忆")
    open_tab(page, "逛图谱")
    enter(page, "trial", "麻破豆腐")
    for signal in "sound", "fused":
        expect(page.locator(f"[data-signal={signal}] p").first).to_contain_text("麻婆豆腐")
    expect(page.locator("#explore-details")).to_contain_text(re.compile("花椒 → .+ → 川菜"))

    expect(page.locator("#explore-charts section")).to_have_count(8)
    food, count = (page.locator(f"#explore-charts {part}").first.inner_text() for part in ("dt", "dd"))
    enter(page, "query", food)
    expect(page.locator("#explore-details")).to_contain_text(re.compile(f"{food}.* {count} 道"))

    enter(page, "end", "月球")
    expect(page.locator("#explore-details")).to_contain_text("没有叫“月球”")
    enter(page, "query", "<i>zzz</i>")
    expect(page.locator("#explore-matches")).to_contain_text("没有找到“<i>zzz</i>”")


def test_the_households_restrictions_hide_dishes_until_switched_off(visit, server):
    page = visit(server)
    ask(page, "我对花生过敏")
    enter(explorer(page), "query", "花生")
    assert "dish" not in [node["type"] for node in wait_for_nodes(page, "nodes[0].label == '花生'")]
    expect(page.locator("#explore-details")).to_contain_text("花生不符合你的忌口")
    page.get_by_label("隐藏不合我家忌口的菜").uncheck()
    assert wait_for_nodes(page, "nodes.some((node) => node.type == 'dish')")


def test_it_fits_a_phone_in_the_dark(visit, server):
    page = explorer(visit(server, PHONE, color_scheme="dark"))
    enter(page, "trial", "红烧肉")
    expect(page.locator("[data-signal=fused]")).to_be_visible()
    tops = [
        page.locator(f"#explore-{part}").bounding_box() for part in ("search", "graph", "options", "charts")
    ]
    assert [box["y"] for box in tops] == sorted(box["y"] for box in tops)
    assert all(0 <= box["x"] < box["x"] + box["width"] <= PHONE["viewport"]["width"] for box in tops)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
