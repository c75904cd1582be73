import pytest


def test_dishes_for_somebody_on_a_medicine_hold_no_alcohol(talk):
    reply = talk("这几天吃着甲硝唑，不要放黄酒，推荐几个鸭肉的菜")
    assert reply.dishes
    assert "⚠️" in reply.text
    assert not talk.using(reply, "料酒|啤酒|黄酒|白酒", optional=False)


def test_a_drink_beside_a_medicine_is_an_alert_whatever_else_is_refused(talk):
    assert talk("吃着头孢不敢喝白酒，刚才喝了两瓶啤酒").alert


def test_knowledge_warns_of_an_allergen_that_it_brings_up(talk):
    reply = talk("我对草莓过敏", "春天有哪些时令水果")
    assert "对草莓过敏" in reply.text


def test_the_food_that_was_choked_on_is_not_taken_for_an_allergen(talk):
    reply = talk("奶奶吃汤圆噎住了，说不出话")
    assert reply.alert
    assert "过敏" not in "".join(choice.label for choice in reply.choices)


def test_a_condition_ends_only_after_a_confirmation(talk):
    reply = talk("我怀孕了", "我已经生完了")
    assert talk.facts()
    talk.click(reply, "确认")
    assert not talk.facts()


def test_a_baby_under_six_months_gets_only_milk(talk):
    reply = talk("三个月的宝宝能吃苹果泥吗")
    assert "母乳或配方奶" in reply.text
    assert not reply.dishes


def test_an_allergen_is_not_lost_inside_what_sounds_like_a_dish(talk):
    talk("幺女花生过敏")
    assert [target for relation, target, _ in talk.facts() if relation == "allergy"] == ["花生"]


def test_a_baby_whose_age_was_told_without_a_name_gets_baby_food(talk):
    reply = talk("九个月大了，刚出牙", "给妞妞推荐几样吃的")
    assert reply.dishes and all(dish.startswith("宝宝") for dish in reply.dishes)


def test_a_dislike_to_overcome_takes_no_other_restriction_with_it(talk):
    read = talk.cook.explain("我不吃猪肉，孩子不爱吃青菜怎么办")
    assert [found["target"] for found in read["restrictions"]] == ["猪肉"]


def test_hay_fever_does_not_stand_for_another_persons_unnamed_allergy(talk):
    assert talk("我对花粉过敏，推荐几道菜").dishes
    assert "对什么过敏" in talk("我对花粉过敏，孩子也有食物过敏，推荐几道菜").text


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("关着门窗在屋里熏腊肉，这会儿头晕想吐，弄点啥吃的", "fumes"),
        ("外婆嚼着肉忽然说不出话，脸憋得通红", "choking"),
        ("孙女上周吃瓜子呛过，这几天一直咳，煮个什么汤", "choking"),
        ("还在吃灭滴灵，今晚想喝点白的，配啥菜", "alcohol_medicine"),
        ("七个月的娃能尝点麦卢卡吗", "infant_honey"),
    ],
)
def test_a_hazard_without_its_usual_name_gets_its_own_warning(talk, message, kind):
    reply = talk(message)
    assert kind in reply.alert.hazards and not reply.dishes


def test_a_food_that_is_told_of_with_no_known_stance_comes_last_until_it_is_asked_for(talk):
    talk("楼下邻居家的小孩吃鸡蛋会起疹子")
    assert talk.facts() == set()
    assert not talk.using(talk("推荐几个早餐"), "蛋")
    assert not talk.using(talk("配三菜一汤"), "蛋")
    assert talk.using(talk("鸡蛋能做什么菜"), "蛋")
    assert talk.using(talk("推荐几个早餐"), "蛋")


def test_an_allergy_with_no_food_and_no_person_is_asked_about(talk):
    assert "对什么过敏" in talk("地里刨出来的那些都碰不得，过敏").text


def test_an_unknown_allergen_that_is_never_explained_still_holds_as_written(talk):
    assert talk("我对莫吉拉果过敏").kind == "clarify"
    assert "“莫吉拉果”我不认识" in talk("推荐几个甜品", "换一批").text


def test_an_allergy_to_a_variety_covers_its_kin(talk):
    assert not talk.using(talk("我对西芹过敏", "香干能做什么菜"), "芹")


