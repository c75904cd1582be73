"""One schedule for a meal, worked back from the table for one cook and two burners."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby

from cookgraph.graph.catalog import Catalog
from cookgraph.graph.postings import ROLE_WEIGHT
from cookgraph.model.dinner import Ahead, Dinner, Meal, Task, Timeline
from cookgraph.model.recipe import Recipe
from cookgraph.text.resources import vocabulary
from cookgraph.tools.dinner.dishes import positions
from cookgraph.tools.dinner.steps import AHEAD_FROM, Phase, phases

BURNERS = 2
DINNER_AT, LUNCH_AT = 18 * 60 + 30, 12 * 60
# After this long on the heat, a dish can wait a little for the cook.
FORGIVING_MINUTES = 20


def timeline(dinner: Dinner, catalog: Catalog, meal: Meal | None = None) -> Timeline:
    """Of the first evening meal, unless another is given."""
    meal = meal or min(dinner.meals, key=lambda meal: (meal.day, meal.lunch), default=Meal(()))
    serve_at = DINNER_AT if dinner.serve_at is None else dinner.serve_at
    if meal.lunch and len(dinner.meals) > 1:
        serve_at = LUNCH_AT
    dishes = sorted(positions(meal.recipe_ids, catalog), key=lambda dish: _patience(dish, catalog))
    ahead: list[Ahead] = []
    runs: list[list[list[Task]]] = []
    for dish in dishes:
        recipe = catalog.recipe(dish)
        work = phases(recipe)
        long = [at for at, phase in enumerate(work) if phase.minutes >= AHEAD_FROM]
        ahead += [Ahead(recipe.id, work[at].step, round(work[at].minutes), work[at].text) for at in long]
        runs.append(_runs(list(_tasks(recipe, work[long[-1] + 1 :] if long else work))))
    tasks = sorted(_schedule(runs, serve_at), key=lambda task: task.start)
    return Timeline(dinner, meal, serve_at, tuple(tasks), tuple(ahead), len(meal.recipe_ids) - len(dishes))


def _patience(dish: int, catalog: Catalog) -> int:
    """How well a dish bears standing: greens worst, then what is fried or steamed, cold dishes best."""
    words = vocabulary("dinner")
    last = words["steps"]["last"].split()
    if catalog.mask(words["steps"]["cold"])[dish]:
        return len(last) + 2
    if catalog.mask(f"course:{words['menu']['vegetable']}")[dish]:
        leafy = catalog.weights(f"food:{words['menu']['leafy']}")[dish] >= ROLE_WEIGHT["main"]
        return -1 if leafy else 0
    if catalog.mask(*words["steps"]["keeps_warm"].split())[dish]:
        return len(last) + 1
    return next((rank for rank, key in enumerate(last, 1) if catalog.mask(key)[dish]), len(last) + 1)


def _tasks(recipe: Recipe, work: Sequence[Phase]) -> Iterator[Task]:
    """Neighbouring phases of hands-on work make one task; each wait is its own."""
    groups = groupby(enumerate(work), lambda pair: pair[0] if pair[1].is_wait else pair[1].work)
    for _, pairs in groups:
        group = [phase for _, phase in pairs]
        yield Task(
            recipe.id,
            group[0].step,
            group[-1].step,
            group[0].work,
            start=0,
            minutes=math.ceil(sum(phase.minutes for phase in group)),
            text="；".join(dict.fromkeys(phase.text for phase in group)),
            burner=group[0].burner,
            estimated=any(phase.estimated for phase in group),
        )


def _runs(tasks: Sequence[Task]) -> list[list[Task]]:
    """Tasks that follow one another with no pause, because the pan is hot."""
    runs: list[list[Task]] = []
    for task in tasks:
        before = runs[-1][-1] if runs else None
        hot = before and before.work in ("cook", "heat") and task.work in ("cook", "heat")
        if before and hot and not (before.work == "heat" and before.minutes >= FORGIVING_MINUTES):
            runs[-1].append(task)
        else:
            runs.append([task])
    return runs


def _schedule(dishes: Sequence[list[list[Task]]], serve_at: int) -> list[Task]:
    """Each dish's last run is placed before any dish's preparation, so that all come out hot."""
    kitchen = _Kitchen()
    deadlines = [serve_at] * len(dishes)
    while pending := [dish for dish, runs in enumerate(dishes) if runs]:
        dish = min(
            pending, key=lambda dish: (not any(task.burner for task in dishes[dish][-1]), -deadlines[dish])
        )
        deadlines[dish] = kitchen.place(dishes[dish].pop(), deadlines[dish])
    return kitchen.tasks


class _Kitchen:
    def __init__(self) -> None:
        self.tasks: list[Task] = []
        self._busy: set[int] = set()
        self._lit: Counter[int] = Counter()

    def place(self, run: Sequence[Task], deadline: int) -> int:
        """As late as the cook and the burners allow. Returns the run's start."""
        latest = deadline - sum(task.minutes for task in run)
        start = next(start for start in count(latest, -1) if all(map(self._fits, _from(start, run))))
        for task in _from(start, run):
            self.tasks.append(task)
            self._busy.update(attended(task))
            self._lit.update(range(task.start, task.end) if task.burner else ())
        return start

    def _fits(self, task: Task) -> bool:
        crowded = task.burner and any(self._lit[minute] >= BURNERS for minute in range(task.start, task.end))
        return not crowded and self._busy.isdisjoint(attended(task))


def attended(task: Task) -> range:
    """The minutes in which a task needs the cook."""
    return range(task.start, task.end if task.work in ("prep", "cook") else task.start + 1)


def _from(start: int, run: Sequence[Task]) -> Iterator[Task]:
    for task in run:
        yield replace(task, start=start)
        start += task.minutes
