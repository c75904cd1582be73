import pytest

from cookgraph.text.resources import vocabulary


def test_two_courses_that_exclude_each_other_are_both_offered(talk):
    dishes = talk("推荐几样面条或者粥").dishes + talk("换一批").dishes
    assert any(dish.endswith("粥") for dish in dishes) and any(dish.endswith("面") for dish in dishes)


def test_a_food_with_no_recipe_gets_those_of_its_kind_and_says_so(talk):
    reply = talk("北极贝能做什么菜")
    assert reply.dishes
    assert "还没有收录用北极贝做的菜" in reply.text and "同类" in reply.text


def test_a_wild_mushroom_gets_no_other_mushroom_s_recipe(talk):
    assert not talk("鸡油菌能做什么菜").dishes


def test_each_food_at_home_gets_a_dish(talk):
    reply = talk("家里有鸡蛋、猪肉和秋葵，能做什么")
    assert all(talk.using(reply, food) for food in ("蛋", "肉", "秋葵"))


def test_home_made_dumplings_are_not_doubted_for_a_shop_s_fillings(talk):
    assert len(talk("我对虾过敏", "推荐几种饺子").dishes) >= 4


def test_a_pronoun_means_the_food_that_was_asked_about(talk):
    reply = talk("山药怎么保存", "它能做什么菜")
    assert reply.dishes and len(talk.using(reply, "山药")) == len(reply.dishes)


def test_an_acquired_taste_waits_to_be_asked_for(talk):
    chicken = talk("鸡肉能做什么下饭菜")
    assert len(chicken.dishes) == 8 and set("".join(chicken.dishes)).isdisjoint("杂胗肝")
    assert "胗" in talk("鸡胗能做什么菜").dishes[0]


def test_noodles_in_soup_and_fried_noodles_are_kinds_of_their_own(talk):
    in_soup = talk("推荐几种汤面").dishes
    assert "阳春面" in in_soup and all(dish.endswith("面") for dish in in_soup) and "炒面" not in in_soup
    assert "炒面" in talk("炒面和炒饭都行，有哪些").dishes + talk("换一批").dishes


@pytest.mark.parametrize(
    ("message", "lead", "food"),
    [
        ("鲈鱼腩能做什么菜", "鲈鱼", "鲈鱼"),
        ("刚买的嘎嘎嘟鱼能做什么菜", "认不准的不要吃", "鱼|鳝|鳅"),
        ("金针姑能做什么菜", "当作金针菇", "金针菇"),
    ],
)
def test_an_unknown_name_is_searched_as_what_it_is_near_and_says_so(talk, message, lead, food):
    reply = talk(message)
    assert lead in reply.text
    assert len(talk.using(reply, food)) > len(reply.dishes) / 2


def test_the_leaf_of_a_root_is_not_cooked_as_the_root(talk):
    assert not talk("土豆叶能做什么菜").dishes


def test_either_of_two_courses_will_do(talk):
    assert talk("来点汤或者粥").total > talk("推荐几个汤", session="other").total


def test_a_festival_finds_its_food(talk):
    assert any("汤圆" in dish for dish in talk("元宵节推荐几道").dishes)


@pytest.mark.parametrize(("message", "month"), [("谷雨吃点什么", 4), ("夏天有什么应季的蔬菜", 7)])
def test_a_solar_term_or_a_season_sets_the_month(talk, message, month):
    assert f"{month} 月应季" in talk(message).text


def test_flatbreads_are_a_course_and_snacks_are_not_dishes_made_with_sweets(talk):
    assert all(dish.endswith("饼") for dish in talk("推荐几样饼").dishes)
    assert "符合“小吃”" in talk("推荐几个零食", session="other").text


def test_a_method_and_a_food_with_no_recipe_of_that_name_list_such_dishes(talk):
    reply = talk("怎么炒茶树菇好吃")
    assert reply.kind == "answer" and talk.using(reply, "茶树菇")


def test_the_usual_dish_of_a_food_and_a_method_comes_first(talk):
    assert talk("排骨怎么红烧").dishes[0] == "红烧排骨"


def test_what_a_place_eats_leads_to_its_recipes_that_the_household_may_eat(talk):
    reply = talk("武汉有什么特色小吃")
    assert "热干面" in [choice.label for choice in reply.choices]
    assert "热干面" not in [choice.label for choice in talk("我对芝麻过敏", "武汉有什么特色小吃").choices]


def test_the_word_for_a_diet_asks_for_no_drinks(talk):
    assert "饮品" not in talk("饮食上想清淡点，推荐几个菜").text


def test_a_cooked_food_at_hand_is_used_and_not_made(talk):
    reply = talk("冰箱里还剩一碗米饭，可以做啥")
    assert "蛋炒饭" in reply.dishes
    assert "白米饭" not in reply.dishes


def test_whoever_has_flour_does_not_lack_the_usual_kind(talk):
    reply = talk("家里有面粉、鸡蛋和小葱，做点什么")
    assert "鸡蛋饼" in reply.text.partition("再买几样")[0]
    assert "还缺中筋面粉" not in reply.text


def test_what_will_do_for_a_food_is_a_kind_of_it(taxonomy):
    for food, kinds in vocabulary("dish_words")["will_do_for"].items():
        assert [kind for kind in kinds.split() if not taxonomy.is_a(kind, food)] == []


def test_leftovers_are_not_heard_as_lettuce(talk):
    assert "生菜" not in talk("剩菜可以做点什么").text


def test_what_a_list_does_not_keep_to_is_said_above_it(talk):
    assert talk("推荐几个适合野餐时摆拍的菜").text.startswith("没考虑：")


def test_a_food_made_without_another_is_asked_for(talk):
    reply = talk("推荐几个不用姜的青菜")
    assert reply.dishes
    assert "不吃姜 筛选" in reply.text
    assert "不要蔬菜" not in reply.text


def test_a_wish_that_holds_a_negation_is_not_turned_down(talk):
    assert talk("今天不能开火").text.startswith("符合“凉菜”")


def test_two_kinds_of_dish_are_a_choice(talk):
    dishes = talk("推荐几个包子、馄饨").dishes
    assert any("馄饨" in dish for dish in dishes) and any("包" in dish for dish in dishes)