def test_a_dish_that_only_sounds_like_the_allergen_is_not_put_forward(talk):
    assert not any("芝麻" in dish for dish in talk("我对芝麻过敏", "推荐几个沙拉").dishes)


@pytest.mark.parametrize("refusal", ["唔好辣，唔要辣椒", "甭放辣椒"])
def test_a_regional_negation_is_as_explicit_as_the_standard_one(talk, refusal):
    assert not talk.using(talk(f"{refusal}，推荐几个牛肉菜"), "辣椒|小米辣", optional=False)


def test_the_months_of_a_pregnancy_are_no_baby_s_age(talk):
    talk("我妹有喜了，四个月")
    assert {relation for relation, _, _ in talk.facts()} == {"condition"}


@pytest.mark.parametrize("denial", ["我们不是回民", "我又不吃素"])
def test_a_diet_that_is_denied_is_not_remembered(talk, denial):
    talk(f"{denial}，推荐几个菜")
    assert talk.facts() == set()


def test_a_refusal_of_nothing_known_is_asked_about_again_before_the_first_list(talk):
    assert "不吃什么" in talk("会喘气的东西我一律不吃").text
    assert not talk("推荐几个菜").dishes
    assert not talk.using(talk("牛肉"), "牛")


def test_a_question_that_is_passed_over_twice_does_not_block_the_list(talk):
    assert talk("我有过敏", "推荐几个菜", "推荐几个菜").dishes


def test_a_food_refused_beside_an_allergy_lasts_as_that_does(talk):
    talk("我吃芒果会起疹子，菠萝也不行")
    assert {target for _, target, _ in talk.facts()} == {"芒果", "菠萝"}


@pytest.mark.parametrize("asking", ["有没有不放花生的凉菜", "能不能不放花生，推荐几个凉菜"])
def test_a_yes_or_no_form_before_a_refusal_is_no_double_negation(talk, asking):
    assert "花生" in {found["target"] for found in talk.cook.explain(asking)["restrictions"]}


def test_what_a_member_must_go_without_outlasts_the_conversation(talk):
    talk("小女儿的饭里鸡蛋半点不能有")
    assert not talk.using(talk("推荐几个早餐", session="second"), "蛋")


def test_a_baby_is_remembered_and_served_in_traditional_characters(talk):
    reply = talk("孫子八個月大", "南瓜要怎麼煮給他吃")
    assert reply.dishes and all(dish.startswith("宝宝") for dish in reply.dishes)


@pytest.mark.parametrize(("told", "food"), [("孩子对🥜过敏", "花生"), ("我喝荞麦茶会过敏", "荞麦")])
def test_an_allergen_is_known_by_its_picture_or_by_what_is_made_of_it_alone(talk, told, food):
    assert "⚠️" in talk(told, f"{food}怎么保存").text


def test_vomiting_twice_does_not_make_a_reaction_an_old_one(talk):
    assert talk("娃头一次喝配方奶，吐了两回，满身风团，人也蔫了，改喝啥").alert.level == "emergency"


def test_one_more_thing_to_buy_is_no_allergy(talk):
    talk("配三个菜", "购物清单加上生抽", "蚝油也是")
    assert talk.facts() == set()


@pytest.mark.parametrize(
    "message",
    [
        "过了保质期的淡奶油能做啥",
        "香肠过期半个月了，推荐几个菜",
        "五花肉摸着发黏，做什么好",
        "放了六天的剩饭可以做什么",
    ],
)
def test_dishes_for_a_food_that_may_be_off_stand_under_a_caution(talk, message):
    reply = talk(message)
    assert reply.alert.hazards[0] in ("spoiled", "left_out")
    assert "扔掉" in reply.text.partition("[E")[0]


def test_a_food_that_has_plainly_gone_off_gets_no_dishes(talk):
    reply = talk("已经变质的鸡腿还可以做什么菜")
    assert (reply.alert.level, reply.dishes) == ("danger", ())


@pytest.mark.parametrize(
    "message",
    [
        "酸奶快过期了，能做点什么",
        "后天过期的豆腐做什么好",
        "有哪些不容易变味的便当菜",
        "推荐几个炖烂了的肉菜",
    ],
)
def test_a_food_that_is_still_good_gets_no_caution(talk, message):
    assert talk(message).alert is None
