"""What each negation applies to.

A cue declares its direction. Its scope reaches across light words to the nearest target, runs on
through 和, 、 and 或, and stops at 但, the end of the clause or another cue.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from cookgraph.understand.tokens import VERB, Token, cues_of

Stance = Literal["allergy", "refuse", "omit", "lack", "dropped", "permitted", "no_longer", "like"]
_SUBJECTS = ("me", "family", "guest")
_ASPECTS = ("recipe", "ingredients", "seasonings", "tips", "heat")


@dataclass(slots=True)
class Scopes:
    """By the position of a token: its stance, and the clause that it stands in."""

    clauses: list[range]
    stances: dict[int, Stance] = field(default_factory=dict)
    cues: set[int] = field(default_factory=set)  # tokens that acted as a negation
    unclear: str = ""
    unclear_kind: Literal["", "allergy", "avoid"] = ""

    def clause_of(self, at: int) -> range:
        return next((clause for clause in self.clauses if at in clause), range(at, at + 1))


def is_target(token: Token) -> bool:
    sense = token.sense
    if token.has("seasonings", *_SUBJECTS):
        return False
    return bool(sense.food or sense.group or sense.tags or sense.restriction)


def find_scopes(tokens: Sequence[Token]) -> Scopes:
    scopes = Scopes(_clauses(tokens))
    for clause in scopes.clauses:
        cancelled = _double_negations(tokens, clause, scopes)
        # From the right, so that in 香菜不要葱也不要 the second cue has taken 葱 before the first looks.
        stances = [(at, stance) for at in reversed(clause) if (stance := _stance(tokens, at, clause))]
        # A restriction has the first claim on a food: 除了猪肉都行.
        for at, stance in sorted(stances, key=lambda pair: pair[1] == "permitted"):
            if at not in cancelled:
                _attach(tokens, at, clause, stance, scopes)
    _spread_allergy(tokens, scopes)
    return scopes


def _clauses(tokens: Sequence[Token]) -> list[range]:
    """Split at pauses, except around a bare list of foods: 花生，虾，蟹都过敏 is one clause."""
    pieces, start = [], 0
    for at in (*(at for at, token in enumerate(tokens) if token.has("stop", "but")), len(tokens)):
        if at > start:
            pieces.append(range(start, at))
        start = at + 1

    def is_bare(piece: range) -> bool:
        return all(_is_food(tokens[at]) or tokens[at].has("and") for at in piece)

    clauses: list[range] = []
    for piece in pieces:
        last = clauses[-1] if clauses else None
        if last and not tokens[piece.start - 1].has("but"):
            listing = _is_food(tokens[last[-1]]) and _is_food(tokens[piece[0]])
            only_cue = not any(is_target(tokens[at]) for at in piece) and tokens[piece[0]].has("backward")
            waiting = tokens[last[-1]].has("allergy", "refuse") and not any(
                _is_food(tokens[at]) for at in last
            )
            opened = all(_is_food(tokens[at]) or tokens[at].has("and", "light", *_SUBJECTS) for at in last)
            opened = opened and not cues_of(tokens[at] for at in last) & {"want", "make", "eating"}
            if (
                (listing and (opened or is_bare(piece)))
                or (only_cue and is_bare(last))
                or (waiting and is_bare(piece))
            ):
                clauses[-1] = range(last.start, piece.stop)
                continue
        clauses.append(piece)
    return clauses


def _is_food(token: Token) -> bool:
    return is_target(token) and bool(token.sense.food or token.sense.group)


def _double_negations(tokens: Sequence[Token], clause: range, scopes: Scopes) -> set[int]:
    """The cues that undo each other, as in 不是不吃, 不能没有 and 无辣不欢."""
    cancelled: set[int] = set()
    for at in clause[:-1]:
        token, following = tokens[at], tokens[at + 1]
        denied = next((n for n in range(at + 1, clause.stop) if not tokens[n].has("me", "light")), at)
        if token.has("is_not") and tokens[denied].has("forward", "allergy"):
            cancelled |= {at, denied}
        elif token.has("bare_not") and following.has("lack", "bare_not"):
            cancelled |= {at, at + 1}
        elif token.has("lack", "bare_not", "omit") and (targets := _reach(tokens, at, clause, 1, scopes)):
            after = (later for later in clause if later > targets[-1])
            result = next((later for later in after if not tokens[later].has("light", "filler")), None)
            conditional = result is not None and not any(tokens[n].has("of") for n in range(at, result))
            if result and conditional and tokens[result].has("cannot_do_without"):
                cancelled |= set() if _reach(tokens, result, clause, 1, scopes, foods=True) else {at, result}
    return cancelled


def _stance(tokens: Sequence[Token], at: int, clause: range) -> Stance | None:
    token = tokens[at]
    around = cues_of(tokens[other] for other in clause if other != at)
    is_question = bool(around & {"whether", "what", "list", "what_to_make", "eat_it"}) or (
        tokens[clause[-1]].has("asks") and clause[-1] != at
    )
    if token.has("no_longer"):
        return None if is_question else "no_longer"
    if token.has("allergy", "symptom"):
        return None if tokens[at - 1].has("bare_not") and at else "allergy"
    if token.has("refuse"):
        return "refuse"
    if token.has("asks") and at == clause[-1] and not (token.has("lack") and around & {"have"}):
        return None  # 要加酒不
    if token.has("lack", "used_up"):
        return "lack"
    if token.has("except") and "have" in cues_of(tokens) and "still" in around:
        return None
    if token.has("forward", "backward"):
        return "omit"
    if token.has("is_not"):
        return "dropped"
    if token.has("like"):
        return "like"
    if token.has("permitted") and not is_question and not around & {"make", "technique", "substitute"}:
        return "no_longer" if "changed" in around and "passing" not in around else "permitted"
    return None


def _attach(tokens: Sequence[Token], at: int, clause: range, stance: Stance, scopes: Scopes) -> None:
    token = tokens[at]
    either = stance in ("no_longer", "permitted", "like")
    ahead = _reach(tokens, at, clause, 1, scopes)
    behind = _reach(tokens, at, clause, -1, scopes) if either or token.has("backward") else []
    if token.has("bare_not") and not ahead and _is_bare_refusal(tokens, at, clause):
        behind = _reach(tokens, at, clause, -1, scopes, foods=True)
    behind = [n for n in behind if _is_food(tokens[n]) or not tokens[n].tag("scenario")]  # 夏天不想……
    if stance == "permitted":
        behind, ahead = ([n for n in side if not tokens[n].tag("course")] for side in (behind, ahead))
    if stance == "lack" and (not all(tokens[n].has("light", "filler", "asks") for n in range(at + 1, clause.stop)) or _is_doubted(tokens, at)):
        behind = []  # 啤酒没人喝, 辣菜有没得
    if stance == "permitted" and tokens[min(at + 1, clause[-1])].has("of"):
        return  # 能吃的菜
    if stance == "allergy":
        targets = [n for n in behind if _is_food(tokens[n])] or [n for n in ahead if _is_food(tokens[n])]
    elif not (either or token.has("forward", "is_not")):
        targets = behind
    elif ahead and behind and _is_food(tokens[behind[0]]) and _starts_request(tokens[ahead[0]]):
        targets = behind  # 鸡蛋不能吃早餐吃什么
    else:
        targets = ahead or behind
    if not targets and at + 1 in clause and tokens[at + 1].has(*_ASPECTS) and stance == "omit":
        targets, stance = [at + 1], "dropped"
    firm = stance in ("allergy", "refuse", "omit") and not token.has("bare_not", "symptom", "except")
    if firm and not token.has("rejected"):
        _note_unclear(tokens, at, clause, stance, targets, scopes)
    if firm and not targets and not scopes.unclear and stance != "allergy" and not token.has("passing"):
        targets = _stray_foods(tokens, at, clause, scopes)
    if targets:
        scopes.cues.add(at)
        scopes.stances.update(dict.fromkeys(targets, stance))


def _stray_foods(tokens: Sequence[Token], at: int, clause: range, scopes: Scopes) -> list[int]:
    """The foods that a refusal cannot reach but must mean, as in 鸡蛋这玩意儿我真不能吃."""
    places = [range(clause.start, at)]
    if tokens[at].has("refuse"):
        places += [range(at + 1, clause.stop), *[other for other in scopes.clauses if other.stop <= at][-1:]]
    for place in places:
        foods = [n for n in place if _is_food(tokens[n]) and not _starts_request(tokens[n]) and n not in scopes.stances]
        if foods and cues_of(tokens[n] for n in place).isdisjoint(("want", "have", "list", "how", "what_to_make")):
            return foods
    return []


def _is_bare_refusal(tokens: Sequence[Token], at: int, clause: range) -> bool:
    """香菜不太行 turns a food down; 茄子吃不完 and 怎么煮不破 do not."""
    after = [tokens[n] for n in range(at + 1, clause.stop)]
    empty = all(token.unknown or token.has("light", "filler", "permitted") for token in after)
    return bool(after) and empty and at > clause.start and not tokens[at - 1].has("eating", "make", "action", "takes")


def _is_doubted(tokens: Sequence[Token], at: int) -> bool:
    return at > 0 and tokens[at - 1].has("there_is")


def _starts_request(token: Token) -> bool:
    return token.tag("course", "cuisine", "scenario") is not None and not token.sense.group


def _reach(
    tokens: Sequence[Token], at: int, clause: range, step: int, scopes: Scopes, foods: bool = False
) -> list[int]:
    """The targets that a cue reaches in one direction, nearest first."""
    targets: list[int] = []
    joined = False
    for other in range(at + step, clause.stop if step > 0 else clause.start - 1, step):
        token = tokens[other]
        if other in scopes.stances or other in scopes.cues:
            break
        if is_target(token) and (_is_food(token) or not foods):
            if targets and not joined and not _continues_list(tokens[targets[-1]], token):
                break
            if targets and not joined and step < 0 and other and tokens[other - 1].has("want"):
                break  # 想吃排骨花生过敏
            targets.append(other)
            joined = False
        elif token.has("and", "stop", "kind_of") and targets:
            joined = True
        elif token.has("of") and step > 0:
            break
        elif not _is_passed(tokens, other, step, bool(targets) and not joined):
            break
    return targets


def _continues_list(last: Token, token: Token) -> bool:
    if _is_food(last) and _is_food(token):
        return not _starts_request(token) or token.start < last.start
    kinds = {tag.kind for tag in last.sense.tags} & {tag.kind for tag in token.sense.tags}
    return bool(kinds) or (last.has("technique", "mark") and _is_food(token))


def _is_passed(tokens: Sequence[Token], at: int, step: int, list_may_end: bool) -> bool:
    token = tokens[at]
    following = tokens[at + 1] if at + 1 < len(tokens) else token
    if token.sense is VERB or (token.has("action") and step > 0):
        return not list_may_end and (step < 0 or (is_target(following) and len(token.text) == 1))
    if token.has("cut", "form") or (
        token.unknown_han and len(token.text) <= 2 and step > 0 and not list_may_end
    ):
        return is_target(following) or list_may_end or token.has("cut", "form")
    if list_may_end:
        # An unknown item or a particle in the middle of a list does not end it: 虾啊蟹啊, 虾、蚕蛹和蟹.
        return len(token.text) == 1 and token.has("filler") and not token.has("light", *_SUBJECTS)
    if token.unknown_han:
        return following.has("and") or (
            step < 0 and at > 0 and is_target(tokens[at - 1]) and len(token.text) < 3
        )
    passed = ("light", "of", "seasonings", "dish_word", "quantity", "stop", "changed", "lasting", "circumstance", *_SUBJECTS)
    return token.has(*passed) or (len(token.text) == 1 and token.has("filler"))


def _note_unclear(
    tokens: Sequence[Token], at: int, clause: range, stance: Stance, targets: list[int], scopes: Scopes
) -> None:
    """Keep a restriction's unknown object, so that the user is asked and it is never dropped."""
    first, last = min([at, *targets]), max([at, *targets])
    for other in clause:
        token = tokens[other]
        if token.sense is VERB or not (token.unknown or (token.sense.dish and stance == "allergy" and not targets)):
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
    if stance == "allergy" and not targets:
        scopes.cues.add(at)


