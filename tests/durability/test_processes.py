import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from cookgraph import CookGraph
from cookgraph.graph.storage import build_lock, publish
from cookgraph.runtime.building import build, ensure_built, own_recipes
from cookgraph.runtime.changing import add_recipes
from cookgraph.runtime.edition import rules_hash
from cookgraph.settings import load_settings
from tests.durability.kitchen import DISHES, build_folder, builtin, child, dishes_in, heard, own_recipe, tell

FIRST, SECOND = ("大姨焖土豆", "二姨焖土豆", "三姨焖土豆"), ("大舅焖土豆", "二舅焖土豆", "三舅焖土豆")


def test_two_processes_add_recipes_at_once_while_a_third_answers(home):
    with (
        child(home, "add_on_signal", *FIRST) as first,
        child(home, "add_on_signal", *SECOND) as second,
        CookGraph.open(home) as cook,
    ):
        assert heard(first) == heard(second) == "ready"
        tell(first, "go")
        tell(second, "go")
        while first.poll() is None or second.poll() is None:
            assert cook.ask("拍黄瓜怎么做").dishes == ("拍黄瓜",)
            time.sleep(0.05)
        assert first.returncode == second.returncode == 0
        for name in (*FIRST, *SECOND):
            assert cook.ask(f"{name}怎么做").dishes == (name,)
    assert len(own_recipes(load_settings(home)).all().recipes) == 7


def test_threads_add_recipes_at_once(home):
    settings = load_settings(home)
    with ThreadPoolExecutor(len(FIRST)) as pool:
        list(pool.map(lambda name: add_recipes(settings, [own_recipe(name)]), FIRST))
    assert dishes_in(home) == {*DISHES, "爷爷焖南瓜", *FIRST}


def test_a_first_start_does_not_replace_the_build_that_it_waited_for(home, tmp_path):
    settings = load_settings(tmp_path / "new")
    files = {path.name: path.read_bytes() for path in build_folder(home).iterdir()}
    starting = threading.Thread(target=ensure_built, args=[settings])
    with build_lock(settings.home):
        starting.start()
        starting.join(0.3)
        publish(settings.home, files, rules_hash(settings))
    starting.join()
    assert dishes_in(settings.home) == dishes_in(home)


def test_one_conversation_continues_across_two_processes_on_postgresql(home, tmp_path, empty_postgres_url):
    """Each has a home of its own, built apart, as on two machines."""

    def ask(process, text):
        tell(process, text)
        return json.loads(heard(process))

    other, shared = tmp_path / "other", {"COOKGRAPH_DATABASE__URL": empty_postgres_url}
    build(load_settings(other), builtin(*reversed(DISHES)))
    add_recipes(load_settings(other), [own_recipe("爷爷焖南瓜", "南瓜")])
    with child(home, "converse", **shared) as first, child(other, "converse", **shared) as second:
        listed = ask(first, "鸡蛋能做什么菜")["dishes"]
        assert ask(second, "第二个怎么做")["dishes"] == [listed[1]]
        assert ask(first, "需要哪些食材")["dishes"] == [listed[1]]
        assert ask(second, "黄瓜能做什么菜")["dishes"][0] == "拍黄瓜"
        ask(first, "我对黄瓜过敏")
        menu = ask(first, "安排三个人的晚餐，两菜一汤")["dishes"]
        first.kill()
        assert len(menu) == 3
        assert ask(second, "购物清单")["dishes"] == menu
        assert "拍黄瓜" not in ask(second, "有什么凉菜")["dishes"]
        assert "黄瓜" in ask(second, "你记得我什么")["text"]
    assert not (other / "user" / "cookgraph.db").exists()
