import csv
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import PHONE, Server, ask, chromium, downloaded, open_tab, visit, wait_until_loaded

__all__ = ["chromium", "visit"]


def pane(page, name):
    open_tab(page, "开饭")
    page.locator(".cg-panes").get_by_role("button", name=name).click()
    return page.locator("#dinner")


def reloaded(page):
    page.reload()
    wait_until_loaded(page)


def saved(page):
    page.wait_for_function("() => localStorage.getItem('cookgraph-unsent') === '{}'")


def test_a_week_on_a_phone_from_planning_to_cooking_with_a_restart(home, visit):
    with Server(home) as server:
        page = visit(server, PHONE, permissions=["clipboard-read"])
        ask(page, "三个人排一周的晚饭")
        tab = pane(page, "清单")
        boxes, foods = tab.get_by_role("checkbox"), tab.locator(".cg-line b").all_inner_texts()

        # Two tabs, and a market with no signal.
        other = page.context.new_page()
        other.goto(server.url)
        wait_until_loaded(other)
        pane(other, "清单").get_by_role("checkbox").nth(0).check()
        saved(other)
        other.close()
        page.route("**/keep_progress", lambda route: route.abort())
        for at in (1, 2):
            boxes.nth(at).check()
        expect(tab.locator(".cg-unsent")).to_be_visible()
        server.restart()
        page.unroute("**/keep_progress")
        reloaded(page)
        expect(pane(page, "清单").locator("input:checked")).to_have_count(3)

        data = Path(downloaded(page, tab.get_by_role("button", name="下载 CSV")).path()).read_bytes()
        rows = csv.DictReader(data.decode("utf-8-sig").splitlines())
        assert [row["食材"] for row in rows if row["状态"] == "已买"] == foods[:3]
        tab.get_by_label("还要买什么").fill("厨房纸")
        tab.get_by_label("还要买什么").press("Enter")
        expect(tab.get_by_role("status")).to_contain_text("加上了厨房纸")
        tab.get_by_role("button", name="复制").click()
        assert "【其他】厨房纸" in page.evaluate("navigator.clipboard.readText()")

        # A change of plan in the middle of the week, and a change of mind.
        meals = pane(page, "菜单").locator(".cg-meal")
        meals.nth(3).locator("summary").first.click()
        meals.nth(3).get_by_role("button", name="去掉这顿").click()
        expect(meals).to_have_count(6)
        tab.get_by_role("button", name="撤销").click()
        expect(meals).to_have_count(7)
        calendar = downloaded(page, tab.get_by_role("button", name="导出日历"))
        assert Path(calendar.path()).read_text("utf-8").count("BEGIN:VEVENT") == 7

        open_tab(page, "问做菜")
        ask(page, "红烧排骨怎么做")
        page.locator("#chat").get_by_role("button", name="跟着做").click()
        step = tab.locator(".cg-step:visible")
        step.get_by_role("button", name="计时").first.dblclick()
        step.get_by_role("button", name="下一步").click()
        saved(page)
        page.clock.install()
        reloaded(page)
        expect(page.get_by_role("timer")).to_contain_text("红烧排骨第 1 步")
        expect(page.locator(".cg-timers")).to_contain_text("点一下")
        expect(step).to_contain_text("第 2 步")  # with no click: the tab and its pane came back
        page.clock.fast_forward("02:00:00")
        expect(page.get_by_role("timer")).to_contain_text("时间到")
        page.get_by_role("button", name="关掉").click()
        expect(page.get_by_role("timer")).to_have_count(0)
