"""The favourites, notes, log and pantry in the chat."""

from collections.abc import Sequence
from dataclasses import replace

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.answer.restrictions import dish_conflicts, warning
from cookgraph.dialogue.focus import on_list
from cookgraph.graph.tags import rule, tag_of
from cookgraph.model.action import Action
from cookgraph.model.constraint import Query
from cookgraph.model.frame import Frame
from cookgraph.model.kitchen import Entry
from cookgraph.model.order import Mention
from cookgraph.model.recipe import ORIGIN_ORDER
from cookgraph.skills.context import Context
from cookgraph.skills.ideas.search import matching
from cookgraph.skills.menu.phrases import day_name
from cookgraph.skills.plan.dates import past_date_of
from cookgraph.skills.plan.list_edits import list_of
from cookgraph.skills.plan.list_orders import dishes_named
from cookgraph.skills.plan.pantry import stock_rows
from cookgraph.skills.plan.replies import button, desk_of
from cookgraph.skills.plan.shopping import staples_of
from cookgraph.text.phrases import markdown, plain
from cookgraph.text.plan_words import says
from cookgraph.tools.by_id import positions, recipes

_SHOWN = 30


def _about(frame: Frame) -> Mention:
    return frame.command.orders[0].old if frame.command else Mention()


def favourites(frame: Frame, context: Context) -> Draft:
    ids = [entry.recipe_id for entry in reversed(context.kitchen.favourites)]
    return _listed("favourites", positions(ids, context.catalog), frame, context)


def own_recipes(frame: Frame, context: Context) -> Draft:
    own = context.catalog.origins <= ORIGIN_ORDER.index("pickle")
    return _listed("own", own.nonzero()[0].tolist(), frame, context)


def _listed(kind: str, dishes: Sequence[int], frame: Frame, context: Context) -> Draft:
    about, catalog = _about(frame), context.catalog
    query = replace(about.query, foods=about.foods, tags=about.tags)
    # A search leaves out baby food unless it is asked for, but the user's own lists hide nothing.
    for_babies = replace(query, tags=(*query.tags, tag_of(rule("baby_food"))))
    fits = matching(query, catalog) | matching(for_babies, catalog)
    found = [catalog.recipe(dish) for dish in dishes if fits[dish]]
    if not found:
        return Draft(markdown(f"plan.diary.no_{kind}", any=bool(dishes)), "not_found")
    shown = found[:_SHOWN]
    marks = [
        context.evidence.cite_recipe(r, "ingredients", "、".join(i.name for i in r.ingredients))
        for r in shown
    ]
    text = markdown("plan.diary.dishes", kind=kind, total=len(found), rows=[*zip(shown, marks, strict=True)])
    warnings = (warning(recipe, dish_conflicts(recipe, context.rules, catalog)) for recipe in shown)
    after = on_list(context.dialogue, (recipe.id for recipe in shown))
    return Draft(paragraphs(*warnings, text), dishes=tuple(shown), total=len(found), after=after)


def notes(frame: Frame, context: Context) -> Draft:
    about = _about(frame)
    one = about.names_something or (context.dialogue.focus == "dish" and not says("all_notes", frame.text))
    names = [name for _, name in dishes_named(about, context.finder)] if one else []
    return _entries(
        "notes", [e for e in context.kitchen.notes if e.name in names or not names], names, context
    )


def log(frame: Frame, context: Context) -> Draft:
    about = _about(frame)
    names = [name for _, name in dishes_named(about, context.finder)] if about.dishes else []
    days = [past_date_of(day, context.today) for day in about.days]
    found = [
        e for e in context.kitchen.log if (e.name in names or not names) and (e.date in days or not days)
    ]
    planned = [id_ for meal in context.kitchen.meals if meal.when.date in days for id_ in meal.recipe_ids]
    if planned and not (found or names):
        titles = [recipe.name for recipe in recipes(planned, context.catalog)]
        return Draft(markdown("plan.diary.unlogged", day=day_name(days[0], context.today), names=titles))
    return _entries("log", found, names, context)


def _entries(kind: str, entries: Sequence[Entry], names: Sequence[str], context: Context) -> Draft:
    if not entries:
        return Draft(markdown(f"plan.diary.no_{kind}", names=names), "not_found")
    latest = sorted(entries, key=lambda entry: entry.date, reverse=True)[:_SHOWN]
    rows = [(day_name(entry.date, context.today), entry) for entry in latest]
    return Draft(markdown("plan.diary.entries", kind=kind, total=len(entries), rows=rows))


def pantry(frame: Frame, context: Context) -> Draft:
    rows = stock_rows(context.kitchen, context.today, context.taxonomy)
    usable = tuple(
        row.stock.name for row in rows if not row.past and row.stock.name in context.taxonomy.foods
    )
    offer = Action(plain("plan.options.use_up"), "search", query=Query(pantry=usable))
    bought = [line.food for line in list_of(desk_of(context)).lines if line.ticked]
    have = [*(row.stock.name for row in rows), *bought, *staples_of(context.kitchen)]
    lacks = [f for f in _about(frame).foods if not any(context.taxonomy.related(name, f) for name in have)]
    text = markdown("plan.pantry.text", rows=rows, bought=bought, staples=staples_of(context.kitchen))
    return Draft(
        paragraphs(markdown("plan.pantry.lacks", names=lacks) if lacks and rows else None, text),
        actions=(*[offer] * bool(usable), *[button("put_away")] * bool(bought)),
    )
