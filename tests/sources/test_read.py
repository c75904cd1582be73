import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookgraph.model.errors import CookGraphError
from cookgraph.sources.read import COOKBOOK, UPLOAD_SUFFIXES, read_path, read_upload
from tests.sources.reading import content, foods, recipes_in, refusal

TEXT = "# 蒸蛋\n\n## 用料\n\n- 鸡蛋 2 个\n- 盐 1 克\n\n## 做法\n\n1. 打散。\n2. 蒸 8 分钟。\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"])
@pytest.mark.parametrize("end", ["\r\n", "\r", " \u00a0\n"])
def test_encodings_and_line_ends(encoding, end, taxonomy):
    (recipe,) = recipes_in(TEXT.replace("\n", end).encode(encoding), taxonomy)
    assert content(recipe) == content(recipes_in(TEXT, taxonomy)[0])


def test_big5(taxonomy):
    (recipe,) = recipes_in("蒸蛋\n材料：雞蛋2個、鹽少許\n做法：打散後蒸八分鐘。".encode("big5"), taxonomy)
    assert foods(recipe) == "雞蛋=2個 鹽=少許"


def test_one_bad_file_does_not_stop_a_folder(tmp_path, taxonomy):
    (tmp_path / "早餐").mkdir()
    files = {
        "早餐/蒸蛋.MD": TEXT.encode(),
        "坏.txt": bytes(range(256)),
        "旧.doc": b"x",
        "图.jpg": b"x",
        "~$锁.xlsx": b"x",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    harvest = read_path(tmp_path, taxonomy)
    assert [(recipe.source.origin, recipe.source.location) for recipe in harvest.recipes] == [
        ("user", "早餐/蒸蛋.MD")
    ]
    assert [skip.location for skip in harvest.skipped] == ["坏.txt", "旧.doc"]
    assert sum(harvest.ignored.values()) == 1
    assert read_path(tmp_path, taxonomy) == harvest


def test_a_missing_path_and_an_empty_folder(tmp_path, taxonomy):
    with pytest.raises(CookGraphError, match="找不到"):
        read_path(tmp_path / "没有", taxonomy)
    assert "没有菜谱文件" in read_path(tmp_path, taxonomy).skipped[0].reason


def test_limits(tmp_path, taxonomy):
    with (tmp_path / "大.txt").open("wb") as file:
        file.truncate(51 * 2**20)
    assert "50 MB" in read_path(tmp_path, taxonomy).skipped[0].reason
    assert "20000 字" in refusal(TEXT + "3. 再蒸一会儿。\n" * 4000, taxonomy, "a.md")
    assert "第 1 行" in refusal("盐" * 20_001, taxonomy, "a.md")


def test_the_built_in_cookbook_is_known_by_its_place(taxonomy):
    harvest = read_path(COOKBOOK / "guides", taxonomy)
    assert {passage.source.origin for passage in harvest.passages} == {"builtin"}
    assert harvest.recipes == harvest.skipped == ()


PIECES = [
    "\n",
    "\n\n",
    "# ",
    "## ",
    "- ",
    "1. ",
    "|",
    "> ",
    "：",
    "，",
    ",",
    '"',
    "（",
    "）",
    "【",
    "】",
    " ",
    "---",
]
PIECES += ["食材", "做法", "菜名", "小贴士", "份量", "鸡蛋", "盐", "2个", "蒸 5 分钟", "两人份"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from([".md", ".csv"]))
def test_any_text_gives_recipes_or_a_cause(taxonomy, text, suffix):
    harvest = read_upload(f"a{suffix}", text.encode(), taxonomy)
    assert harvest.recipes or harvest.skipped
    assert not any("Error" in skip.reason for skip in harvest.skipped)


@given(st.binary(max_size=40), st.sampled_from(UPLOAD_SUFFIXES))
def test_any_bytes_give_a_cause(taxonomy, data, suffix):
    assert "Error" not in refusal(data, taxonomy, f"a{suffix}")


def test_recipes_in_running_prose(shared, taxonomy):
    lines = (shared / "data" / "free-text" / "recipes.jsonl").read_text("utf-8").splitlines()
    harvests = [
        read_upload(f"{one['name']}.txt", one["text"].encode(), taxonomy) for one in map(json.loads, lines)
    ]
    whole = [
        one
        for one in harvests
        if len(one.recipes) == 1 and one.recipes[0].ingredients and one.recipes[0].steps
    ]
    assert len(whole) >= 0.95 * len(lines)


def test_a_households_folder(shared, taxonomy):
    harvest = read_path(shared / "eval" / "family", taxonomy)
    assert (len(harvest.recipes), harvest.skipped) == (6, ())
    assert all(recipe.steps and all(food.amount for food in recipe.ingredients) for recipe in harvest.recipes)
