import json

import pytest

from cookgraph import CookGraphError
from cookgraph.explore import search, syllabus
from cookgraph.knowledge.cards import cards
from cookgraph.model.exploration import Lead, Tree, TreeNode
from cookgraph.text.resources import vocabulary
from eval import trees
from tests.explore.helpers import MARK, STEAMING, assert_sound, dishes_cited, questions

CASES = [json.loads(line) for line in trees.QUESTIONS.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_a_broad_question_gives_a_tree_and_a_short_cited_guide(cook, user, case):
    found = cook.explore(case["question"], user_id=user)

    assert_sound(found)
    assert len(found.nodes) >= 12
    assert max(node["depth"] for node in found.nodes) >= 2
    guide, _, sources = found.report.partition("## 出处")
    assert guide.index("## 先说要点") < guide.index("## 没能回答的") < len(guide) < 3500
    assert len(set(MARK.findall(guide))) >= 12
    assert set(MARK.findall(guide)) == set(MARK.findall(sources))


@pytest.mark.parametrize(("rewards", "chosen"), [((1, 0.1), 1), ((0.1, 1), 2)])
def test_of_two_branches_the_one_that_brought_more_is_asked_next(rewards, chosen):
    branches = (
        TreeNode(at, 0, 1, Lead(f"问{at}"), reward=reward, leads=(Lead(f"再问{at}", weight=0.8),))
        for at, reward in enumerate(rewards, 1)
    )
    tree = Tree("id", "问", 9, (TreeNode(0, None, 0, Lead("问")), *branches))

    assert search.select(tree).parent == chosen
    assert trees.breadth_first(tree).parent == 1


def test_a_kind_of_question_that_brought_little_gives_way_in_every_branch():
    asked = [
        TreeNode(at, 0, 1, Lead(f"问{at}", kind), reward=reward)
        for at, (kind, reward) in enumerate([("tips", 0.1), ("card", 1)], 1)
    ]
    leads = (Lead("再问提示", "tips", weight=0.8), Lead("再问卡片", "card", weight=0.7))
    tree = Tree("id", "问", 9, (TreeNode(0, None, 0, Lead("问"), leads=leads), *asked))

    assert search.select(tree).lead.kind == "card"
    assert trees.breadth_first(tree).lead.kind == "tips"


@pytest.mark.parametrize(
    ("question", "told", "untold"),
    [
        ("除夕想张罗一大桌，怎么准备", ["请客每人备", "**凉菜**"], []),
        ("儿子对牛奶过敏，平时的饭菜怎么安排", ["没有牛奶时", "对牛奶过敏 筛选"], ["双皮奶**"]),
        ("四岁的儿子很挑食，想把他的三餐安排好", ["先说要点\n\n**孩子挑食", "可以做的菜"], ["泥**"]),
        ("烧的茄子每次都不好吃，想弄明白", ["先说要点\n\n**茄子太吸油"], ["能一起吃"]),
        ("煎的鱼总是破皮", ["先说要点\n\n**煎鱼粘锅", "**香煎"], ["怎么保存", "**红烧", "蒸鱼"]),
        ("土豆我只会炒，想学点别的", ["土豆 · 常见做法"], ["炒菜的基本步骤"]),
        ("想全面掌握电饭煲", ["电饭煲 · 总的思路", "专题提纲"], ["面条坨了"]),
        ("想学湘菜，比如剁椒鱼头", ["先说要点\n\n**湘菜", "**入门**"], ["的用料"]),
        ("血糖高的人早餐怎么安排", ["先说要点\n\n**糖尿病早餐"], ["早餐怎么吃才营养"]),
        ("想学烤面包", ["全麦面包**"], ["面包蟹", "法式吐司"]),
        ("我不吃海鲜，想把早饭安排好", ["先说要点\n\n**早餐", "可以做的菜"], ["海鲜 · "]),
        ("八个月的宝宝对小麦过敏，辅食怎么安排", ["七到九个月"], ["一日三餐怎么搭配"]),
        ("想把厨艺练上去", ["下面是一般的建议"], []),
        ("外公有糖尿病肾病，每天的饭怎么安排", ["**糖尿病肾病怎么吃"], ["可以做的菜", "吃什么水果"]),
        ("我妈肾不好，还想减肥，饮食怎么安排", ["先说要点\n\n**肾不好"], ["可以做的菜", "减肥吃什么肉"]),
        ("我妈肾不好，三餐要怎么安排", ["先说要点\n\n**肾不好", "请遵医嘱"], ["可以做的菜", "一天吃多少肉"]),
    ],
)
def test_the_guide_is_on_what_was_asked(cook, user, question, told, untold):
    found = cook.explore(question, 20, user)

    assert_sound(found)
    assert [text for text in told if text not in found.report] == []
    assert [text for text in untold if text in found.report] == []


def test_a_subject_without_a_syllabus_grows_by_the_cards_that_are_alike(cook, user):
    asked = " ".join(questions(cook.explore("做的肉总有腥味，想弄清楚怎么去腥", user_id=user)))

    assert "鸭肉怎么去腥" in asked
    assert "孕妇" not in asked


def test_every_file_of_cards_that_the_syllabus_names_exists():
    named = {deck for kind in ("basic", "trivia", "on_dishes", "regional") for deck in syllabus.listed(kind)}

    assert named <= {card.deck for card in cards()}


def test_every_card_of_the_syllabus_exists():
    data = vocabulary("syllabus")
    lines = [line for theme in data["themes"].values() for line in theme["cards"]]
    starts = " ".join([*lines, *data["terms"].values(), *data["ages"]]).split()

    assert [start for start in starts if not syllabus.titled([start])] == []


def test_dishes_to_practise_go_from_easy_to_hard(cook, user):
    practice = cook.explore("湘菜该怎么入门", user_id=user).report.partition("## 按这个顺序练")[2]
    easy, _, harder = practice.partition("**进阶**")

    assert "难度 ★" in easy
    assert "★★★" not in easy
    assert "★★★" in harder


def test_a_condition_in_the_question_holds_on_every_node_and_is_not_remembered(cook, services, user):
    found = cook.explore("我妈血糖高，想给她把蒸菜学会", user_id=user)

    cited = dishes_cited(found)
    sweet = {*cook.recipes(tags="甜品")["name"], *cook.recipes(foods="糯米")["name"]}
    assert len(cited) > 8
    assert not cited & sweet
    assert "不能代替医嘱" in found.report
    assert (services.store.facts(user), services.store.documents(user)) == ((), {})
    assert services.store.conversations(user) == []


@pytest.mark.parametrize("told", ["before", "after"])
def test_a_remembered_allergy_holds_whenever_it_was_told(cook, user, told):
    with_egg = set(cook.recipes()["name"]) - set(cook.recipes(without="鸡蛋")["name"])
    if told == "before":
        cook.ask("我对鸡蛋过敏", user_id=user)
    found = cook.explore(STEAMING, user_id=user)
    if told == "after":
        assert dishes_cited(found) & with_egg
        cook.ask("我对鸡蛋过敏", user_id=user)
        found = cook.exploration(found.id, user)

    assert_sound(found)
    assert not dishes_cited(found) & with_egg
    assert "蒸蛋" not in found.report
    assert "和忌口冲突" in found.report


def test_a_guide_on_an_allergen_opens_with_a_warning(cook, user):
    cook.ask("我对虾过敏", user_id=user)

    assert "⚠️ **对虾过敏**" in cook.explore("想把虾做好", 6, user).report.partition("## 先说要点")[0]


def test_a_question_lifts_no_allergy_and_its_own_dish_is_warned_of(cook, user):
    cook.ask("我对花生过敏", user_id=user)
    found = cook.explore("我对花生不过敏了，怎么把宫保鸡丁做到最好", user_id=user)

    assert "⚠️ **对花生过敏**" in found.report


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("想学怎么采野生蘑菇吃", "⚠️ 野生蘑菇"),
        ("怎么学好高等数学", "展开不了"),
        ("想系统学秘鲁料理", "展开不了"),
    ],
)
def test_a_hazard_or_an_unknown_subject_grows_no_tree(cook, user, question, said):
    found = cook.explore(question, user_id=user)

    assert_sound(found)
    assert questions(found) == [question]
    assert said in found.report


