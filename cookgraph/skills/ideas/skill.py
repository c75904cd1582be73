from dataclasses import replace

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.dialogue.focus import on_list
from cookgraph.dialogue.references import dishes_with
from cookgraph.food.restrictions import banned_foods
from cookgraph.graph.tags import defined_tags, words_of
from cookgraph.knowledge.conditions import STATES, condition_at
from cookgraph.model.action import Action
from cookgraph.model.constraint import Constraint, Query
from cookgraph.model.frame import Frame
from cookgraph.model.labels import Need
from cookgraph.model.plan import AskDish, Clarify, Search
from cookgraph.model.reply import Status
from cookgraph.skills.asking import unresolved
from cookgraph.skills.context import Context, Skill
from cookgraph.skills.ideas.compounds import stand_in
from cookgraph.skills.ideas.queries import completed, continued, kinds_of, nearest_kin
from cookgraph.skills.ideas.search import loosened, matching, search
from cookgraph.skills.ideas.wording import wishes_of, word_matches
from cookgraph.skills.kitchen.look_up import card_node, note_text
from cookgraph.text.phrases import markdown, plain
from cookgraph.text.resources import vocabulary

_OFFERED = 6


def ideas(frame: Frame, context: Context) -> Draft:
    if wide := _too_wide(frame, context):
        return unresolved(wide, frame, context)
    frame, context = completed(frame, context.catalog), _for_those_named(frame, context)
    frame = _with_usual_dish(_without_refused(frame, context), context)
    alone = continued(frame, None, context.catalog)
    tools = tuple(vocabulary("dish_words")["tool_endings"].split())
    strange = [
        s.written for s in frame.subjects if s.written in frame.unapplied and not s.written.endswith(tools)
    ]
    if strange and not (alone.foods or alone.pantry) and frame.intent == "ideas":
        return _of_unknown_name(strange, alone, context)
    earlier = context.dialogue.query if frame.intent == "refine" else None
    query = continued(frame, earlier, context.catalog)
    stands_alone = query != alone and any(tag.kind == "course" for tag in alone.tags)
    plan = _plan(query, context, _plan(alone, context).query if stands_alone else None)
    plan, dropped = loosened(plan, context.catalog)
    draft = _listed(plan, context)
    unused = (food for food in query.foods if not matching(Query(foods=(food,)), context.catalog).any())
    if not draft.dishes and (food := next(unused, "")):
        return _without_recipes(food, draft, context)
    taken = [
        subject
        for subject in frame.subjects
        if subject.food in query.foods and subject.written != subject.food
    ]
    assumed = markdown("lists.taken_for", subjects=taken) if taken and draft.dishes else None
    regional = vocabulary("topics")["regional"]
    for word in (
        subject.written for subject in frame.subjects if subject.written in regional and draft.dishes
    ):
        assumed = markdown("lists.regional", word=word, meant=regional[word][0], other=regional[word][1])
    left = (*frame.unapplied, *wishes_of(dropped), *_widened(query, draft))
    return replace(draft, text=paragraphs(draft.text, assumed), unapplied=left)


def _with_usual_dish(frame: Frame, context: Context) -> Frame:
    """For one food and one method, the dish that goes by that name comes first."""
    query = frame.query
    if len(frame.subjects) != 1 or len(query.foods) != 1 or [tag.kind for tag in query.tags] != ["technique"]:
        return frame
    usual = context.finder.named(query.tags[0].name + frame.subjects[0].written)
    titles = (context.catalog.by_id(usual.recipe_id).name,) if isinstance(usual, AskDish) else ()
    return replace(frame, query=replace(query, titled=(*query.titled, *titles)))


def _without_refused(frame: Frame, context: Context) -> Frame:
    """A food that one message both names and rules out was named as the reason, and is not wanted."""
    taxonomy = context.taxonomy
    rules = (replace(rule, kind="avoid") for rule in context.rules if rule.target in frame.refused)
    banned = {food for rule in rules for food in banned_foods(rule, taxonomy)}
    kept = tuple(food for food in frame.query.foods if banned.isdisjoint(taxonomy.contents(food)))
    return frame if kept == frame.query.foods else replace(frame, query=replace(frame.query, foods=kept))


def _of_unknown_name(names: list[str], query: Query, context: Context) -> Draft:
    if found := stand_in(context.indexes.names.parser.parse(names[0]), context.taxonomy):
        wider = replace(
            query,
            foods=found.query.foods,
            tags=(*query.tags, *found.query.tags),
            any_course=found.query.any_course,
        )
        if (draft := _listed(_plan(wider, context), context)).dishes:
            return replace(draft, text=paragraphs(found.lead, draft.text), unapplied=tuple(names[1:]))
    return Draft(markdown("lists.unknown_food", names=names), "not_found", open=True)


