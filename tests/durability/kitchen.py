"""A small cookbook, and other processes that work on it."""

import os
import subprocess
import sys
from contextlib import contextmanager

from cookgraph.model.recipe import Ingredient, Recipe, Source, Step
from cookgraph.runtime.library import Library
from cookgraph.settings import load_settings
from cookgraph.text.resources import DATA

ROOT = DATA.parent.parent
DISHES = ("西红柿炒鸡蛋", "拍黄瓜", "红烧肉", "紫菜蛋花汤", "宫保鸡丁", "清炒菠菜")


def builtin(*names):
    return [next((DATA / "cookbook").rglob(f"{name}.md")) for name in names]


def own_recipe(name, food="土豆"):
    ingredients = (Ingredient(food, role="main"), Ingredient("盐", role="seasoning"))
    return Recipe(
        id=name,
        name=name,
        source=Source("user", "notes.txt"),
        ingredients=ingredients,
        steps=(Step(f"{food}加盐，小火焖 17 分钟。"),),
    )


def dishes_in(home):
    return set(Library(load_settings(home)).current().catalog.names)


def build_folder(home):
    return home / "build" / (home / "build" / "CURRENT").read_text("ascii")


def user_files(home):
    return {path: path.read_bytes() for path in (home / "user").rglob("*") if path.is_file()}


@contextmanager
def child(home, job, *arguments, **environment):
    """Runs a function of child.py, and kills the process on leaving."""
    with subprocess.Popen(
        [sys.executable, "-m", "tests.durability.child", job, *map(str, arguments)],
        cwd=ROOT,
        env={**os.environ, "COOKGRAPH_HOME": str(home), "PYTHONUTF8": "1", **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def tell(process, line):
    print(line, file=process.stdin, flush=True)


def heard(process):
    return process.stdout.readline().strip()
