"""Restrictions that no cue reaches. Here a doubt is settled against the food, or put to the user."""

from collections.abc import Sequence

from cookgraph.text.resources import vocabulary
from cookgraph.understand.clauses import Scopes, Stance, is_food, is_target, starts_request
from cookgraph.understand.tokens import VERB, Token, cues_of

_WANTING = frozenset({
    "want", "have", "list", "how", "what_to_make", "like", "recipe", "topic", "general", "dish_word",
    "correct", "substitute", "missing", "surplus", "learn",
})  # fmt: skip
_REQUESTING = frozenset({"want", "list", "how", "what_to_make", "what", "menu"})


def tie_loose_ends(tokens: Sequence[Token], scopes: Scopes) -> None:
    _spread_allergy(tokens, scopes)
    for number, clause in enumerate(scopes.clauses):
        _share_stance(tokens, scopes.clauses[number - 1] if number else range(0), clause, scopes)
    if not any(token.sense.dish and not token.sense.food for token in tokens):
        for clause, following in zip(scopes.clauses, [*scopes.clauses[1:], range(0)], strict=False):
            _weigh_unplaced(tokens, clause, following, scopes)


def _unplaced(tokens: Sequence[Token], place: range, scopes: Scopes) -> list[int]:
    """The foods of a stretch that nothing marks as wanted or unwanted."""
    if cues_of(tokens[at] for at in place if at not in scopes.cues) & _WANTING:
        return []
    return [
        at
        for at in place
        if is_food(tokens[at]) and not starts_request(tokens[at]) and at not in scopes.stances
    ]


def stray_foods(tokens: Sequence[Token], at: int, clause: range, scopes: Scopes) -> list[int]:
    """The foods that a cue cannot reach but must mean, as in 鸡蛋这玩意儿我真不能吃."""
    places = [range(clause.start, at), range(at + 1, clause.stop)]
    if tokens[at].has("refuse", "no_longer"):
        places += [other for other in scopes.clauses if other.stop <= at][-1:]
    return next((foods for place in places if (foods := _unplaced(tokens, place, scopes))), [])


def note_unclear(
    tokens: Sequence[Token], at: int, clause: range, stance: Stance, targets: list[int], scopes: Scopes
) -> None:
    """Keep a restriction's unknown object, so that the user is asked and it is never dropped."""
    first, last = min([at, *targets]), max([at, *targets])
    for other in clause:
        token = tokens[other]
        if token.sense is VERB or not (
            token.unknown or (token.sense.dish and stance == "allergy" and not targets)
        ):
            continue
        neighbours = [n for n in (other - 1, other + 1) if n in clause]
        listed = (
            bool(targets) and first - 2 <= other <= last + 2 and any(tokens[n].has("and") for n in neighbours)
        )
        between = range(min(at, other) + 1, max(at, other))
        is_object = not targets and (other > at) == (stance != "allergy" and at != clause[-1])
        wishes = stance != "allergy" and (tokens[at].has("passing") or len(tokens[at].text) == 1)
        if listed or (is_object and not wishes and all(tokens[n].has("light") for n in between)):
            scopes.unclear, scopes.unclear_kind = token.text, "allergy" if stance == "allergy" else "avoid"
    rest = [tokens[n] for n in range(at + 1, clause.stop)]
    described = len(rest) > 1 and rest[-1].has("of") and not cues_of(rest) & {"what", "list"}  # 不吃四条腿的
    if (
        tokens[at].has("refuse")
        and described
        and not (targets or scopes.unclear or any(map(is_target, rest)))
    ):
        scopes.unclear, scopes.unclear_kind = "".join(token.text for token in rest), "avoid"
    if stance == "allergy" and not targets:
        scopes.cues.add(at)


def _spread_allergy(tokens: Sequence[Token], scopes: Scopes) -> None:
    """An allergy cue without a target of its own marks the other refusals: 吃不了花生，会起疹子."""
    for at in sorted(scopes.alarms):
        clause = scopes.clause_of(at)
        attached = any(scopes.stances.get(other) == "allergy" for other in clause)
        if attached and "except" not in cues_of(tokens):
            continue
        refused = [
            n for n, stance in scopes.stances.items() if stance in ("refuse", "omit") and is_food(tokens[n])
        ]
        nearby = [n for n in clause if is_food(tokens[n]) and n not in scopes.stances]
        elsewhere = [n for other in scopes.clauses for n in _unplaced(tokens, other, scopes)]
        scopes.stances.update(dict.fromkeys(refused or ([] if attached else nearby or elsewhere), "allergy"))
        stated = any(token.sense.restriction for token in tokens) or "allergy" in scopes.stances.values()
        if not stated and tokens[at].has("allergy"):
            scopes.unclear = scopes.unclear or tokens[at].text


def _share_stance(tokens: Sequence[Token], earlier: range, clause: range, scopes: Scopes) -> None:
    """我花生过敏，虾也是: an afterthought shares the stance before it."""
    stances = [scopes.stances[at] for at in earlier if at in scopes.stances]
    rest = [tokens[at] for at in clause if not is_food(tokens[at])]
    if stances and "still" in cues_of(rest) and all(token.has("light", "and", "likewise") for token in rest):
        scopes.stances.update(dict.fromkeys(_unplaced(tokens, clause, scopes), stances[-1]))


def _weigh_unplaced(tokens: Sequence[Token], clause: range, following: range, scopes: Scopes) -> None:
    foods = _unplaced(tokens, clause, scopes)
    if not foods or any(scopes.stances.get(at) in ("allergy", "refuse", "omit", "lack") for at in clause):
        return
    comment = following if not any(is_target(tokens[at]) for at in following) else range(0)
    words = [tokens[at] for at in (*clause, *comment) if not is_target(tokens[at])]
    unknown = "".join(token.text for token in words if token.unknown)
    asks = not cues_of(words).isdisjoint(("what", "whether", "amount", "duration", "temperature", "asks"))
    hints = vocabulary("aversions")
    if asks and not comment:
        return
    if not set(unknown).isdisjoint(hints["illness"]):
        scopes.stances.update(dict.fromkeys(foods, "allergy"))
    elif not set(unknown).isdisjoint(hints["dislike"]) or "averse" in cues_of(words):
        scopes.stances.update(dict.fromkeys(foods, "omit"))
    elif scopes.alarms:
        scopes.stances.update(dict.fromkeys(foods, "omit"))  # beside talk of an allergy, the safe reading
    elif len(unknown) > 1 and len(foods) < 3 and _is_beside_the_request(tokens, clause, foods, scopes):
        scopes.unclear, scopes.unclear_kind = tokens[foods[0]].sense.food or tokens[foods[0]].text, "either"


def _is_beside_the_request(tokens: Sequence[Token], clause: range, foods: list[int], scopes: Scopes) -> bool:
    """Whether another clause asks for something else, so that the food was named for an unknown reason."""
    named = {tokens[at].sense.food for at in foods}
    for other in scopes.clauses:
        words = [tokens[at] for at in other if at not in scopes.stances]
        subjects = [token for token in words if token.sense.food or token.tag("course", "cuisine")]
        if (
            other != clause
            and subjects
            and (cues_of(words) & _REQUESTING or any(map(starts_request, subjects)))
        ):
            repeated = any(token.sense.food in named for token in subjects)
            return not repeated and not scopes.unclear and all(len(tokens[at].text) > 1 for at in foods)
    return False