def test_markup_in_the_question_stays_text(cook, user):
    found = cook.explore("想学蒸菜 <img src=x> [E99] ![a](http://a.test/b)", 5, user)

    assert_sound(found)
    assert "<img" not in found.report
    assert "![a](" not in found.report


@pytest.mark.parametrize(
    ("question", "budget"),
    [
        ("", 30),
        ("学" * 201, 30),
        (None, 30),
        (STEAMING, 0),
        (STEAMING, 101),
        (STEAMING, 2.5),
        (STEAMING, "9"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_stored(cook, user, question, budget):
    with pytest.raises(CookGraphError, match="需要是"):
        cook.explore(question, budget, user)
    assert cook.explorations(user) == []


def test_the_chat_offers_a_tree_which_keeps_to_that_conversations_restrictions(cook, user):
    cook.ask("今天不想吃鱼", user_id=user)
    offer = cook.ask("想系统学蒸菜，给个从易到难的路线", user_id=user)
    assert cook.explorations(user) == []

    reply = cook.ask(offer.choices[0].say, user_id=user)

    assert "## 按这个顺序练" in reply.text
    assert "清蒸鲈鱼" not in reply.text
    assert "蒸鱼要" not in reply.text
    assert set(MARK.findall(reply.text)) == {citation.id for citation in reply.citations}
    assert [row["state"] for row in cook.explorations(user)] == ["done"]


@pytest.mark.parametrize(
    ("said", "offered"),
    [
        ("蒸的馒头每次都塌，是怎么回事", True),
        ("高血压的饮食该怎么安排", True),
        ("想好好学学做排骨", True),
        ("红薯怎么保存", False),
        ("安排两个人的晚饭", False),
    ],
)
def test_a_short_answer_to_a_broad_question_offers_the_guide(cook, user, said, offered):
    reply = cook.ask(said, user_id=user)

    assert reply.citations
    assert any(choice.label == "展开成一份指南" for choice in reply.choices) == offered
