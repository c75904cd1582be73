"""Orders about the shopping list and the pantry."""

from collections.abc import Iterator
from dataclasses import replace

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.order import Mention, Order
from cookgraph.nlu.outline import FOOD, SEASONING, THINGS
from cookgraph.nlu.stretches import Stretch
from cookgraph.text.plan_words import compiled, says, words


def list_orders(part: Stretch, taxonomy: Taxonomy) -> list[Order]:
    verb = part.verb
    if verb == "buy_for":
        said = part.said([part.span])
        ready = said.dishes and all(map(taxonomy.lookup, said.dishes)) and not says("of_a_dish", said.text)
        return [Order("buy", name=name) for name in said.dishes] if ready else [Order(verb, new=said)]
    if part.row.get("value") == "goods":
        more = verb == "stock" and says("more_stock", part.text)
        return [
            Order(
                verb,
                replace(said, foods=(taxonomy.lookup(name) or name,)),
                Mention(part.text),
                name=name,
                text=amount,
                relative=more,
            )
            for name, amount, said in _goods(part, taxonomy)
            if taxonomy.lookup(name) or name[1:]
        ]
    ordering = [
        each for each in part.clauses if each in part.listing or part.only([each]).label == part.label
    ]
    old = _with_foods(part.said(part.less_values(ordering)), taxonomy)
    if not old.foods:
        old = _with_foods(part.said(part.less_values([part.span])), taxonomy)
    amounts = (each for each in _amounts(part) if any(each.start in value for value in part.values))
    text = part.text_of(next(amounts, range(0)))
    return [Order(verb, old, _with_foods(part.said(part.values), taxonomy), text=text)]


def _with_foods(said: Mention, taxonomy: Taxonomy) -> Mention:
    """On a list, 面条 is no course and 酸奶 no dish."""
    text = said.text
    for dish in (dish for dish in said.dishes if not taxonomy.lookup(dish) and dish[2:]):
        text = text if _run_together(dish, taxonomy) else text.replace(dish, ",")
    scanned = (food for _, _, food in taxonomy.scan(text))
    return replace(said, foods=tuple(dict.fromkeys((*said.foods, *scanned))))


def _amounts(part: Stretch) -> list[range]:
    found = compiled(words()["goods_amount"]).finditer(part.outline.letters, part.span.start, part.span.stop)
    return [range(*each.span()) for each in found]


def _names(part: Stretch) -> list[range]:
    """The value without its amounts and joints, and any food that the model left out of a list."""
    letters = part.outline.letters
    inside = {at for value in part.values for at in value}
    clauses = [each for each in part.clauses if not inside or inside.intersection(each)]
    inside |= {at for clause in clauses for at in clause if letters[at] in FOOD + SEASONING}
    for start in [at for at in inside if at - 1 not in inside]:
        if front := compiled(words()["goods_front"]).search(letters, 0, start):
            inside |= set(range(*front.span()))
    inside -= {at for amount in _amounts(part) for at in amount}
    kept = "".join(
        letter if at in inside and letter not in "LMTJYSP" else "," for at, letter in enumerate(letters)
    )
    kept = compiled(words()["goods_joints"]).sub(lambda joint: "," * len(joint[0]), kept)
    # A known food ends a name, unless what follows it is a part of that name, as in 牛奶糖.
    found = compiled(f"[^,{THINGS}]*[{THINGS}](?:[^,{THINGS}]+(?![^,]))?|[^,]+").finditer(kept)
    return [range(*each.span()) for each in found]


def _goods(part: Stretch, taxonomy: Taxonomy) -> Iterator[tuple[str, str, Mention]]:
    """The name and the amount of each, and what follows it, which may be its date."""
    names = _names(part)
    amounts = _owned(_amounts(part), names)
    for name, stop in zip(names, [*(later.start for later in names[1:]), part.span.stop], strict=False):
        text, said = part.text_of(name).strip(), part.said([range(name.stop, stop)])
        foods = [] if name in amounts else _run_together(text, taxonomy)
        yield from (
            (each, part.text_of(amounts.get(name, range(0))), said) for each in foods or [text] if each
        )


def _owned(amounts: list[range], names: list[range]) -> dict[range, range]:
    """An amount belongs to the name that it touches, the earlier if that has none yet. Else it looks back."""
    owned: dict[range, range] = {}
    for amount in amounts:
        earlier = [name for name in names if name.stop <= amount.start and name not in owned][-1:]
        later = [name for name in names if name.start >= amount.stop][:1]
        touching = [
            name for name in earlier + later if amount.start == name.stop or amount.stop == name.start
        ]
        for name in (touching or earlier or later)[:1]:
            owned[name] = amount
    return owned


def _run_together(text: str, taxonomy: Taxonomy) -> list[str]:
    """The foods of 黄瓜菠菜, but none of 牛奶果 or 猪肉松."""
    foods = [text[start:end] for start, end, _ in taxonomy.scan(text)]
    whole = (
        len(foods) > 1
        and "".join(foods) == text.replace(" ", "").replace("、", "")
        and not taxonomy.lookup(text)
    )
    return foods if whole and len({len(food) > 1 for food in foods}) == 1 else []
