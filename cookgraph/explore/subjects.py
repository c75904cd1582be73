"""Reading a root question into its topic: whose needs hold, what it is about, and its dishes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from cookgraph.answer.draft import Evidence
from cookgraph.dialogue.memory_policy import take_in
from cookgraph.dialogue.understanding import Parser
from cookgraph.explore.dish_choice import best_dishes, fitting
from cookgraph.explore.facets import SETTING, facets_of
from cookgraph.explore.syllabus import themes
from cookgraph.explore.topic import Facet, Topic, chances, main_foods, narrowed
from cookgraph.graph.tags import TAG_KINDS, defined_tags, tag_of, words_of
from cookgraph.knowledge.conditions import STATES, condition_at
from cookgraph.model.constraint import Constraint, Query
from cookgraph.model.dialogue import Dialogue
from cookgraph.model.kitchen import Kitchen
from cookgraph.model.memory import Fact
from cookgraph.model.parse import Statements
from cookgraph.model.plan import AskDish
from cookgraph.model.recipe import Recipe, Tag
from cookgraph.settings import Settings
from cookgraph.skills.context import Context, Indexes
from cookgraph.skills.ideas.search import FEW, PAGE, matching


def read_topic(
    question: str,
    parser: Parser,
    indexes: Indexes,
    settings: Settings,
    facts: Iterable[Fact],
    carried: Sequence[Constraint],
    now: float,
) -> Topic:
    """A question may add restrictions for its own tree. It lifts none, and none is remembered."""
    parse = parser(question, "none")
    frame, said = parse.requests[0].frame, parse.statements
    adding = Statements(said.restrictions, present=said.present)
    diners, _ = take_in(adding, frame, Dialogue(), facts, indexes.catalog.taxonomy, now)
    stated = [found.rule.target for found in said.restrictions if found.rule.kind == "condition"]
    ages = [
        rule.target for rule in diners.constraints if rule.kind == "condition" and rule.target not in STATES
    ]
    named = (
        *stated,
        *(state for state in frame.health if state in STATES),
        *(ages or [condition_at(frame.months)]),
    )
    conditions = tuple(dict.fromkeys(filter(None, named)))
    held = {rule.target for rule in diners.constraints if rule.kind == "condition"}
    rules = (
        *diners.constraints,
        *carried,
        *(Constraint("condition", c) for c in conditions if c not in held),
    )
    diners = replace(diners, constraints=tuple(dict.fromkeys(rules)))
    context = Context(
        indexes, Dialogue(), diners, Evidence(), settings, 0, date.fromtimestamp(now), Kitchen(), None
    )
    topic = Topic(context, parser, parse, conditions)
    return topic if topic.is_off_topic else _with_facets(replace(topic, asked=chances(parse, context)))


def _with_facets(topic: Topic) -> Topic:
    written, recipe = _dish(topic)
    dish = [Facet("dish", written, (written, recipe.name))] if recipe else []
    if recipe and (kind := _kind_of(recipe, written, topic)) not in ("", written):
        dish.append(Facet("dish", kind, (kind,), share=SETTING))
    topic = replace(topic, facets=facets_of(topic, dish))
    topic = replace(topic, recipe=recipe if topic.of_kind("dish") else None)
    return replace(topic, query=_query(topic))


def _dish(topic: Topic) -> tuple[str, Recipe | None]:
    """The dish that is named, as it was written. For a kind of dish, such as 汤圆, the one to learn on."""
    catalog = topic.context.catalog
    ways = {word for tag in defined_tags() if tag.kind in ("technique", "taste") for word in words_of(tag)}
    names = (name for name in topic.frame.dishes if name not in ways)
    for name in (name for name in names if not any(each.word_in(name) for each in themes())):
        found = topic.context.finder.named(name)
        named = catalog.by_id(found.recipe_id) if isinstance(found, AskDish) else None
        alike = catalog.titled(name)
        is_kind = named.name != name if named else not catalog.taxonomy.lookup(name)
        if is_kind and alike.any():
            return name, catalog.recipe(best_dishes(alike, Query(titled=(name,)), topic)[0])
        if named:
            return name, named
    return "", None


def _kind_of(recipe: Recipe, written: str, topic: Topic) -> str:
    """What the dishes of its kind end in, as 蛋糕."""
    names = topic.context.catalog.names
    for word, least in ((written, FEW), (recipe.name[-2:], FEW), (written, 2)):
        alike = {names[dish] for dish in fitting(Query(titled=(word,)), topic).nonzero()[0]}
        if sum(name.endswith(word) for name in alike) >= least:
            return word
    return ""


def _query(topic: Topic) -> Query | None:
    """Each facet narrows the dishes of those before it, as long as a few are left."""
    if topic.recipe:
        return _kindred(topic.recipe, topic)
    wishes = [each for facet in topic.facets if (each := _wish(facet, topic))]
    if not wishes or topic.is_on_seasoning:
        return None
    query, said = wishes[0], topic.frame.query
    for wish in wishes[1:]:
        both = narrowed(query, replace(wish, titled=()))
        is_kept = bool(query.foods or query.tags or not query.titled)
        least = FEW if query.foods else 2 * PAGE
        query = both if is_kept and matching(both, topic.context.catalog).sum() >= least else query
    return replace(query, max_minutes=said.max_minutes, max_calories=said.max_calories, titled_as=topic.name)


def _kindred(recipe: Recipe, topic: Topic) -> Query:
    """The dishes of its kind, or of its theme, or else those of its main food and technique."""
    if kind := _kind_of(recipe, topic.of_kind("dish")[0].name, topic):
        return Query(titled=(kind,), titled_as=kind)
    ways = tuple(Tag("technique", name) for name in recipe.tag_names("technique") if name in recipe.name)
    alike = Query(main_foods(recipe, topic.context.taxonomy)[:1], tags=ways)
    return next((theme.dishes for theme in topic.themes if theme.dishes), alike)


def _wish(facet: Facet, topic: Topic) -> Query | None:
    """The dishes of one facet."""
    if facet.kind == "food":
        as_dish = facet.words[0] in topic.frame.dishes  # as 咖啡 is
        return Query(foods=() if as_dish else topic.foods, any_food=True, titled=topic.foods)
    theme, is_first = facet.theme, facet is topic.facets[0]
    if facet.share <= SETTING:
        return None
    if theme and theme.dishes and (is_first or not (facet.tag and theme.dishes.titled)):
        return theme.dishes
    own = (tag_of(key) for key in (theme.stands_for if theme else ()) if key.partition(":")[0] in TAG_KINDS)
    if tag := facet.tag or next(own, None):
        return Query(tags=(tag,))
    if facet.kind == "word" and topic.context.catalog.titled(facet.name).sum() >= FEW:
        return Query(titled=(facet.name,))
    return Query() if theme and theme.lists else None
