import csv
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import Server, ask, chromium, downloaded, open_tab, visit, wait_until_loaded

__all__ = ["chromium", "visit"]


def reopened(page):
    page.reload()
    wait_until_loaded(page)
    open_tab(page, "开饭")


def test_from_a_menu_request_to_the_downloaded_list_and_past_a_restart(home, visit):
    with Server(home) as server:
        page = visit(server)
        tab = page.locator("#dinner")
        open_tab(page, "开饭")
        expect(tab).to_contain_text("还没有菜单")
        open_tab(page, "问做菜")
        answer = ask(page, "来个两荤一素一汤，四个人吃，要有红烧排骨").inner_text()

        open_tab(page, "开饭")
        expect(tab.locator(".cg-menu b")).to_have_count(4)
        expect(tab.locator(".cg-lane")).to_have_count(4)
        assert all(name in answer for name in tab.locator(".cg-menu b").all_inner_texts())

        boxes, foods = tab.get_by_role("checkbox"), tab.locator(".cg-shopping b").all_inner_texts()
        for at in (0, 1, 2):
            boxes.nth(at).check()
        table = downloaded(page, tab.get_by_role("button", name="下载 CSV"))
        data = Path(table.path()).read_bytes()
        rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
        assert (table.suggested_filename, data[:3]) == ("购物清单.csv", b"\xef\xbb\xbf")
        assert [row["食材"] for row in rows] == foods
        assert [row["食材"] for row in rows if row["状态"] == "已买"] == foods[:3]
        text = downloaded(page, tab.get_by_role("button", name="下载 Markdown"))
        assert f"- [x] {foods[0]} " in Path(text.path()).read_text("utf-8")

        tab.get_by_role("listitem").filter(has_text="红烧排骨").get_by_role("button").click()
        step = tab.locator(".cg-step:visible")
        expect(step).to_contain_text("第 1 步")
        with page.expect_response(lambda response: "queue/join" in response.url):
            step.get_by_role("button", name="下一步").click()
        expect(step).to_contain_text("第 2 步")
        other = page.context.new_page()
        other.goto(server.url)
        reopened(other)
        expect(other.locator(".cg-step:visible")).to_contain_text("第 2 步")
        other.close()

        server.restart()
        reopened(page)
        expect(step).to_contain_text("第 2 步")
        expect(tab.locator("input:checked")).to_have_count(3)
        step.get_by_role("button", name="上一步").click()
        page.clock.install()
        step.get_by_role("button", name="计时").first.click()
        expect(tab.get_by_role("timer")).to_contain_text("红烧排骨第 1 步")
        page.clock.fast_forward("02:00:00")
        expect(tab.get_by_role("timer")).to_contain_text("时间到")
        tab.get_by_role("button", name="关掉").click()
        expect(tab.get_by_role("timer")).to_have_count(0)
