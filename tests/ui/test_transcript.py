import re
import shutil
from dataclasses import replace
from html import unescape

import pytest
from markdown_it import MarkdownIt
from markupsafe import Markup

from cookgraph import CookGraph
from cookgraph.model.action import Action
from cookgraph.model.dinner import Scaled
from cookgraph.model.frame import Portions
from cookgraph.model.reply import Alert, Choice, Citation, Reply
from cookgraph.model.usage import Usage
from cookgraph.runtime.library import Library
from cookgraph.settings import load_settings
from cookgraph.ui import transcript
from cookgraph.ui.badge import badge_of
from cookgraph.ui.prose import Prose
from cookgraph.ui.recipe_card import RecipeCard

SPENT = Usage(prompt_tokens=10)


def reply(kind, status, *cited, source="", **others):
    return Reply(kind, status, "", citations=tuple(Citation("E1", k, "", source) for k in cited), **others)


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        (Action("<b>土豆", "node", "food:土豆").say, "<b>土豆"),
        ('/do {"kind": "node"', "（无法识别的点击）"),
        ("#1", "红烧肉"),
        ("/do 什么", "/do 什么"),
    ],
)
def test_a_click_shows_as_its_label(said, shown):
    before = reply("clarify", "none", choices=(Choice("红烧肉", "#1"),))
    assert transcript.question(said, before) == shown


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (reply("answer", "grounded", "steps"), "来自菜谱"),
        (reply("answer", "grounded", "relation"), "来自图谱"),
        (reply("answer", "grounded", "guide"), "来自技巧文章"),
        (reply("answer", "grounded", "figures", source="USDA 1"), "USDA 营养数据"),
        (reply("answer", "grounded", "figures", source="估计值"), "营养数据和估算"),
        (reply("answer", "grounded", "steps", "card"), "菜谱加模型常识"),
        (reply("answer", "mixed", "calories", "figures"), "按菜谱用料估算"),
        (reply("answer", "mixed", "steps", usage=SPENT), "菜谱加模型常识"),
        (reply("answer", "mixed", "measure", usage=SPENT), "单位换算，加模型常识"),
        (reply("answer", "general_knowledge", "substitute"), "替换建议（模型编写）"),
        (reply("not_found", "mixed", "summary", usage=SPENT), "模型常识，未经核实"),
        (reply("not_found", "web", "web"), "来自网页搜索"),
        (reply("not_found", "grounded", "summary"), None),
        (reply("clarify", "none", "summary"), None),
        (reply("answer", "grounded", "steps", alert=Alert("possible", (), "")), "来自菜谱"),
    ],
)
def test_the_badge_follows_what_the_reply_rests_on(given, text):
    badge = badge_of(given)
    assert (badge and badge.text) == text


def test_the_badges_of_real_replies(cook):
    wanted = {
        "宫保鸡丁怎么做": "来自菜谱",
        "孩子吃花生卡住了": "安全提醒",
        "红薯怎么保存": "厨房知识（模型编写）",
        "苹果的热量是多少": "USDA 营养数据",
        "一斤是多少克": "单位换算",
        "清蒸鳄鱼掌怎么做": None,
    }
    badges = {text: badge_of(cook.ask(text, user_id=text)) for text in wanted}
    assert {text: badge and badge.text for text, badge in badges.items()} == wanted


@pytest.mark.parametrize(("source", "linked"), [("https://example.org/a", True), ("javascript:x", False)])
def test_only_a_web_address_becomes_a_link(source, linked, builtin_edition):
    content = transcript.answer(reply("answer", "grounded", "safety", source=source), builtin_edition)
    assert source in content
    assert ("href" in content) == linked


def letters(html):
    return "".join(filter(str.isalnum, re.sub(r"\[E(\d+)]", r"\1", Markup(html).striptags())))


def keeps_every_word(given, html):
    shown = iter(letters(html.partition('<div class="cg-notes">')[0]))
    return all(letter in shown for letter in letters(MarkdownIt().enable("table").render(given.text)))


def test_a_card_holds_every_word_of_its_recipe_at_any_size(howtocook_home, tmp_path):
    shutil.copytree(howtocook_home / "build", tmp_path / "build")
    edition = Library(load_settings(tmp_path)).current()
    with CookGraph.open(tmp_path) as cook:
        cook.ask("我对大豆过敏")
        for at, recipe_id in enumerate(edition.catalog.ids[::9]):
            portions = (Portions(), Portions(7), Portions(factor=0.5))[at % 3]
            given = cook.ask(Action("看", "need", "recipe", dish=recipe_id, portions=portions).say)
            html = transcript.answer(given, edition)
            assert html.count('class="cg-recipe-card"') == 1, recipe_id
            assert keeps_every_word(given, html), recipe_id
            assert ("cg-conflict" in html.partition("cg-recipe-card")[0]) == ("**对大豆过敏**" in given.text)


@pytest.mark.parametrize(
    "text",
    [
        "土豆能做什么",
        "我有鸡蛋和黄瓜，能做什么",
        "四个人的晚饭",
        "三杯鸡和辣子鸡哪个快",
        "清蒸鳄鱼掌怎么做",
        "手被热油烫伤了",
    ],
)
def test_no_word_and_no_choice_of_a_reply_is_lost(cook, builtin_edition, text):
    given = cook.ask(text)
    html = transcript.answer(given, builtin_edition)
    assert keeps_every_word(given, html)
    sent = [Action.said(unescape(say)) for say in re.findall(r'data-say="(.*?)"', html)]
    assert len(sent) == len(set(sent))
    assert {Action.said(choice.say) for choice in given.choices} <= set(sent)


def test_a_recipe_that_has_changed_since_is_shown_as_it_was_answered(cook, builtin_edition):
    given = cook.ask("回锅肉怎么做")
    for then in replace(given, text=given.text.replace("克", "两")), replace(given, recipe_ids=("gone",)):
        html = transcript.answer(then, builtin_edition)
        assert "cg-recipe-card" not in html
        assert keeps_every_word(then, html)


def test_servings_that_the_amounts_belie_are_not_said_to_be_missing(builtin_edition):
    catalog = builtin_edition.catalog
    feast = replace(catalog.recipe(catalog.names.index("红烧肉")), servings=1)
    html = RecipeCard("红烧肉", "", Scaled(feast, 1, servings=1), builtin_edition).html(Prose())
    assert "不止菜谱写的份数" in html and "没写几人份" not in html


def test_markup_from_data_stays_text_and_a_doubt_stands_out():
    prose = Prose("a", frozenset({"E1"}), [Choice("<i>", '"x')])
    html = prose.html("1. **&lt;i&gt;**：![](x) \\[E1\\] [E2] [E1] ⚠️ <b>核对")
    assert re.findall(r"<(i|b|img)\b", html) == []
    assert html.count("cg-cite") == 1
    assert '<span class="cg-warning">⚠️ &lt;b&gt;核对' in html
    assert 'data-say="&#34;x">&lt;i&gt;</button>' in html
    flagged = '<span class="cg-warning">⚠ <strong>过敏</strong>：别放</span>'
    assert flagged in Prose().html("- 淋红油。⚠ **过敏**：别放")
