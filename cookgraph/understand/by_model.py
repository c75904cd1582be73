"""A model's reading of a message, and how far it may change the local one."""

import json
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from cookgraph.graph.catalog import Catalog
from cookgraph.graph.tags import TAG_KINDS, canonical, defined_tags
from cookgraph.model.constraint import Constraint
from cookgraph.model.dialogue import Dialogue
from cookgraph.model.frame import Aspect, Frame, Question
from cookgraph.model.recipe import Tag
from cookgraph.text.normalize import normalize, printable
from cookgraph.text.phrases import plain
from cookgraph.text.resources import vocabulary

# The model can tell these apart. Memory, menus and paging are decided locally or not at all.
OPEN_TO_MODEL = ("unknown", "chat", "dish", "search", "guide")
_CONTEXT_DISHES = 8


class ModelFrame(BaseModel):
    intent: Literal["dish", "search", "guide", "explore", "chat"] = Field(
        description="dish: about one dish. search: wants a list of dishes. guide: technique or food safety. "
        "explore: needs several look-ups in the recipe graph. chat: not about cooking."
    )
    dish: str = Field("", max_length=30, description="empty for the dish being discussed")
    aspects: list[Aspect] = Field([], max_length=3, description="what is asked about the dish")
    foods: list[str] = Field([], max_length=6, description="foods that are wanted or asked about")
    tags: list[str] = Field([], max_length=4, description="wanted technique, taste, cuisine, course or tool")
    allergies: list[str] = Field([], max_length=6)
    avoid: list[str] = Field([], max_length=6, description="foods or diets to keep to, such as 香菜 or 素食")
    max_minutes: int | None = Field(None, ge=1, le=1440)


def prompt(frame: Frame, dialogue: Dialogue, catalog: Catalog) -> list[dict[str, str]]:
    def names(ids: tuple[str, ...]) -> list[str]:
        return [
            catalog.names[dish]
            for id_ in ids[:_CONTEXT_DISHES]
            if (dish := catalog.position(id_)) is not None
        ]

    context = {"dish_being_discussed": names((dialogue.dish,)), "dishes_last_listed": names(dialogue.listed)}
    return [
        {"role": "system", "content": plain("assistant.prompts.understand")},
        {"role": "user", "content": json.dumps({**context, "message": frame.text}, ensure_ascii=False)},
    ]


def merged(local: Frame, read: ModelFrame, dialogue: Dialogue, catalog: Catalog) -> Frame:
    """The model fills what is empty. It can add a restriction, and can take away nothing that was read."""
    query, taxonomy = local.query, catalog.taxonomy
    added = [
        *(_restriction(name, True, catalog) for name in read.allergies),
        *(_restriction(name, False, catalog) for name in read.avoid),
    ]
    constraints = tuple(dict.fromkeys((*query.constraints, *filter(None, added))))
    banned = {rule.target for rule in constraints}
    if not (query.foods or query.pantry or query.tags):
        foods = (food for name in read.foods if (food := taxonomy.lookup(name)) and food not in banned)
        tags = (tag for name in read.tags if (tag := _tag(name)))
        query = replace(query, foods=tuple(dict.fromkeys(foods)), tags=tuple(dict.fromkeys(tags)))
    query = replace(query, constraints=constraints, max_minutes=query.max_minutes or read.max_minutes)
    frame = replace(local, query=query, sure=True)
    if local.dishes or local.positions:
        return _asking(frame, read) if local.intent == "dish" and read.intent == "dish" else frame
    name = printable(read.dish).strip()
    wishes = query.foods or query.tags or query.pantry or query.constraints
    if read.intent == "dish" and name:
        return replace(
            _asking(frame, read),
            intent="dish",
            dishes=(name,),
            proposed=normalize(name) not in normalize(local.text),
        )
    if read.intent == "dish" and read.aspects and dialogue.dish and local.intent != "search":
        return replace(_asking(frame, read), intent="dish")
    if read.intent == "search" and wishes and local.intent != "guide":
        return replace(frame, intent="search", wants_list=True)
    if read.intent == "explore" or (read.intent == "guide" and local.intent in ("unknown", "chat")):
        return replace(frame, intent=read.intent, general=True)
    return replace(frame, intent="note") if local.intent == "unknown" and constraints else frame


def _asking(frame: Frame, read: ModelFrame) -> Frame:
    vague = all(question.aspects in (("how",), ("which",)) for question in frame.questions)
    if not (vague and read.aspects):
        return frame
    asked = frame.questions[0] if frame.questions else Question(foods=frame.query.foods, words=frame.words)
    return replace(frame, questions=(replace(asked, aspects=tuple(dict.fromkeys(read.aspects))),))


def _restriction(name: str, allergic: bool, catalog: Catalog) -> Constraint | None:
    rules, word = vocabulary("restrictions"), normalize(name).strip()
    if word in rules["diets"]:
        return Constraint("diet", word)
    target = word if word in rules["groups"] else catalog.taxonomy.lookup(word)
    return Constraint("allergy" if allergic else "avoid", target) if target else None


def _tag(name: str) -> Tag | None:
    known = set(defined_tags())
    return next((tag for kind in TAG_KINDS if (tag := canonical(Tag(kind, name))) in known), None)
