import json
import pickle

from playwright.sync_api import expect

from tests.browser import PHONE, answered, ask, downloaded, open_tab
from tests.ui.clients import OWNER_PASSWORD, via_proxy

NAME = "阿婆焖芋头"
STEP = "加盐2~3克、糖4~5克，写着 <img src=x> 的那罐别用。"
RECIPE = f"{NAME}\n\n食材：\n芋头 400 克\n盐 3 克\n\n做法：\n1. 芋头切块，加水焖 20 分钟。\n2. {STEP}\n"


def paste(page, text):
    page.get_by_label("粘贴一份菜谱").fill(text)
    page.get_by_role("button", name="预览").click()


def row(page, name):
    return page.locator("#shelf li", has_text=name)


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def test_a_pasted_recipe_is_previewed_saved_replaced_exported_and_removed(server, visit):
    page = visit(server)
    open_tab(page, "我的菜谱")
    paste(page, RECIPE)
    assert STEP in page.get_by_label("做法（一行一步）").input_value()
    expect(page.get_by_label("主人密码")).to_be_hidden()
    expect(row(page, NAME)).to_have_count(0)
    page.get_by_role("button", name="保存", exact=True).click()

    answer = answered(page, row(page, NAME).locator("[data-say]").click)
    expect(answer).to_be_visible()
    expect(answer.locator("li", has_text=STEP)).to_be_visible()
    assert answer.locator("img, del").count() == 0

    open_tab(page, "我的菜谱")
    paste(page, RECIPE.replace("20 分钟", "35 分钟"))
    page.get_by_role("button", name="保存并替换 1 道").click()
    expect(page.locator("#preview .cg-card")).to_have_count(0)
    markdown = downloaded(page, row(page, NAME).get_by_text("Markdown"))
    assert "35 分钟" in markdown.path().read_text(encoding="utf-8")
    record = json.loads(downloaded(page, row(page, NAME).get_by_text("JSON")).path().read_bytes())
    assert (record["@type"], record["name"]) == ("Recipe", NAME)

    row(page, NAME).get_by_text("删除").click()
    expect(row(page, NAME)).to_have_count(0)
    open_tab(page, "问做菜")
    expect(ask(page, f"{NAME}怎么做")).not_to_contain_text("35 分钟")


def test_a_drop_loses_no_pasted_recipe_and_the_tab_fills_afterwards(server, visit):
    page = visit(server)
    page.context.set_offline(True)
    open_tab(page, "我的菜谱")
    page.get_by_label("粘贴一份菜谱").fill("断网拌面\n\n食材：面条 200 克\n\n1. 面条煮熟。")
    page.get_by_role("button", name="预览").click()
    expect(page.locator(".toast-body").first).to_contain_text("连不上 CookGraph")
    page.context.set_offline(False)
    expect(page.locator("#shelf .cg-card")).to_be_visible()
    page.get_by_role("button", name="预览").click()
    expect(page.locator("#preview")).to_contain_text("断网拌面")


def test_from_afar_an_upload_needs_the_password_and_a_pickle_is_never_read(server, visit):
    page = visit(server, extra_http_headers=via_proxy())
    open_tab(page, "我的菜谱")
    table = "菜名,食材,做法\n舅舅拌萝卜,白萝卜 300 克、盐 3 克,萝卜切丝，加盐拌匀。\n"
    files = [file("菜.csv", table.encode("gb18030")), file("图谱.txt", pickle.dumps({"a": 1}))]
    picker = page.locator("#cookbook-tab input[type=file]")
    page.get_by_label("主人密码").fill("猜的")
    picker.set_input_files(files)
    expect(page.locator(".toast-body.error")).to_contain_text("主人密码不对")

    page.get_by_label("主人密码").fill(OWNER_PASSWORD)
    picker.set_input_files(files)
    expect(page.locator("#preview")).to_contain_text("读到 1 道菜")
    expect(page.locator("#preview .cg-problem")).to_contain_text("图谱.txt")
    page.get_by_role("button", name="保存", exact=True).click()
    expect(row(page, "舅舅拌萝卜")).to_be_visible()


def save(page, name="保存"):
    page.get_by_role("button", name=name, exact=True).click()


def test_what_is_on_the_screen_is_saved_on_a_phone_and_can_be_edited_and_restored(server, visit):
    page = visit(server, PHONE)
    open_tab(page, "我的菜谱")
    paste(page, "食材：茭白 3 根、盐 2 克\n1. 茭白切块，加盐焖 8 分钟。\n#家常菜")
    name, foods = page.get_by_label("菜名", exact=True), page.get_by_label("食材（一行一样）")
    expect(page.locator("#preview")).to_contain_text("这道菜叫什么")
    expect(page.get_by_label("粘贴一份菜谱")).to_be_hidden()
    foods.fill("茭白 4 根\n盐 2 克\n花生酱 1 勺（${1} {{x}}）")
    save(page)
    expect(page.locator(".toast-body.error")).to_contain_text("请填上菜名")
    name.fill("二姨 焖茭白")
    name.press("Enter")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    foods.evaluate("(box) => box.scrollIntoView()")
    expect(page.get_by_role("button", name="保存", exact=True)).to_be_in_viewport()
    save(page)

    row(page, "二姨 焖茭白").get_by_text("修改").click()
    expect(foods).to_have_value("茭白 4 根\n盐 2 克\n花生酱 1 勺（${1} {{x}}）")
    foods.fill("没保存的改动")
    row(page, "").get_by_text("改成我的").first.click()
    expect(foods).not_to_have_value("没保存的改动")
    name.fill("二姨焖茭白")
    save(page)
    expect(page.locator("#preview")).to_contain_text("将替换“二姨 焖茭白”")
    save(page, "保存并替换 1 道")
    expect(row(page, "二姨焖茭白")).to_be_visible()

    page.get_by_role("button", name="找回").click()
    page.locator("#formers li", has_text="二姨 焖茭白").get_by_text("恢复").click()
    answer = answered(page, row(page, "二姨 焖茭白").locator("[data-say]").click)
    expect(answer).to_contain_text("花生酱")


def test_the_user_names_the_columns_browses_and_removes_two_at_once(server, visit):
    page = visit(server)
    open_tab(page, "我的菜谱")
    table = "叫啥,放啥,咋弄\n三叔蒸芋头,芋头 300 克,蒸 20 分钟\n三叔蒸山药,山药 1 根,蒸 15 分钟\n"
    page.locator("#cookbook-tab input[type=file]").set_input_files([file("菜.csv", table.encode())])
    for column, meaning in (("叫啥", "菜名"), ("放啥", "食材"), ("咋弄", "做法")):
        page.get_by_label(column).select_option(meaning)
    page.get_by_role("button", name="按这样重新读").click()
    save(page)
    expect(row(page, "三叔")).to_have_count(2)

    page.get_by_label("按菜名或食材找").fill("山药")
    expect(row(page, "三叔")).to_have_count(1)
    expect(row(page, "山药粥")).to_be_visible()
    page.get_by_label("按菜名或食材找").fill("三叔")
    expect(page.locator("#shelf li")).to_have_count(2)
    page.evaluate("document.querySelectorAll('#shelf [data-action=remove]').forEach((each) => each.click())")
    expect(row(page, "三叔")).to_have_count(0)
