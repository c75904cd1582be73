"""A few made-up recipes, small enough to count by eye."""

from cookgraph.graph.catalog import Catalog, catalog_files, in_catalog_order
from cookgraph.graph.network import Network
from cookgraph.model.constraint import Constraint
from cookgraph.model.recipe import Ingredient, Passage, Recipe, Source, Step, Tag

PEANUT_ALLERGY = (Constraint("allergy", "花生"),)


def recipe(id_, name, main="", side="", seasoning="", tags="", origin="builtin", **fields):
    roles = {"main": main, "side": side, "seasoning": f"盐 {seasoning}"}
    items = [Ingredient(food, "10克", role) for role, foods in roles.items() for food in foods.split()]
    stated = [Tag(*key.split(":")) for key in ["cuisine:家常菜", *tags.split()]]
    source, steps = Source(origin, f"{id_}.md"), (Step("备好材料。"), Step("做熟装盘。"))
    return Recipe(id_, name, source, tuple(items), steps, tags=tuple(stated), **fields)


RECIPES = (
    recipe("nuts", "花生爆鸡丁", "鸡胸肉", "花生 黄瓜 葱", "花椒 干辣椒", "cuisine:川菜", minutes=20),
    recipe("hot", "干椒炒鸡块", "鸡腿", "葱", "花椒 干辣椒", "cuisine:川菜", minutes=30, difficulty=3),
    recipe("cucumber", "黄瓜炒鸡片", "鸡胸肉 黄瓜", minutes=10, aliases=("青瓜鸡片",)),
    recipe("brisket", "土豆炖牛腩", "牛腩 土豆", "胡萝卜 姜", "生抽", minutes=90),
    recipe("beef", "土豆焖牛肉", "牛肉 土豆", "洋葱 花生", origin="user"),
    recipe("beef-plain", "土豆焖牛肉", "牛肉 土豆"),
    recipe("onion", "洋葱炒牛肉", "牛肉 洋葱", "蒜", "蚝油"),
    recipe("fish", "清蒸鲈鱼", "鲈鱼", "姜", tags="cuisine:粤菜"),
    recipe("plain", "盐水一碗"),
    recipe("markup", "<img src=x>*怪*[菜](y)", "苦瓜 土豆"),
)
PASSAGES = tuple(Passage("焯水", heading, "水开下锅。", Source("builtin", "guide.md")) for heading in "甲乙")


def catalog_of(recipes, taxonomy):
    files = catalog_files(in_catalog_order(recipes), PASSAGES, taxonomy, lambda: None)
    return Catalog(files.__getitem__, taxonomy)


def labels(nodes):
    return [node.label for node in nodes]


def is_whole(graph):
    ids = [node.id for node in graph.nodes]
    return len(ids) == len(set(ids)) and all({link.source, link.target} <= set(ids) for link in graph.links)


def finder(catalog):
    """Finds nodes whose name shares two characters with the text, or whose alias it is."""
    network = Network(catalog)
    ids = [f"dish:{id_}" for id_ in catalog.ids] + [f"food:{food}" for food in catalog.postings.names("has")]
    nodes = [network.node(id_) for id_ in [*ids, "cuisine:川菜"]]
    aliases = {alias: f"dish:{recipe.id}" for recipe in catalog.recipes() for alias in recipe.aliases}

    def find(text, limit):
        near = [
            node for node in nodes if len(set(node.label) & set(text)) > 1 or aliases.get(text) == node.id
        ]
        return sorted(near, key=lambda node: node.label != text)[:limit]

    return find
