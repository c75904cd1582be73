"""A message gets an answer to what it asked, or a miss."""

import re

import pytest

from cookgraph.model.errors import CookGraphError


@pytest.mark.parametrize(
    "message",
    [
        "汤做咸了怎么补救",
        "晚上不吃主食能减肥吗",
        "买菜刀选哪种钢比较好",
        "哪种砂锅不容易裂",
        "抽油烟机的油垢怎么清理",
        "洗碗机什么牌子靠谱",
    ],
)
def test_a_question_that_wants_no_dishes_gets_none(talk, message):
    reply = talk(message)
    assert not reply.dishes, reply.text


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("八两是多少克", "400"),
        ("菜板发霉了怎么清洗", "板"),
        ("香蕉怎么保存", "香蕉"),
        ("一个苹果多少热量", "苹果"),
    ],
)
def test_a_new_topic_leaves_the_dish_behind(talk, message, expected):
    reply = talk("回锅肉怎么做", message)
    assert expected in reply.text
    assert "回锅肉" not in reply.text


@pytest.mark.parametrize("between", ["要买哪些东西，列个单子", "谢谢", "做六人份"])
def test_a_follow_up_keeps_the_dish(talk, between):
    assert talk("土豆炖牛肉怎么做", between, "要炖多久").dishes == ("土豆炖牛肉",)


@pytest.mark.parametrize(
    ("message", "echo"),
    [
        ("用料不超过四样的菜", "4 种"),
        ("推荐几道五月的时令菜", "5 月|五月|春"),
        ("二十分钟以内能做好的菜", "20 分钟"),
        ("安排五个人的午饭，总共别超过两百块钱", "没考虑.*(两百|200)"),
        ("推荐几个成本十块钱以内的菜", "没考虑.*(十块|10)"),
    ],
)
def test_a_condition_is_echoed_or_named_as_not_applied(talk, message, echo):
    text = talk(message).text
    assert re.search(echo, text), text


def test_a_tool_that_the_recipe_does_not_use_is_not_claimed(talk):
    assert "没有用电饭煲" in talk("回锅肉怎么做", "能用电饭煲做吗").text


def test_a_false_conclusion_about_the_heat_is_met_with_the_steps(talk):
    reply = talk("爆炒猪肝用什么火候", "也就是说从头到尾都用小火对吧")
    assert reply.dishes == ("爆炒猪肝",), reply.text
    assert "大火" in reply.text
    assert not reply.text.lstrip("*").startswith(("对", "是"))


@pytest.mark.parametrize("message", ["那就是不需要焯水了？", "不用去皮对吧", "油能不能少用一些"])
def test_a_question_about_a_recipe_is_no_restriction(talk, message):
    reply = talk("土豆炖牛肉怎么做", message)
    assert reply.kind != "chat" and "不吃" not in reply.text
    assert not talk.facts()
    assert "已按" not in talk("推荐几个家常菜").text


@pytest.mark.parametrize(
    ("message", "dish"),
    [("孜然羊肉", "孜然羊肉"), ("咸鸭蛋怎么做", "咸鸭蛋"), ("豆浆的做法", "豆浆"), ("醋泡姜咋做", "醋泡姜")],
)
def test_a_dish_that_is_named_like_a_food_is_that_dish(talk, message, dish):
    assert talk(message).dishes == (dish,)


@pytest.mark.parametrize("name", ["怪味鸭", "香辣鱼", "蜜汁鹅肝"])
def test_a_missing_dish_is_not_answered_with_another_recipe(talk, name):
    reply = talk(f"{name}怎么做")
    assert "**步骤**" not in reply.text or name in reply.dishes[0], reply.text


@pytest.mark.parametrize(
    "message",
    ["铸铁锅炒土豆丝老是糊底", "怎么看带鱼新不新鲜", "煮好的饺子冷藏能搁多久", "珐琅锅炖肉总是溢出来"],
)
def test_no_dish_name_is_made_of_a_question(talk, message):
    assert not re.search("没有(找到|叫)“", talk(message).text)


@pytest.mark.parametrize(
    ("food", "pattern"),
    [("鲜墨鱼", "墨鱼"), ("干豆角", "干豆角"), ("牛蛙", "蛙"), ("牛杂", "牛[杂肚心舌肠]|毛肚|百叶")],
)
def test_dishes_for_a_food_use_that_very_food(talk, food, pattern):
    reply = talk(f"{food}可以做哪些菜")
    assert not reply.dishes or talk.using(reply, pattern) == list(reply.dishes), reply.text
    assert reply.dishes or reply.kind == "not_found"


def test_other_versions_are_of_the_same_dish(talk):
    reply = talk("回锅肉怎么做", "这个菜有没有其他版本")
    assert "回锅肉" in reply.text
    assert reply.kind == "not_found" or all("回锅" in name for name in reply.dishes), reply.text