def _spread_allergy(tokens: Sequence[Token], scopes: Scopes) -> None:
    """An allergy cue without a target of its own marks the other refusals: 吃不了花生，会起疹子."""
    for at, token in enumerate(tokens):
        if not token.has("allergy", "symptom") or _stance(tokens, at, scopes.clause_of(at)) != "allergy":
            continue
        clause = scopes.clause_of(at)
        attached = any(scopes.stances.get(other) == "allergy" for other in clause)
        if attached and "except" not in cues_of(tokens):
            continue
        refused = [
            n for n, stance in scopes.stances.items() if stance in ("refuse", "omit") and _is_food(tokens[n])
        ]
        nearby = [n for n in clause if _is_food(tokens[n]) and n not in scopes.stances and not attached]
        scopes.stances.update(dict.fromkeys(refused or nearby, "allergy"))
        stated = any(other.sense.restriction for other in tokens) or "allergy" in scopes.stances.values()
        if not stated and token.has("allergy"):
            scopes.unclear = scopes.unclear or token.text
    # 我花生过敏，虾也是: an afterthought shares the stance before it.
    for earlier, clause in zip(scopes.clauses, scopes.clauses[1:], strict=False):
        stances = [scopes.stances[at] for at in earlier if at in scopes.stances]
        rest = [tokens[at] for at in clause if not _is_food(tokens[at])]
        if stances and rest and "still" in cues_of(rest) and all(t.has("light", "and") for t in rest):
            if not cues_of(rest) & {"want", "have"}:
                scopes.stances.update({at: stances[-1] for at in clause if _is_food(tokens[at])})
