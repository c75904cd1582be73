"""What a request for a menu plainly asks for, though the reader took it for turned down."""

import re
from dataclasses import replace

from cookgraph.model.constraint import Constraint
from cookgraph.model.frame import Frame
from cookgraph.model.parse import Statements
from cookgraph.model.recipe import Tag
from cookgraph.text.normalize import normalize
from cookgraph.text.plan_words import compiled, says, words

_COURSE = "course:"


def with_wishes(frame: Frame, said: Statements) -> tuple[Frame, Statements]:
    text = normalize(frame.text)
    wished = [found.rule for found in said.restrictions if _is_wished(found.rule, text)]
    if not wished:
        return frame, said
    dishes = [rule.target for rule in wished if rule.kind == "no_dish"]
    others = [rule.target for rule in wished if rule.kind != "no_dish"]
    query = replace(
        frame.query,
        foods=(*frame.query.foods, *(name for name in others if ":" not in name)),
        tags=(*frame.query.tags, *(Tag("course", n.removeprefix(_COURSE)) for n in others if ":" in n)),
    )
    kept = tuple(found for found in said.restrictions if found.rule not in wished)
    frame = replace(frame, dishes=tuple(dict.fromkeys((*frame.dishes, *dishes))), query=query)
    return frame, replace(said, restrictions=kept)


def _is_wished(rule: Constraint, text: str) -> bool:
    """No word of the message turns anything down. A food must also be asked for in so many words."""
    plain = compiled(words()["insists"]).sub("", text)
    if any(says(name, plain) for name in ("negates", "lasting", "had_enough", "objects")):
        return False
    name = re.escape(rule.target.removeprefix(_COURSE))
    asked = re.search(words()["asked_for"].replace("NAME", name), text)
    return rule.kind == "no_dish" or (_is_food_or_course(rule) and asked is not None)


def _is_food_or_course(rule: Constraint) -> bool:
    return rule.kind == "avoid" or rule.target.startswith(_COURSE)