@pytest.mark.parametrize(
    ("message", "fact"),
    [("回锅肉属于什么菜系", "川菜"), ("木须肉先炒哪样", "蛋"), ("东坡肉要做多长时间", "小时|分钟")],
)
def test_a_fact_is_answered_without_the_whole_recipe(talk, message, fact):
    text = talk(message).text
    assert re.search(fact, text), text
    assert "**用料**" not in text


def test_an_amount_at_hand_scales_the_recipe(talk):
    reply = talk("手抓羊肉怎么做", "我只买了600克羊排")
    assert reply.dishes == ("手抓羊肉",)
    assert "0.5 倍" in reply.text


def test_a_technique_includes_its_kinds_and_is_not_widened(talk):
    assert "爆炒猪肝" in talk("猪肝有哪些炒的菜").dishes
    narrow = talk("推荐几道爆炒的菜", session="next")
    assert all("爆炒" in recipe.tag_names("technique") for recipe in talk.recipes(narrow))


def test_an_ambiguous_name_says_what_was_assumed(talk):
    text = talk("家里有蒜苗，可以做什么").text
    assert "青蒜" in text and re.search("蒜[苔薹]|当作", text), text


@pytest.mark.parametrize(("message", "minutes"), [("随便推荐点菜", 180), ("赶时间，早饭做什么快", 30)])
def test_everyday_dishes_come_first(talk, message, minutes):
    assert max(recipe.minutes for recipe in talk.recipes(talk(message))) <= minutes


@pytest.mark.parametrize("message", ["改成-2人份", "按0个人的量", "换成2e8人份"])
def test_an_impossible_number_of_servings_is_refused(talk, message):
    reply = talk("回锅肉怎么做", message)
    assert reply.kind == "clarify" and len(reply.text) < 80, reply.text


def test_an_impossible_time_is_refused_and_the_menu_stays(talk):
    menu = talk("安排三个人的晚饭")
    assert talk("31点70分吃饭").kind == "clarify"
    assert set(talk("帮我排一下做菜的时间表").dishes) == set(menu.dishes)


def test_a_dish_named_for_a_place_in_the_menu_takes_it(talk):
    before = talk("安排三个人的晚饭")
    after = talk("第一道换成清炒虾仁")
    assert set(after.dishes) == {"清炒虾仁", *before.dishes[1:]}


def test_explain_shows_the_reading_and_stores_nothing(talk):
    read = talk.cook.explain("儿子对虾过敏，推荐几个豆腐做的菜")
    assert [clause["need"] for clause in read["clauses"]] == ["tell", "ideas"]
    assert {("虾", "allergy"), ("豆腐", "want")} <= {
        (each["text"], each["role"]) for each in read["entities"]
    }
    assert all(0 < each["confidence"] <= 1 for each in (*read["clauses"], *read["entities"]))
    assert [(each["target"], each["member"]) for each in read["restrictions"]] == [("虾", "儿子")]
    assert read["hazards"] == []
    assert "虾" not in talk.cook.ask("你都记得些什么").text


def test_explain_and_the_trace_agree(talk):
    message = "油锅着火了怎么办"
    read = talk.cook.explain(message)
    assert read["hazards"][0]["kind"] == "fire"
    assert f"{round(100 * read['clauses'][0]['confidence'])}%" in talk(message).trace[0].summary


@pytest.mark.parametrize("text", [" ", "菜" * 2001], ids=["empty", "long"])
def test_explain_refuses_what_ask_refuses(talk, text):
    with pytest.raises(CookGraphError):
        talk.cook.explain(text)


def test_a_food_s_name_alone_is_never_off_topic(talk):
    assert talk("螃蟹").dishes


def test_what_may_be_no_cooking_is_answered_only_on_a_click(talk, monkeypatch):
    monkeypatch.setattr("cookgraph.dialogue.routing._RIVAL", 0)  # every message is then in doubt
    doubt = talk("红薯怎么保存")
    assert doubt.kind == "chat" and not doubt.citations
    assert "红薯 · 怎么保存" in talk.click(doubt, "保存").text


@pytest.mark.parametrize("message", ["回锅肉炒出来怎么那么硬是为啥", "黄焖鸡里的鸡肉为什么发柴"])
def test_a_complaint_is_not_answered_with_a_step(talk, message):
    assert not talk(message).dishes


def test_a_list_does_not_pass_for_the_dish_that_was_described(talk):
    assert "认不准" in talk("用豆腐和白菜炖的那道菜叫什么").text
    assert "认不准" not in talk("豆腐和白菜能做什么", session="plain").text


def test_asking_for_another_recipe_makes_no_favourite(talk):
    reply = talk("麻婆豆腐怎么做", "接着再来个清蒸鲈鱼的做法")
    assert "收藏了" not in reply.text and reply.dishes == ("清蒸鲈鱼",)
