"""What is measured in a process of its own: python -m bench.jobs JOB ARGUMENT... prints one line of JSON.

Each job imports only what it needs, so that its memory is its own.
"""

import json
import pickle
import random
import resource
import sys
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import Any

from bench.questions import KINDS, LENGTHS, SHAPES, WORDINGS, draw_rounds, long_message

CLOCKS = {"wall": time.perf_counter, "cpu": time.process_time}
TIMED_ROUNDS = 200
SCANNED_FOODS = 15
CHANGES = 5
LONG_MESSAGES = 7  # of each shape and length

Figures = dict[str, Any]


def plain_scan(graph: Any, food: str) -> list[str]:
    """The baseline: which dishes use a food, by looking at every dish's neighbours."""
    return [
        attributes["name"]
        for dish, attributes in graph.nodes(data=True)
        if attributes["label"] == "Dish"
        and any(graph.nodes[neighbour]["name"] == food for neighbour in graph.successors(dish))
    ]


def scan(source: str, clock: str) -> Figures:
    graph, now, seconds = pickle.loads(Path(source).read_bytes()), CLOCKS[clock], []
    foods = [node["name"] for node in graph.nodes.values() if node["label"] == "Ingredient"]
    for food in foods[:SCANNED_FOODS]:
        start = now()
        plain_scan(graph, food)
        seconds.append(now() - start)
    return {"seconds": seconds}


def questions(source: str) -> Figures:
    return {"rounds": draw_rounds(pickle.loads(Path(source).read_bytes()))}


def build(source: str) -> Figures:
    from cookgraph.runtime import building
    from cookgraph.settings import load_settings

    return {"dishes": len(building.build(load_settings(), [source]).edition.catalog)}


def prepare() -> Figures:
    """Bring a cached build and its vectors in step with the code, outside any measurement."""
    from cookgraph.runtime.library import Library
    from cookgraph.settings import load_settings

    vectors = Library(load_settings()).current().vectors
    if not vectors.ready:
        vectors.update(lambda _name, _size: lambda _done: None)
    return {"ready": vectors.ready, "status": vectors.status}


def turns(rounds: str, clock: str) -> Figures:
    """Each round is one user's conversation. No turn is left out as a warm-up."""
    from cookgraph import CookGraph

    now, timed = CLOCKS[clock], []
    with CookGraph.open() as cook:
        for number, texts in enumerate(json.loads(Path(rounds).read_bytes())[:TIMED_ROUNDS]):
            for kind, text in zip(KINDS, texts, strict=True):
                start = now()
                reply = cook.ask(text, "bench", f"user-{number}")
                timed.append({"kind": kind, "seconds": now() - start, "reply": reply.kind})
    return {"turns": timed}


def lengths(rounds: str, clock: str) -> Figures:
    """The lengths take turns, so that a busy spell slows them all alike."""
    from cookgraph import CookGraph

    now, rng, drawn = CLOCKS[clock], random.Random(0), json.loads(Path(rounds).read_bytes())
    seconds: dict[str, list[list[float]]] = {shape: [[] for _ in LENGTHS] for shape in SHAPES}
    with CookGraph.open() as cook:
        for number, shape, (at, length) in product(range(LONG_MESSAGES), SHAPES, enumerate(LENGTHS)):
            text = long_message(shape, length, drawn, rng)
            start = now()
            reply = cook.ask(text, "bench", f"writer-{number}-{shape}-{length}")
            seconds[shape][at].append(now() - start)
            assert reply.kind != "error", reply.text
    return {"seconds": seconds}


def menus(clock: str) -> Figures:
    """The first menu, which imports the solver, is timed like the others."""
    from cookgraph import CookGraph

    now, seconds, planned = CLOCKS[clock], [], 0
    with CookGraph.open() as cook:
        for number, (week, food) in enumerate(product(WORDINGS["weeks"], WORDINGS["allergens"])):
            start = now()
            reply = cook.ask(week.format(food=food), "bench", f"planner-{number}")
            seconds.append(now() - start)
            planned += reply.kind == "answer"
    return {"seconds": seconds, "planned": planned}


def changes(clock: str) -> Figures:
    """Adding and removing a recipe as a server does, up to the loaded build that answers next."""
    from cookgraph.runtime import changing
    from cookgraph.runtime.library import Library
    from cookgraph.settings import load_settings
    from cookgraph.sources.read import read_pasted

    now, settings = CLOCKS[clock], load_settings()
    library = Library(settings)
    library.current().names.rankings(library.current().catalog.names[0])  # as a server's warm-up does
    recipes = read_pasted(WORDINGS["recipe"], library.current().catalog.taxonomy).recipes
    seconds: dict[str, list[float]] = {"add": [], "remove": []}
    for _, (change, timed) in product(range(CHANGES), seconds.items()):
        start = now()
        if change == "add":
            changing.add_recipes(settings, recipes)
        else:
            changing.remove_recipe(settings, recipes[0].name)
        library.current()
        timed.append(now() - start)
    return {"seconds": seconds}


def _peak_megabytes() -> float:
    # On Linux, ru_maxrss starts from the parent's peak.
    if sys.platform == "linux":
        return int(Path("/proc/self/status").read_text("utf-8").partition("VmHWM:")[2].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


_JOBS: dict[str, Callable[..., Figures]] = {
    job.__name__: job for job in (scan, questions, build, prepare, turns, lengths, menus, changes)
}

if __name__ == "__main__":
    print(json.dumps({**_JOBS[sys.argv[1]](*sys.argv[2:]), "megabytes": _peak_megabytes()}))
