"""Living with a plan through the chat."""

from datetime import date, timedelta

import pytest

from cookgraph.model.action import Action
from cookgraph.model.order import Day, Edit
from cookgraph.nlu.days import days_in
from cookgraph.skills.plan.dates import menu_dates
from tests.dinner.kitchen import TODAY

TABLE = "四个人四菜一汤，要有红烧肉、清蒸鲈鱼、拍黄瓜、清炒菠菜、紫菜蛋花汤"
DISHES = {"红烧肉", "清蒸鲈鱼", "拍黄瓜", "清炒菠菜", "紫菜蛋花汤"}


def weekday(days):
    return "周" + "一二三四五六日"[(date.today() + timedelta(days)).weekday()]


def click(cook, reply, label, session=None):
    return cook.ask(next(choice.say for choice in reply.choices if label in choice.label), session)


def shown(cook):
    return cook.ask("现在的菜单再给我看一下", "elsewhere").dishes


@pytest.mark.parametrize(
    ("said", "gone", "come"),
    [
        ("把红烧肉换成糖醋排骨", "红烧肉", "糖醋排骨"),
        ("鲈鱼那道换成虾的", "清蒸鲈鱼", "虾"),
        ("汤不想要了，改成冬瓜的", "紫菜蛋花汤", "冬瓜"),
        ("换个酸辣汤", "紫菜蛋花汤", "酸辣汤"),
        ("拍黄瓜不做了", "拍黄瓜", None),
        ("去掉最后一道", "紫菜蛋花汤", None),
        ("汤不要了", "紫菜蛋花汤", None),
        ("汤就免了", "紫菜蛋花汤", None),
        ("再加个麻婆豆腐", None, "麻婆豆腐"),
        ("再配个粥", None, "粥"),
    ],
)
def test_one_dish_changes_everywhere_and_changes_back(said, gone, come, cook):
    assert set(cook.ask(TABLE).dishes) == DISHES
    reply = cook.ask(said)
    assert (DISHES - set(reply.dishes), shown(cook)) == ({gone} - {None}, reply.dishes)
    assert [come in name for name in set(reply.dishes) - DISHES] == [True] * bool(come)
    assert set(cook.ask("撤销").dishes) == DISHES
    assert "不符合" not in cook.ask("看看菜单").text


def test_days_are_meant_by_name_in_any_conversation(cook):
    week = cook.ask("排一周的晚饭").dishes
    swapped = cook.ask("换掉第三天的第二道", "b").dishes
    assert [at for at in range(14) if swapped[at] != week[at]] == [5]
    assert cook.ask(f"{weekday(2)}吃什么", "c").dishes == swapped[4:6]
    assert cook.ask(f"{weekday(1)}和{weekday(2)}对调", "d").dishes[2:4] == swapped[4:6]
    assert cook.ask(f"{weekday(6)}不在家吃", "e").dishes[-2:] == week[10:12]
    assert cook.ask(f"{week[0]}挪到{weekday(6)}", "f").dishes[-1] == week[0]
    assert set(cook.ask("第四天的时间表", "g").dishes) == set(week[6:8])
    assert cook.ask("再添个凉菜", "g").dishes[:2] == week[6:8]


def test_a_meal_is_copied_and_shopped_for_twice(cook):
    def pork():
        return int(cook.ask("购物清单", "b").text.partition("五花肉 ")[2].partition(" 克")[0])

    cook.ask("明天晚上安排红烧肉和拍黄瓜")
    once = pork()
    cook.ask(f"{weekday(4)}也吃明天那几个菜", "c")
    assert (
        cook.ask(f"{weekday(4)}吃什么", "d").dishes
        == cook.ask("明天吃什么", "d").dishes
        == ("红烧肉", "拍黄瓜")
    )
    assert pork() == 2 * once


def test_tonights_dish_is_shown_and_planned_unless_it_is_barred(cook):
    cook.ask("我对虾过敏")
    cook.ask("今晚做油焖大虾")
    assert "步骤" in cook.ask("今晚做回锅肉").text
    assert shown(cook) == ("回锅肉",)
    assert cook.ask("再来个拍黄瓜").dishes == ("回锅肉", "拍黄瓜")


def test_a_wrong_entry_of_the_log_is_corrected(cook):
    cook.ask("昨天做了回锅肉")
    cook.ask("说错了，昨天做的不是回锅肉，是红烧肉")
    text = cook.ask("做饭记录给我看看", "b").text
    assert ("红烧肉" in text, "回锅肉" in text) == (True, False)


def test_one_dish_comes_for_two(cook):
    cook.ask(TABLE)
    assert set(cook.ask("红烧肉和清蒸鲈鱼都不做了，换成回锅肉").dishes) ^ DISHES == {
        "红烧肉",
        "清蒸鲈鱼",
        "回锅肉",
    }


def test_two_dishes_come_for_the_middle_one(cook):
    cook.ask("明晚安排红烧肉、拍黄瓜、紫菜蛋花汤")
    after = cook.ask("中间那个换成回锅肉和清炒菠菜").dishes
    assert after == ("红烧肉", "回锅肉", "紫菜蛋花汤", "清炒菠菜")


