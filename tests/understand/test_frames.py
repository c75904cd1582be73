import pytest


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("木须肉咋整", "dish"),
        ("有没有东坡肉", "exists"),
        ("三杯鸡和辣子鸡哪个快", "compare"),
        ("推荐几道湘菜", "search"),
        ("有什么用豆腐做的菜", "search"),
        ("小苏打有什么用", "guide"),
        ("鸡胸为什么会变柴", "guide"),
        ("黄瓜太多吃不完怎么办", "search"),
        ("湘菜你这儿有多少道菜", "search"),
        ("你都记下了我们家哪些东西", "recall"),
        ("木须肉和拍黄瓜一共要买多少东西", "shopping"),
        ("全都换掉", "another_menu"),
        ("打开木须肉", "dish"),
        ("排骨焯完水了，能做哪几样", "search"),
        ("有酸一点的凉菜吗", "search"),
        ("跟土豆一起炖的", "search"),
        ("再给一套", "another_menu"),
        ("蛋", "choose"),
        ("再换一拨", "more"),
        ("勾芡是什么意思", "guide"),
        ("没有蚝油用什么代替", "substitute"),
        ("两菜一汤", "menu"),
        ("换掉第一道", "swap"),
        ("木须肉和拍黄瓜的购物清单", "shopping"),
        ("七点开饭，做木须肉和拍黄瓜", "timeline"),
        ("木须肉和鱼香肉丝有什么共同点", "common"),
        ("豆腐常和什么搭配", "pairings"),
        ("跟三杯鸡类似的菜", "similar"),
        ("八角和鲁菜有什么关系", "path"),
        ("一共收录了多少道菜", "statistics"),
        ("你记得我什么", "recall"),
        ("忘掉香菜", "forget"),
        ("下一步", "step"),
        ("小米手机怎么连蓝牙", "chat"),
        ("简历怎么做", "chat"),
    ],
)
def test_intent(read, text, intent):
    assert read(text).intent == intent


@pytest.mark.parametrize(
    ("text", "dishes"),
    [
        ("我妈念叨木须肉好久了", ["木须肉"]),
        ("木须肉木耳泡多久", ["木须肉"]),
        ("咖喱羊排怎么做", ["咖喱羊排"]),
        ("院里茄子结太多了，有啥吃法", []),
        ("我有土豆茄子青椒", []),
        ("how to make kung pao chicken", ["宫保鸡丁"]),
    ],
)
def test_what_is_a_name(read, text, dishes):
    assert list(read(text).dishes) == dishes


def test_two_questions_keep_their_own_words(read):
    first, second = read("木须肉放多少盐，木耳要泡多久").questions
    assert (first.aspects, first.foods) == (("amount",), ("盐",))
    assert (second.aspects, second.foods, second.actions) == (("duration",), ("木耳",), ("泡",))


@pytest.mark.parametrize(
    ("text", "people"),
    [("两个大人一个小孩的晚饭", 3), ("五个人吃饭，一位不吃辣，配一桌", 5), ("一家四口的菜单", 4)],
)
def test_people(read, text, people):
    assert read(text).portions.people == people


@pytest.mark.parametrize(
    ("text", "minutes"), [("六点半开饭", 1110), ("晚上七点一刻吃", 1155), ("12点开饭", 720)]
)
def test_clock(read, text, minutes):
    assert read(text).table.serve_at == minutes
