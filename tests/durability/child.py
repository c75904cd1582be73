"""Another process that uses CookGraph: python -m tests.durability.child JOB [ARGUMENT ...]."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path

from cookgraph import CookGraph, CookGraphError
from cookgraph.food.loader import load_taxonomy
from cookgraph.runtime import building, changing
from cookgraph.settings import load_settings
from tests.durability.kitchen import builtin, own_recipe

CHANGES = {
    "build": lambda settings: building.build(settings, builtin("拍黄瓜", "白粥")),
    "add": lambda settings: changing.add_recipes(settings, [own_recipe("外婆焖土豆")]),
    "remove": lambda settings: changing.remove_recipe(settings, "爷爷焖南瓜"),
}


def converse():
    """Prints each reply, which acknowledges its turn."""
    with CookGraph.open() as cook:
        for line in sys.stdin:
            print(json.dumps(cook.ask(line.strip(), "s1", "u1").to_dict()), flush=True)


def die_before_commit(text):
    from sqlalchemy import Engine, event

    with CookGraph.open() as cook:
        event.listen(Engine, "commit", lambda _: os.kill(os.getpid(), signal.SIGKILL))
        cook.ask(text, "s1", "u1")


def die_at_every_step(change, folder):
    """In copy N of the home, a process is killed just before the change's Nth step on disk.

    Prints how many died. The copy with that number holds the finished change.
    """
    import pypinyin  # noqa: F401  (loaded once, rather than in each fork)
    import sklearn.feature_extraction.text  # noqa: F401

    source = load_settings().home
    load_taxonomy(load_settings().config_dir)
    for step in range(1000):
        settings = load_settings(shutil.copytree(source, Path(folder) / str(step)))
        if (process := os.fork()) == 0:
            _die_at(step, str(settings.home))
            CHANGES[change](settings)
            os._exit(0)
        if (code := os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])) != -signal.SIGKILL:
            print(step if code == 0 else "failed", flush=True)
            return


def _die_at(step, home):
    steps = set()

    def watch(event, arguments):
        if event in ("os.rename", "os.remove", "shutil.rmtree") and str(arguments[0]).startswith(home):
            path = Path(arguments[event == "os.rename"])
            # The index files are all written alike, so the first stands for them all.
            is_index = path.parent.parent.name == "build" and path.name != "manifest.json"
            if path.suffix not in (".partial", ".tmp"):
                steps.add((event, "index" if is_index else path))
            if len(steps) > step:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)


def on_a_full_disk():
    """Prints what each change says while no file can grow past a few kilobytes."""
    import resource

    settings = load_settings()
    with CookGraph.open() as cook:
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
        for change in (*CHANGES.values(), lambda _: cook.ask("我对虾过敏", "s1", "u1")):
            try:
                change(settings)
                print("done")
            except CookGraphError as error:
                print(error)


def add_on_signal(*names):
    settings = load_settings()
    print("ready", flush=True)
    input()
    for name in names:
        changing.add_recipes(settings, [own_recipe(name)])


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
