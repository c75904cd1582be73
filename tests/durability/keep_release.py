"""Run once for each release, and whenever what is stored changes. Never change a kept file.

Usage: python -m tests.durability.keep_release [NAME]
"""

import os
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from cookgraph import CookGraph
from cookgraph.runtime.building import build
from cookgraph.runtime.changing import add_recipes
from cookgraph.settings import load_settings
from tests.durability.kitchen import DISHES, build_folder, builtin, own_recipe

RELEASES = Path(__file__).with_name("releases")
CONVERSATIONS = {
    "memory": ["我对花生过敏", "妈妈不吃香菜"],
    "dish": ["红烧肉怎么做"],
    "list": ["鸡蛋能做什么菜"],
    "dinner": ["安排三个人的晚餐，两菜一汤"],
}
# Kept since 0.1.0-2, each under a user of their own.
HOUSEHOLD = {
    "conditions": ["我爸有痛风", "我老婆怀孕了", "我女儿三岁"],
    "guest": ["今晚有客人来，他不吃菠菜"],
    "unclear": ["我过敏"],
    "missing": ["红烧鸵鸟怎么做"],
}
PLAN = {"plan": ["安排三个人的晚餐，两菜一汤", "购物清单加上一瓶牛奶", "红烧肉怎么做", "收藏这道菜"]}


def keep(folder, archive):
    for name in [name for name in os.environ if name.startswith(("COOKGRAPH_", "LLM_"))]:
        del os.environ[name]
    os.environ.update(
        COOKGRAPH_CONFIG_DIR=str(folder / "config"),
        COOKGRAPH_ENV_FILE=str(folder / ".env"),
        COOKGRAPH_EMBEDDING__MODEL="none",
        COOKGRAPH_OFFLINE="1",
    )
    settings = load_settings(folder / "home")
    build(settings, builtin(*DISHES, "焯水"))
    replaced = build_folder(settings.home)
    add_recipes(settings, [own_recipe("爷爷焖南瓜", "南瓜")])
    shutil.rmtree(replaced)
    with CookGraph.open(settings.home) as cook:
        for user, conversations in {"u1": CONVERSATIONS, "u3": HOUSEHOLD, "u4": PLAN}.items():
            for session, texts in conversations.items():
                for text in texts:
                    print(f">> {text}\n{cook.ask(text, session, user).text}\n")
    print(shutil.make_archive(str(archive.with_suffix("")), "zip", settings.home))


if __name__ == "__main__":
    archive = RELEASES / f"{sys.argv[1] if sys.argv[1:] else version('cookgraph')}.zip"
    if archive.exists():
        sys.exit(f"{archive} is kept already. Give another name.")
    with tempfile.TemporaryDirectory() as temporary:
        keep(Path(temporary), archive)
