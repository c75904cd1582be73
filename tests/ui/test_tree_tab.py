import json

from playwright.sync_api import expect

from tests.browser import PHONE, answered, ask, downloaded, open_tab
from tests.ui.clients import call, connect, new_user


def test_a_tree_grows_is_steered_downloaded_and_deleted(server, visit):
    page = visit(server, PHONE)
    open_tab(page, "专题")
    tab, report = page.locator("#tree"), page.locator(".cg-tree-report")
    tab.get_by_label("要探索的问题").fill("想系统学习蒸菜 <b>粗</b>")
    tab.get_by_label("最多查几个问题").fill("8")
    tab.get_by_role("button", name="开始").click()
    expect(report).to_contain_text("蒸蛋放多少水")
    expect(report.locator("h1")).to_contain_text("<b>粗</b>")
    expect(tab.locator("details[data-node]")).to_have_count(8)

    tab.get_by_role("button", name="问题树").click()
    expect(report).to_be_hidden()
    node = tab.locator("details[data-node]", has=page.locator("summary", has_text="蒸蛋放多少水"))
    node.locator("summary").first.click()
    expect(node.get_by_text("条新事实")).to_be_visible()
    node.get_by_role("button", name="再往下问").click()
    expect(report).to_contain_text("蒸蛋有蜂窝")
    node.get_by_role("button", name="剪掉").click()
    expect(report).not_to_contain_text("蒸蛋有蜂窝")

    tab.get_by_role("button", name="指南").click()
    report.locator(".cg-cite").first.click()
    expect(report.locator(".cg-citation small")).to_contain_text("专题提纲")
    expect(report.locator(".cg-citation span")).to_contain_text("蒸")
    dish = report.locator(".cg-dish button").first
    name = dish.inner_text()
    expect(answered(page, dish.click).locator("h3")).to_have_text(name)
    open_tab(page, "专题")

    saved = downloaded(page, tab.get_by_role("button", name="下载 Markdown"))
    assert "## 出处" in saved.path().read_text("utf-8")
    tab.get_by_role("button", name="删除").click()
    expect(tab.locator(".cg-tree-empty")).to_be_visible()

    open_tab(page, "问做菜")
    ask(page, "想系统学湘菜，给个从易到难的路线")
    page.get_by_role("button", name="展开成一份指南").click()
    expect(report.locator("h1")).to_contain_text("湘菜")


def test_over_http_an_exploration_belongs_to_its_user(server):
    user, other = new_user(), new_user()
    with connect(server) as http:
        found = json.loads(call(http, "explore", "想系统学习蒸菜", user, 3)["data"][0])
        more = json.loads(call(http, "explorations", user, "resume", found["id"], 5)["data"][0])

        assert (len(found["nodes"]), len(more["nodes"])) == (3, 5)
        assert "没有编号" in call(http, "explorations", other, "show", found["id"], None)["error"]
        assert call(http, "explorations", user, "delete", found["id"], None)["data"] == ["[]"]