def test_an_emptied_pantry_comes_back(cook):
    cook.ask("家里有六个鸡蛋")
    cook.ask("清空库存")
    assert "鸡蛋**" not in cook.ask("冰箱里还有什么").text
    cook.ask("撤销")
    assert "鸡蛋**" in cook.ask("冰箱里还有什么").text


def test_a_favourite_is_picked_for_a_day(cook):
    cook.ask("收藏回锅肉")
    assert cook.ask("在收藏里选一道放到后天").dishes == shown(cook) == ("回锅肉",)


def test_a_short_order_goes_on_where_the_last_one_was(cook):
    for said in ("收藏回锅肉", "麻婆豆腐也算一个", "回锅肉拿掉吧"):
        cook.ask(said)
    assert cook.ask("我存的那几道菜呢", "b").dishes == ("麻婆豆腐",)


@pytest.mark.parametrize("said", ["黄瓜那道往后挪一天", "肉和菠菜都划掉", "再添个凉菜，米饭别忘了"])
def test_what_an_order_names_is_not_refused(said, cook):
    cook.ask(TABLE)
    text = cook.ask(said).text + cook.ask("你记得我什么", "b").text
    assert not any(words in text for words in ("不要", "不吃", "还要照顾"))


def test_an_order_that_fits_several_dishes_is_asked_about(cook):
    week = cook.ask("排三天的晚饭").dishes
    question = cook.ask("荤菜换掉")
    assert (question.kind, len(question.choices), shown(cook)) == ("clarify", 3, week)
    assert set(week) - set(cook.ask("第二个").dishes) == {week[2]}


def test_nothing_replaces_a_plan_without_asking(cook):
    week = cook.ask("排一周的晚饭").dishes
    cook.ask("凉拌秋葵怎么做")
    assert "单独列" in cook.ask("列购物清单").text
    proposed = cook.ask("今晚六个人，五菜一汤", "b")
    changed = cook.ask("换掉第二道", "b")
    assert ("还没有存" in changed.text, changed.dishes != proposed.dishes, shown(cook)) == (True, True, week)
    click(cook, changed, "替换", "b")
    assert shown(cook) == (*changed.dishes, *week[2:])
    cook.ask("撤销", "b")
    assert click(cook, cook.ask("三菜一汤", "c"), "保留", "c").dishes == shown(cook) == week


def test_a_guests_allergy_stays_with_the_meal_and_a_forgotten_one_does_not(cook):
    cook.ask("我对虾过敏")
    cook.ask("四个人的晚饭，有个客人对花生过敏")
    assert "不符合忌口" in cook.ask("菜单里加上油焖大虾", "b").text
    cook.ask("我对虾不过敏了", "b")
    assert "油焖大虾" in cook.ask("菜单里加上油焖大虾", "b").dishes
    assert "不符合忌口" in cook.ask("菜单里加上宫保鸡丁", "b").text
    assert "宫保鸡丁" not in shown(cook)


def test_a_new_restriction_replaces_only_what_breaks_it(cook):
    cook.ask(TABLE)
    assert DISHES - set(cook.ask("不要猪肉").dishes) == {"红烧肉"}


def test_the_list_is_edited(cook):
    cook.ask(TABLE)
    for said in ("购物清单加上牛奶和两卷保鲜膜", "黄瓜买好了", "菠菜不用买了", "清单上五花肉改成三斤"):
        assert cook.ask(said, "b").kind == "answer"
    text = cook.ask("购物清单", "c").text
    assert all(words in text for words in ("- 牛奶", "保鲜膜 2 卷", "已买：黄瓜", "五花肉 1500 克"))
    assert "菠菜" not in text.replace("清炒菠菜", "")
    assert "【蛋奶】" in cook.ask("购物清单给我复制一份发微信", "c").text


def test_short_orders_right_after_the_list_are_about_it(cook):
    cook.ask(TABLE)
    for said in ("列购物清单", "菠菜不要了", "黄瓜要五根", "再加个垃圾袋"):
        text = cook.ask(said).text
    assert ("菠菜" in text, "黄瓜 5 根" in text, "：垃圾袋" in text) == (False, True, True)
    assert set(shown(cook)) == DISHES


def test_all_but_one_dish_is_swapped(cook):
    cook.ask(TABLE)
    assert set(cook.ask("红烧肉留着，其余的换掉").dishes) & DISHES == {"红烧肉"}


def test_a_wish_for_one_day_of_a_week(cook):
    week = cook.ask(f"排一周的晚饭，{weekday(3)}要吃红烧肉").dishes
    assert (len(week), week.index("红烧肉")) == (14, 6)


def test_one_amount_holds_in_the_recipe_and_the_list(cook):
    def pork(said):
        return cook.ask(said).text.partition("五花肉 ")[2].partition(" 克")[0]

    cook.ask(TABLE)
    before = pork("红烧肉需要哪些食材")
    assert pork("列购物清单") == before
    assert pork("红烧肉做八人份") == pork("列购物清单") != before