def _widened(query: Query, draft: Draft) -> list[str]:
    """A way of cooking that was searched as a wider one, as 滑炒 is as 炒, and that no dish shown has."""
    ways = tuple(tag.name for tag in query.tags if tag.kind == "technique")
    narrower = (word for word in query.titled if word.endswith(ways) and word not in ways)
    return [word for word in narrower if draft.dishes and word not in draft.text]


def _for_those_named(frame: Frame, context: Context) -> Context:
    """An age or a state of health in the request holds for its list, however the request was read."""
    told = {rule.target for rule in context.rules if rule.kind == "condition"}
    states = [*(state for state in frame.health if state in STATES), condition_at(frame.months)]
    rules = (Constraint("condition", state) for state in states if state and state not in told)
    if not (added := tuple(rules)):
        return context
    return replace(context, diners=replace(context.diners, constraints=(*context.rules, *added)))


def more(_: Frame, context: Context) -> Draft:
    dialogue = context.dialogue
    shown = (*dialogue.shown, *filter(None, [dialogue.dish]))
    return _listed(replace(_plan(dialogue.query or Query(), context), shown=shown, asks_more=True), context)


def named_like(name: str, frame: Frame, context: Context) -> Draft | None:
    """For a name that stands for a kind of dish, as 蛋糕 does, the dishes whose names end in it."""
    catalog = context.catalog
    is_kind = catalog.taxonomy.names.get(name) or any(name in words_of(tag) for tag in defined_tags())
    kinds = [catalog.names[dish] for dish in catalog.titled(name).nonzero()[0]] if is_kind else []
    titles = tuple(dict.fromkeys(title for title in kinds if title.endswith(name)))[: 4 * _OFFERED]
    if not titles or frame.as_fallback:
        return None
    draft = _listed(_plan(Query(titled=titles, titled_as=name), context), context)
    return draft if draft.dishes else None


def _plan(query: Query, context: Context, otherwise: Query | None = None) -> Search:
    return Search(
        replace(query, constraints=context.rules),
        likes=context.diners.targets("likes"),
        otherwise=otherwise,
        seed=context.seed,
        leanings=context.leanings,
    )


def _listed(plan: Search, context: Context) -> Draft:
    result = search(plan, context.catalog, context.indexes.by_meaning)
    draft = word_matches(result, context.catalog, context.evidence)
    ids, query = (recipe.id for recipe in draft.dishes), replace(result.query, constraints=())
    return replace(draft, after=on_list(context.dialogue, ids, query, plan.shown))


def _without_recipes(food: str, draft: Draft, context: Context) -> Draft:
    usual = (
        note_text(food, "cook", context)
        or note_text(food, "prepare", context)
        or note_text(food, "about", context)
    )
    text = paragraphs(markdown("lists.no_recipes", food=food), usual)
    kin = nearest_kin(food, context.catalog) if usual else ""
    if kin and (akin := _listed(_plan(Query(foods=(kin,)), context), context)).dishes:
        lead = markdown("lists.akin", food=food, kin=kin)
        return replace(akin, text=paragraphs(text, lead, akin.text), status="mixed")
    nodes = map(card_node, context.indexes.cards.about(food)[:_OFFERED])
    actions = tuple(Action(node.label, "node", node.id) for node in nodes)
    status: Status | None = "general_knowledge" if usual else None
    return replace(draft, text=text, actions=actions, status=status, open=True)


def _too_wide(frame: Frame, context: Context) -> Clarify | None:
    """One word alone that is too wide (肉) or of two kinds (蒜蓉)."""
    word = frame.subjects[0].written if len(frame.subjects) == 1 else ""
    if frame.node or frame.intent != "ideas" or not frame.foods or frame.words != word or frame.questions[1:]:
        return None
    food, tastes = frame.foods[0], [tag for tag in frame.tags if tag.kind == "taste"]
    if tastes and frame.aspects <= {"recipe", "how"}:
        as_food = replace(dishes_with(food), label=plain("options.as_food", name=food))
        as_taste = Action(
            plain("options.as_taste", name=tastes[0].name), "search", query=Query(tags=(tastes[0],))
        )
        return Clarify("twofold", word, (as_food, as_taste))
    wide = context.taxonomy.foods[food].generic and len(word) == 1 and len(frame.text) <= 4
    kinds = kinds_of(food, context.catalog)[:_OFFERED] if wide else []
    return (
        Clarify("which_kind", word, tuple(replace(dishes_with(k), label=k) for k in kinds))
        if kinds[1:]
        else None
    )


SKILLS: dict[Need, Skill] = {"ideas": ideas, "refine": ideas, "more": more}
