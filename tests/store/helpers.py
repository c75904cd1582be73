import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

from cookgraph.model.memory import Fact
from cookgraph.model.reply import Choice, Citation, Reply, TraceStep
from cookgraph.model.subgraph import Link, Node, Subgraph
from cookgraph.model.usage import ModelCall, Usage
from cookgraph.settings import Settings
from tests.conftest import ROOT
from tests.postgres import run_sql

REPLY = Reply(
    "answer",
    "grounded",
    "加盐2\\~3克 [E1]",
    dishes=("蒸蛋",),
    total=1,
    choices=(Choice("火候", "火候呢"),),
    citations=(Citation("E1", "step", "加盐2~3克", "蒸蛋.md"),),
    graph=Subgraph((Node("d", "蒸蛋", "dish"), Node("f", "盐", "seasoning")), (Link("d", "f", "seasoning"),)),
    trace=(TraceStep("understand", "菜谱", 0.5),),
    usage=Usage(30, 12),
)
PEANUT = Fact("allergy", "花生", noted_at=100.0)
CALL = ModelCall("understand", "small", Usage(30, 12))


def settings_for(home, url=""):
    return Settings(home=home, database={"url": url})


def database_file(home):
    return home / "user" / "cookgraph.db"


def say(store, said="你好", user="u1", session="s1", **parts):
    store.save_turn(user, session, **{"said": said, "reply": REPLY, "state": "{}", **parts})


def said_in(store, user="u1", session="s1"):
    return [turn.said for turn in store.turns(user, session)]


def tamper(settings, statement):
    """Change the database as another program would."""
    if url := settings.database.url.get_secret_value():
        run_sql(url, statement)
    else:
        with closing(sqlite3.connect(database_file(settings.home))) as connection:
            connection.executescript(statement)


@contextmanager
def child(settings, *arguments):
    """Run tests/store/child.py on the same database."""
    environment = {
        **os.environ,
        "PYTHONUTF8": "1",
        "COOKGRAPH_HOME": str(settings.home),
        "COOKGRAPH_DATABASE__URL": settings.database.url.get_secret_value(),
    }
    command = [sys.executable, "-m", "tests.store.child", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=ROOT, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()
