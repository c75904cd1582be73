"""What the plan and the diary add to a recipe in the chat."""

from dataclasses import replace

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.model.frame import Frame, Portions
from cookgraph.model.labels import Need
from cookgraph.model.order import SLOTS, Edit, When
from cookgraph.model.recipe import Recipe
from cookgraph.skills.context import Context
from cookgraph.skills.menu.shape import MOST_PEOPLE
from cookgraph.skills.plan.desk import RefusedError
from cookgraph.skills.plan.edits import edited
from cookgraph.skills.plan.replies import button, desk_of, revised, said
from cookgraph.text.normalize import normalize
from cookgraph.text.phrases import markdown
from cookgraph.text.plan_words import compiled, says, words
from cookgraph.tools.amounts.scaling import ASSUMED_SERVINGS, scale_recipe


def beside_recipe(need: Need, frame: Frame, draft: Draft, context: Context) -> Draft:
    """A recipe comes with its notes and a way into the cook view. Scaling a planned dish changes the plan."""
    if need not in ("recipe", "scale", "fact", "step") or len(draft.dishes) != 1 or draft.kind != "answer":
        return draft
    recipe, after = draft.dishes[0], draft.after or context.dialogue
    planned = context.planned_servings(recipe.id)
    as_planned = (
        planned and after.portions == Portions(planned) and frame.portions == Portions() and need != "step"
    )
    own = [entry.text for entry in context.kitchen.notes if entry.name == recipe.name]
    notes = markdown("plan.diary.beside", notes=own) if own else None
    text = paragraphs(draft.text, notes, markdown("plan.diary.planned") if as_planned else None)
    servings, actions = _servings(recipe, after.portions, context), draft.actions
    if need in ("recipe", "scale") and recipe.steps:
        actions += (button("cook", Edit("cook", recipe_id=recipe.id, servings=servings)),)
    draft = replace(draft, text=text, rewordable=draft.rewordable and not own, actions=actions)
    if need == "recipe" and not planned and (when := _told_for(frame, context)):
        return _planned_too(Edit("add", to=when, other_id=recipe.id), draft, replace(context, dialogue=after))
    if frame.portions == Portions() or need == "fact":
        return draft
    meals = (meal for meal in (*context.meals, *desk_of(context).current) if recipe.id in meal.recipe_ids)
    if not ((meal := next(meals, None)) and servings) or servings == context.planned_servings(recipe.id):
        return draft
    change = edited([Edit("servings", meal.when, recipe.id, number=servings)], desk_of(context))
    context, revision = revised(replace(context, dialogue=after), change)
    text = paragraphs(draft.text, said(revision.label))
    return replace(
        draft, text=text, revision=revision, after=context.dialogue, actions=(*draft.actions, button("undo"))
    )


def _told_for(frame: Frame, context: Context) -> When | None:
    """今晚做红烧肉 tells what today's meal is, and asks nothing."""
    lead, named, rest = normalize(frame.text).partition("".join(frame.dishes[:1]) or ",")
    if not (named and says("told_for_today", lead)) or rest.strip(words()["particles"]):
        return None
    slots = words()["days"]["slots"]
    return When(context.today, next((slot for slot in SLOTS if compiled(slots[slot]).search(lead)), "dinner"))


def _planned_too(edit: Edit, draft: Draft, context: Context) -> Draft:
    """A meal that is planned already is not changed unasked."""
    desk = desk_of(context)
    try:
        change = edited([edit], desk)
    except RefusedError:
        return draft
    if edit.to and desk.kitchen.meal(edit.to):
        return replace(draft, actions=(*draft.actions, button("add", edit, meal=desk.name(edit.to))))
    text = paragraphs(draft.text, said(change.label))
    after = replace(context.dialogue, ledger="plan")
    return replace(draft, text=text, revision=change, after=after, actions=(*draft.actions, button("undo")))


def _servings(recipe: Recipe, portions: Portions, context: Context) -> float | None:
    scaled = scale_recipe(recipe, portions, context.taxonomy) if portions != Portions() else None
    servings = scaled.factor * (recipe.servings or ASSUMED_SERVINGS) if scaled and not scaled.problem else 0
    return round(servings, 4) if 0.5 <= servings <= MOST_PEOPLE else None
