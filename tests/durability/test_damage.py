import json
import sys

import pytest

from cookgraph import CookGraph, CookGraphError
from cookgraph.graph.storage import FORMAT, pending_file
from cookgraph.runtime.building import build
from cookgraph.runtime.changing import remove_recipe
from cookgraph.settings import load_settings
from tests.durability.kitchen import DISHES, build_folder, builtin, child, dishes_in, user_files


def refusal(home):
    """What opening the home says. It must leave the user's files as they are."""
    before = user_files(home)
    with pytest.raises(CookGraphError) as raised:
        CookGraph.open(home)
    assert user_files(home) == before
    return str(raised.value)


def refused_change(home):
    """Two files are read only when the build is changed."""
    before = user_files(home)
    with pytest.raises(CookGraphError) as raised:
        remove_recipe(load_settings(home), "爷爷焖南瓜")
    assert user_files(home) == before
    pending_file(home).unlink()
    return str(raised.value)


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
def test_a_full_disk_is_explained_and_changes_nothing(home):
    current = build_folder(home)
    with child(home, "on_a_full_disk") as process:
        *changes, turn = process.stdout.read().splitlines()
    assert len(changes) == 3
    assert all("磁盘空间" in message and "上一次的构建仍然可用" in message for message in changes)
    assert "磁盘" in turn
    assert build_folder(home) == current
    assert not list(home.rglob("*.partial"))
    assert dishes_in(home) == {*DISHES, "爷爷焖南瓜"}
    with CookGraph.open(home) as cook:
        assert cook.ask("需要哪些食材", "s1", "u1").dishes == ("红烧肉",)
    assert remove_recipe(load_settings(home), "爷爷焖南瓜")
    assert "爷爷焖南瓜" not in dishes_in(home)


@pytest.mark.parametrize("damage", [flipped, lambda data: data[:-1], None], ids=["bit", "cut", "lost"])
def test_damage_to_any_file_of_a_build_is_named(home, monkeypatch, damage):
    monkeypatch.setenv("COOKGRAPH_EMBEDDING__MODEL", "unused")  # so that the themes are read too
    paths = [path for path in build_folder(home).iterdir() if path.name != "manifest.json"]
    assert len(paths) > 5
    for path in paths:
        data = path.read_bytes()
        path.write_bytes(damage(data or b"\n\n")) if damage else path.unlink()
        message = refused_change(home) if path.name in ("leading.json", "name_rows.json") else refusal(home)
        assert str(path) in message
        assert "cookgraph build" in message
        path.write_bytes(data)


@pytest.mark.parametrize("name", ["manifest.json", "../CURRENT"])
@pytest.mark.parametrize("content", [b"", b"\0" * 24, b"\xff\xfe", b'{"format": 1}', b"[]"])
def test_a_damaged_manifest_or_pointer_is_explained(home, name, content):
    (build_folder(home) / name).write_bytes(content)
    assert "已损坏" in refusal(home)


@pytest.mark.parametrize("name", ["manifest.json", "../CURRENT", "recipes.jsonl"])
def test_the_advised_rebuild_repairs_it_and_keeps_the_users_data(home, name):
    before = user_files(home)
    (build_folder(home) / name).write_bytes(b"\xff")
    build(load_settings(home), builtin(*DISHES))
    assert user_files(home) == before
    with CookGraph.open(home) as cook:
        assert cook.ask("需要哪些食材", "s1", "u1").dishes == ("红烧肉",)


def test_a_lost_build_comes_back_with_the_added_recipes(home, few_builtins):
    (home / "build" / "CURRENT").unlink()
    assert {"爷爷焖南瓜", "油条"} <= dishes_in(home)


def test_a_newer_format_is_left_alone_whatever_its_manifest_holds(home):
    manifest = build_folder(home) / "manifest.json"
    manifest.write_text(json.dumps({"format": FORMAT + 1, "parts": []}), "utf-8")
    assert "请升级" in refusal(home)
    assert json.loads((build_folder(home) / "manifest.json").read_bytes())["format"] == FORMAT + 1


def test_a_damaged_database_is_explained_and_not_replaced(home):
    database = home / "user" / "cookgraph.db"
    database.write_bytes(b"\0" * 100 + database.read_bytes()[100:])
    message = refusal(home)
    assert str(database) in message
    assert "损坏" in message
