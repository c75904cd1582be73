"""Run once for each release: python -m tests.durability.keep_release. Never change a kept file."""

import os
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from cookgraph import CookGraph
from cookgraph.runtime.building import add_recipes, build
from cookgraph.settings import load_settings
from tests.durability.kitchen import DISHES, build_folder, builtin, own_recipe

RELEASES = Path(__file__).with_name("releases")
CONVERSATIONS = {
    "memory": ["我对花生过敏", "妈妈不吃香菜"],
    "dish": ["红烧肉怎么做"],
    "list": ["鸡蛋能做什么菜"],
    "dinner": ["安排三个人的晚餐，两菜一汤"],
}


def keep(folder):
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
        for session, texts in CONVERSATIONS.items():
            for text in texts:
                cook.ask(text, session, "u1")
    print(shutil.make_archive(str(RELEASES / version("cookgraph")), "zip", settings.home))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        keep(Path(temporary))
