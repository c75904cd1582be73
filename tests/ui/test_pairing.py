import pytest
from playwright.sync_api import expect

from cookgraph.model.errors import CookGraphError
from cookgraph.ui.pairing import LIFE_SECONDS, TRIES_PER_MINUTE, Codes
from tests.browser import PHONE, ask, open_tab, questions
from tests.ui.clients import call, connect, new_user, page_call, via_proxy


def test_a_code_works_once_for_a_few_minutes_and_a_new_one_ends_it():
    now = [0.0]
    codes = Codes(lambda: now[0])
    replaced, used, expired = codes.issue("one"), codes.issue("one"), codes.issue("two")
    now[0] = LIFE_SECONDS - 1
    assert codes.redeem(f" {used[:4].lower()}－{used[4:]} ", "here") == "one"
    now[0] = LIFE_SECONDS
    for code in replaced, used, expired, "":
        with pytest.raises(CookGraphError, match="配对码不对"):
            codes.redeem(code, "here")


def test_guessing_is_cut_off_and_does_not_use_up_the_code(server):
    owner = new_user()
    with connect(server, via_proxy()) as guesser, connect(server, via_proxy()) as family:
        html = page_call(family, "offer_code", owner, address="http://192.168.1.2:7860/")["html"]
        code = html.partition('class="cg-code">')[2][:9]
        assert owner not in html
        tried = [*["2222-2222"] * TRIES_PER_MINUTE, code]
        errors = [page_call(guesser, "join_household", new_user(), code=each)["error"] for each in tried]
        assert ["太多" in error for error in errors] == [False] * TRIES_PER_MINUTE + [True]
        assert page_call(family, "join_household", new_user(), code=code)["user"] == owner


def test_two_browsers_share_a_household_and_no_allergy_stays_behind(server, visit):
    laptop, phone = visit(server), visit(server, PHONE)
    ask(laptop, "三个人的晚饭，两菜一汤")
    ask(phone, "我对芒果过敏")
    open_tab(laptop, "记忆")
    laptop.clock.install()
    laptop.get_by_role("button", name="生成配对码").click()
    expect(laptop.get_by_alt_text("配对二维码")).to_be_visible()
    code = laptop.locator(".cg-code").inner_text()

    open_tab(phone, "开饭")
    phone.goto(f"{server.url}#pair=22222222")
    expect(phone.locator("#chat").get_by_text("配对码不对")).to_be_visible()
    phone.goto(f"{server.url}#pair={code.replace('-', '')}")
    expect(phone.locator("#chat > .cg-notice")).to_contain_text("对芒果过敏”也带过去了")
    expect(questions(phone)).to_have_text(["三个人的晚饭，两菜一汤"])
    open_tab(phone, "开饭")
    expect(phone.locator("#dinner .cg-meal")).to_have_count(1)
    open_tab(phone, "记忆")
    expect(phone.locator("#facts")).to_contain_text("芒果")

    phone.locator("#pairing input").fill(code)
    phone.locator("#pairing input").press("Enter")
    expect(phone.locator("#pairing .cg-notice")).to_contain_text("已经用过")
    phone.get_by_role("button", name="取消配对").tap()
    expect(questions(phone)).to_have_text(["我对芒果过敏"])
    laptop.clock.fast_forward(LIFE_SECONDS * 1000)
    expect(laptop.locator("#pairing .cg-notice")).to_contain_text("过期")
    expect(laptop.locator(".cg-code")).to_have_count(0)


def test_a_removed_device_is_shut_out_and_told_so(server, visit):
    laptop, phone = visit(server), visit(server, PHONE)
    ask(laptop, "我对芒果过敏")
    open_tab(laptop, "记忆")
    laptop.get_by_role("button", name="生成配对码").click()
    phone.goto(f"{server.url}#pair={laptop.locator('.cg-code').inner_text().replace('-', '')}")
    expect(questions(phone)).to_have_text(["我对芒果过敏"])
    shared = phone.evaluate("cookgraph.userId()")

    laptop.get_by_role("button", name="移除其他所有设备").click()
    expect(laptop.locator("#chat > .cg-notice")).to_contain_text("其他设备都已移除")
    expect(questions(laptop)).to_have_text(["我对芒果过敏"])
    with connect(server) as http:
        assert "已经停用" in call(http, "ask", "推荐几道甜品", "s", shared)["error"]
    phone.reload()
    expect(phone.locator("#chat > .cg-notice")).to_contain_text("过敏和忌口在这里不生效")
    expect(questions(phone)).to_have_count(0)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    laptop.route("**/page/remove_devices", lose_the_answer)
    open_tab(laptop, "记忆")
    laptop.get_by_role("button", name="移除其他所有设备").click()
    expect(laptop.locator("#pairing .cg-notice")).not_to_be_empty()
    laptop.reload()
    expect(laptop.locator("#chat > .cg-notice")).to_contain_text("配对有变动")
    open_tab(laptop, "记忆")
    expect(laptop.locator("#facts")).to_contain_text("芒果")


def test_removing_devices_ends_a_code_that_is_still_out(server):
    owner = new_user()
    with connect(server, via_proxy()) as http:
        html = page_call(http, "offer_code", owner, address="http://192.168.1.2:7860/")["html"]
        assert "至少要" in page_call(http, "remove_devices", owner, next="short")["error"]
        assert page_call(http, "remove_devices", owner, next=new_user()) == {}
        code = html.partition('class="cg-code">')[2][:9]
        assert "配对码不对" in page_call(http, "join_household", new_user(), code=code)["error"]
        assert page_call(http, "remove_devices", owner, next=new_user())["retired"]
