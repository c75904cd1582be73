"""Another process that uses the store: python -m tests.store.child JOB [ARGUMENT]."""

import itertools
import sys

from cookgraph.model.memory import Fact
from cookgraph.model.reply import Reply
from cookgraph.model.usage import ModelCall, Usage
from cookgraph.settings import load_settings
from cookgraph.store.store import Store, StoreError


def save(store, said):
    store.save_turn(
        "u1",
        "s1",
        said=said,
        reply=Reply("chat", "none", "好" * 3000),
        state=said,
        remember=[Fact("allergy", said)],
        calls=[ModelCall("understand", "small", Usage(1))],
        documents={"menu": said},
    )


def open_on_signal(said):
    import alembic.command  # noqa: F401  (loaded early, so that the migrations really overlap)

    settings = load_settings()
    print("ready", flush=True)
    input()
    save(Store.open(settings), said)


def write_forever():
    store = Store.open(load_settings())
    for number in itertools.count():
        save(store, str(number))
        print(number, flush=True)


def run_out_of_room():
    import resource

    store = Store.open(load_settings())
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, limits[1]))
    try:
        for number in range(1000):
            save(store, str(number))
    except StoreError as error:
        print(number, error, sep="\n")
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    save(store, "room again")


def list_imports():
    save(Store.open(load_settings()), "hello")
    print(*sys.modules)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
