"""The search that a message means, given the one before it."""

from dataclasses import replace

from cookgraph.graph.catalog import Catalog
from cookgraph.graph.tags import tag_key
from cookgraph.knowledge.profiles import is_herb
from cookgraph.model.constraint import Query
from cookgraph.model.frame import Frame
from cookgraph.skills.ideas.search import FEW
from cookgraph.text.resources import vocabulary
from cookgraph.tools.limits import LIMIT_NAMES

_CARRIED = (*LIMIT_NAMES, "rich_in", "low_in", "titled", "titled_as", "wish", "any_course")


def completed(frame: Frame, catalog: Catalog) -> Frame:
    """A name that turned out to be a food is searched for, and words that only titles hold are
    looked for there.
    """
    taxonomy, query = catalog.taxonomy, frame.query
    looked_up = filter(None, map(taxonomy.lookup, frame.dishes))
    # 鸡汤 has already asked for soups of chicken, which need hold no chicken stock.
    foods = (*query.foods, *(f for f in looked_up if set(query.foods).isdisjoint(taxonomy.contents(f))))
    loose = [*frame.unapplied, *(name for name in frame.dishes if not taxonomy.lookup(name))]
    titled = [word for word in loose if len(word) > 1 and catalog.titled(word).any()]
    rare = [food for food in foods if food[1:] and len(catalog.postings.dishes(f"food:{food}")) < FEW]
    named = [name for name in (*frame.dishes, *rare) if taxonomy.lookup(name) and catalog.titled(name).any()]
    known = tuple(dict.fromkeys(food for food in foods if food in taxonomy.foods))
    if known == foods == query.foods and not (loose or named or query.titled):
        return frame
    return replace(
        frame,
        query=replace(
            query,
            foods=known,
            titled=tuple(dict.fromkeys((*query.titled, *titled, *named, *set(foods) - set(known)))),
        ),
        unapplied=tuple(word for word in loose if word not in titled),
    )


def continued(frame: Frame, earlier: Query | None, catalog: Catalog) -> Query:
    query = frame.query
    if len(query.pantry) == 1 and not query.foods:
        # One food in the fridge is a plain search.
        query = replace(query, foods=query.pantry, pantry=(), at_hand=True)
    if earlier is None:
        return query
    taxonomy = catalog.taxonomy
    # Within a search a new food adds to the old one, unless it corrects it or is a kind of it.
    adds = not frame.corrects
    kept = [old for old in earlier.foods if not query.foods or (adds and not _competes(old, query, catalog))]
    kinds = {tag.kind for tag in query.tags if tag.kind != "scenario"}
    banned = set(frame.refused)
    foods = [
        food for food in (*kept, *query.foods) if not any(taxonomy.is_a(food, other) for other in banned)
    ]
    # A course narrows the earlier one where it can: 凉菜 after 素菜 are those without meat.
    wanted = catalog.mask(*(tag_key(tag) for tag in query.tags if tag.kind == "course"))
    courses = (tag for tag in earlier.tags if tag.kind == "course" and adds)
    narrowed = [tag for tag in courses if (wanted & catalog.mask(tag_key(tag))).sum() >= FEW]
    tags = [t for t in earlier.tags if (t.kind not in kinds or t in narrowed) and t.name not in banned]
    return Query(
        foods=tuple(dict.fromkeys(foods)),
        any_food=query.any_food or (earlier.any_food and not query.foods),
        at_hand=query.at_hand or (earlier.at_hand and not query.foods),
        tags=tuple(dict.fromkeys((*tags, *query.tags))),
        pantry=tuple(dict.fromkeys(earlier.pantry + query.pantry)),
        **{name: getattr(query, name) or getattr(earlier, name) for name in _CARRIED},
    )


def kinds_of(food: str, catalog: Catalog) -> list[str]:
    """The kinds of a generic food that have dishes, the commonest first."""
    taxonomy = catalog.taxonomy
    kinds = [
        kind
        for child in taxonomy.children(food)
        for kind in (kinds_of(child, catalog) if taxonomy.foods[child].generic else [child])
    ]
    counts = {kind: len(catalog.postings.dishes(f"food:{kind}")) for kind in kinds}
    return sorted(filter(counts.get, counts), key=lambda kind: -counts[kind])


def nearest_kin(food: str, catalog: Catalog) -> str:
    """What a food with no dishes is a kind of, unless that is too wide to be cooked alike."""
    taxonomy, words = catalog.taxonomy, vocabulary("topics")
    if is_herb(food, taxonomy) or any(taxonomy.is_a(food, kind) for kind in words["wild"].split()):
        return ""
    alike = words["cooked_alike"].split()
    kinds = (kind for kind in taxonomy.ancestors(food) if kind in alike or not taxonomy.foods[kind].generic)
    return next((kind for kind in kinds if len(catalog.postings.dishes(f"food:{kind}"))), "")


def _competes(old: str, query: Query, catalog: Catalog) -> bool:
    """After 羊肉, 鸡肉的 is another wish, while 土豆的 is a further one."""
    taxonomy = catalog.taxonomy
    return any(
        taxonomy.related(old, new) or taxonomy.section(old) == taxonomy.section(new) for new in query.foods
    )
