import errno
import os
import stat

import pytest

from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Ingredient, Recipe, Source
from cookgraph.sources.own_recipes import OwnRecipes


def recipe(name, food="鸡蛋", location="a.md"):
    return Recipe(location, name, Source("user", location), (Ingredient(food),))


def test_saving_a_name_again_replaces_it(tmp_path):
    own = OwnRecipes(tmp_path / "菜谱")
    assert own.all().recipes == ()
    (first,) = own.save([recipe("蒸鸡蛋")])
    (second,) = own.save([recipe("蒸雞蛋", "鸭蛋", "b.md")])
    assert OwnRecipes(tmp_path / "菜谱").all().recipes == (second,)
    assert first.id == second.id


def test_removing(tmp_path):
    own = OwnRecipes(tmp_path)
    own.save([recipe("蒸蛋"), recipe("炒蛋")])
    assert (own.remove("蒸蛋"), own.remove("蒸蛋")) == (True, False)
    assert [kept.name for kept in own.all().recipes] == ["炒蛋"]


def test_any_name_gets_a_file_of_its_own_inside_the_folder(tmp_path):
    names = ["../蛋", "蛋", "CON", 'a:b*?"<>|', "蛋" * 300, "蛋" * 301, "..."]
    own = OwnRecipes(tmp_path / "own")
    own.save(map(recipe, names))
    assert sorted(kept.name for kept in own.all().recipes) == sorted(names)
    assert len(list(tmp_path.rglob("*"))) == len(list(tmp_path.glob("own/*.json"))) + 1


@pytest.mark.parametrize(
    "damage", [lambda data: data[:20], lambda data: data.replace(b'"version":1', b'"version":2')]
)
def test_a_damaged_file_is_reported_and_left_alone(damage, tmp_path):
    own = OwnRecipes(tmp_path)
    own.save([recipe("蒸蛋")])
    (path,) = tmp_path.iterdir()
    path.write_bytes(damaged := damage(path.read_bytes()))
    own.save([recipe("炒蛋")])
    for change in (lambda: own.save([recipe("煎蛋"), recipe("蒸蛋")]), lambda: own.remove("蒸蛋")):
        with pytest.raises(CookGraphError, match="已损坏"):
            change()
    assert path.read_bytes() == damaged
    assert [kept.name for kept in own.all().recipes] == ["炒蛋"]
    assert [skip.location for skip in own.all().skipped] == [path.name]


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CookGraphError, match="存不了"):
        OwnRecipes(tmp_path / "file").save([recipe("蒸蛋")])


def test_a_recipe_is_saved_on_a_file_system_that_cannot_sync_a_folder(tmp_path, monkeypatch):
    def sync(handle):
        if stat.S_ISDIR(os.fstat(handle).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", sync)
    own = OwnRecipes(tmp_path)
    assert own.save([recipe("蒸蛋")]) == own.all().recipes
    assert own.remove("蒸蛋")
