"""Messages that look like something else by themselves, but go on asking about the dish in hand."""

from dataclasses import replace

from cookgraph.model.frame import Frame, Question
from cookgraph.understand.dishes import DishFinder


def follow_up(frame: Frame, finder: DishFinder) -> Frame | None:
    """The message as a question about the current dish, if that is what it is."""
    dialogue, query = finder.dialogue, frame.query
    if frame.intent == "unknown" and frame.positions and dialogue.listed:
        return replace(frame, intent="dish")
    if frame.intent == "unknown" and dialogue.focus == "list" and (query.foods or query.tags):
        return replace(frame, intent="search")
    if (
        dialogue.focus not in ("dish", "missing")
        or frame.wants_list
        or frame.positions
        or (frame.lasting and not frame.corrects)
    ):
        return None
    aspects = {aspect for question in frame.questions for aspect in question.aspects}
    used = all(finder.uses(dialogue.dish, food) for food in query.foods)
    as_asked = frame.questions or (Question(("how",), query.foods, words=frame.words, pointed=True),)
    asked = replace(frame, intent="dish", questions=tuple(replace(each, pointed=True) for each in as_asked))
    if frame.intent == "guide":
        return asked if used and not frame.general else None
    if frame.intent == "unknown":
        concerns_it = (
            frame.culinary
            or query.foods
            or aspects - {"how", "which", "recipe"}
            or (finder.current and finder.mentions_any(frame.words))
        )
        return asked if frame.asks and concerns_it else None
    if frame.intent == "compare" and not frame.questions[0].aspects:
        foods = tuple(food for name in frame.dishes if (food := finder.catalog.taxonomy.lookup(name)))
        choice = Question(("which",), (*query.foods, *foods), words=frame.words)
        return (
            replace(frame, intent="dish", dishes=(), questions=(choice,))
            if len(foods) == len(frame.dishes)
            else None
        )
    if (
        frame.intent == "search"
        and frame.corrects
        and (swapped := finder.with_other_food((*query.foods, *query.pantry)))
    ):
        return replace(frame, intent="dish", dishes=(swapped,))  # 不对，我买的是鳜鱼
    if frame.intent not in ("search", "choose") or query.pantry:
        return None
    omitted = [
        rule.target
        for rule in query.constraints
        if rule.kind == "avoid" and finder.uses(dialogue.dish, rule.target)
    ]
    if omitted and frame.asks and not query.tags and not query.foods:
        return replace(frame, intent="substitute", query=replace(query, foods=tuple(omitted)))  # 能不能不放蒜
    if "suitable" in aspects:
        return asked
    if not aspects and frame.corrects and query.foods and used and dialogue.questions:
        # 那盐呢
        changed = (replace(question, foods=query.foods, words=frame.words) for question in dialogue.questions)
        return replace(asked, questions=tuple(changed))
    browses = any(tag.kind in ("course", "cuisine", "scenario") for tag in query.tags) or query.max_minutes
    if browses or query.constraints or not frame.asks or "recipe" in aspects:
        return None
    return asked if used or aspects - {"how"} else None