def test_the_pantry_is_told_listed_and_used_first(cook):
    cook.ask("家里有六个鸡蛋")
    assert "菠菜" in cook.ask("菠菜快坏了，先做什么").dishes[0]
    text = cook.ask("冰箱里还有什么", "b").text
    assert text.index("菠菜") < text.index("六个")
    assert "菠菜" in cook.ask("两菜一汤", "b").text


def test_favourites_notes_and_the_log(cook):
    cook.ask("红烧肉怎么做")
    for said in ("收藏", "记一下，下次糖减半", "昨天做了清蒸鲈鱼"):
        assert cook.ask(said).kind == "answer"
    assert "下次糖减半" in cook.ask("红烧肉怎么做", "b").text
    assert "糖" not in cook.ask("你记得我什么", "b").text
    assert cook.ask("我收藏了哪些菜", "c").dishes == ("红烧肉",)
    assert "清蒸鲈鱼" in cook.ask("这周做过什么菜", "d").text
    first = cook.ask("排骨能做什么", "e").dishes[0]
    cook.ask(f"昨天做了{first}", "e")
    assert cook.ask("排骨能做什么", "g").dishes[0] != first
    cook.ask("删掉红烧肉的备注", "f")
    assert "减半" not in cook.ask("红烧肉怎么做", "f").text


def test_an_allergy_beside_an_order_is_never_dropped(cook):
    cook.ask(TABLE)
    assert "清蒸鲈鱼" not in cook.ask("我对鱼过敏，把清蒸鲈鱼换掉").dishes
    assert "过敏" in cook.ask("你记得我什么", "b").text


@pytest.mark.parametrize(
    "said",
    [
        "今晚做啤酒鸭",
        "明天四个人吃，配几个菜",
        "周三的会改到周五",
        "红烧肉去掉八角",
        "春卷一炸就裂开，明天还得给婆婆送",
        "小军买了四斤梨，吃掉一斤，还剩几斤",
        "想做点好消化的，辣的凉的都不要",
    ],
)
def test_what_only_sounds_like_an_order_leaves_the_plan(said, cook):
    week = cook.ask("排一周的晚饭").dishes
    cook.ask(said, "b")
    assert shown(cook) == week


@pytest.mark.parametrize(
    "edit",
    [
        Edit("drop"),
        Edit("add"),
        Edit("clear"),
        Edit("ahead"),
        Edit("buy"),
        Edit("buy", name="长" * 99),
        Edit("cook"),
    ],
)
def test_a_click_that_names_nothing_is_refused(edit, cook):
    assert cook.ask(Action("按钮", "plan", edits=(edit,)).say).kind in ("not_found", "clarify")


@pytest.mark.parametrize(
    ("said", "people", "dishes"),
    [
        ("两个大人一个孩子的晚饭配一桌", 3, 4),
        ("请客，六个大人俩孩子，五热三凉两个汤", 8, 10),
        ("六个人聚餐，凉菜两道热菜五道", 6, 7),
        ("六个人，两个凉菜三个热菜", 6, 5),
    ],
)
def test_counts_in_the_users_words(said, people, dishes, cook):
    reply = cook.ask(said)
    assert (f"{people} 个人的菜单" in reply.text, len(reply.dishes)) == (True, dishes)


@pytest.mark.parametrize(
    ("said", "days"),
    [
        ("排一下周一到周三", [4, 5, 6]),
        ("周五到周一", [8, 9, 10, 11]),
        ("明天和后天", [4, 5]),
        ("明后两天", [4, 5]),
        ("1月20号", [20]),
    ],
)
def test_the_dates_of_a_menu(said, days):
    assert [day.day for day in menu_dates(days_in(said), None, TODAY)] == days


def test_what_is_no_day():
    assert days_in("一周三天，做好之后天天吃，提前一天") == ()
    assert days_in("下周二") == (Day("weekday", 1, 1),)


def test_a_dish_that_is_to_be_cooked_sooner_moves_alone(cook):
    cook.ask("后天晚上做红烧肉和拍黄瓜")
    reply = cook.ask("拍黄瓜明天就做，不用等后天了")
    assert reply.text.count("挪到了") == 1 and "拍黄瓜从" in reply.text and "挪到了明天" in reply.text


def test_a_course_that_is_counted_in_is_not_turned_down(cook):
    reply = cook.ask("两荤两素，五个人吃，米饭也算上")
    assert "不要" not in reply.text and any("饭" in name for name in reply.dishes)


def test_two_foods_of_a_list_are_no_title(cook):
    cook.ask("订的菜送到了：青椒、肉丝、番茄、鸡蛋、茼蒿，入库")
    stock = cook.ask("看看库存").text
    assert all(food in stock for food in ("青椒", "肉丝", "番茄", "鸡蛋", "茼蒿"))


def test_baby_food_among_the_favourites_is_listed(cook):
    cook.ask("收藏宝宝南瓜泥")
    assert cook.ask("看看我的收藏").dishes == ("宝宝南瓜泥",)
