import json
import signal
import sys
from contextlib import closing

import pytest

from cookgraph import CookGraph
from cookgraph.runtime.building import own_recipes
from cookgraph.settings import load_settings
from cookgraph.store.store import Store
from tests.durability.child import CHANGES
from tests.durability.kitchen import DISHES, child, dishes_in, heard, tell

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL and fork")

BEFORE = {*DISHES, "爷爷焖南瓜"}
AFTER = {"build": {"拍黄瓜", "白粥"}, "add": {*BEFORE, "外婆焖土豆"}, "remove": set(DISHES)}
FOODS = ("鸡蛋", "芒果", "牛奶", "芝麻", "核桃", "猕猴桃", "菠萝", "螃蟹")


def stored(home):
    with closing(Store.open(load_settings(home))) as store:
        store.check()
        return store.turns("u1", "s1")[2:], {fact.target for fact in store.facts("u1")}


def test_acknowledged_turns_and_their_memory_outlive_a_kill(home):
    said = [text for food in FOODS * 20 for text in (f"我对{food}过敏", "拍黄瓜怎么做")]
    with child(home, "converse") as process:
        tell(process, "\n".join(said))
        acknowledged = [json.loads(heard(process))["text"] for _ in range(6)]
        process.kill()
        acknowledged += [json.loads(line)["text"] for line in process.stdout if line.endswith("\n")]
    turns, allergies = stored(home)
    assert len(turns) < len(said)
    assert [turn.reply.text for turn in turns[: len(acknowledged)]] == acknowledged
    assert [turn.said for turn in turns] == said[: len(turns)]
    assert len(allergies) == 1 + len({turn.said for turn in turns[::2]})
    assert allergies >= {"花生", *FOODS[:3]}


def test_a_turn_killed_before_its_commit_leaves_nothing_half_done(home):
    with child(home, "die_before_commit", "我对虾过敏，拍黄瓜怎么做") as process:
        assert process.wait() == -signal.SIGKILL
    assert stored(home) == ([], {"花生"})
    with CookGraph.open(home) as cook:
        assert cook.ask("需要哪些食材", "s1", "u1").dishes == ("红烧肉",)


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_killed_at_any_step_leaves_a_whole_build_and_can_be_repeated(home, tmp_path, change):
    with child(home, "die_at_every_step", change, tmp_path / "copies") as process:
        deaths = int(heard(process))
    copies = [tmp_path / "copies" / str(step) for step in range(deaths)]
    outcomes = [dishes_in(copy) for copy in copies]
    assert (outcomes[0], outcomes[-1]) == (BEFORE, AFTER[change])
    assert all(outcome in (BEFORE, AFTER[change]) for outcome in outcomes)
    for copy in copies:
        settings = load_settings(copy)
        with CookGraph.open(copy) as cook:
            assert cook.ask("拍黄瓜怎么做", "s1", "u1").dishes == ("拍黄瓜",)
            assert "花生" in cook.ask("你记得我什么", "s2", "u1").text
        CHANGES[change](settings)
        assert dishes_in(copy) == AFTER[change]
        kept = {recipe.name for recipe in own_recipes(settings).all().recipes}
        assert ("爷爷焖南瓜" in kept) == (change != "remove")
        assert sum(path.is_dir() for path in (copy / "build").iterdir()) == 2
