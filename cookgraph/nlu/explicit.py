"""What a message says in so many words, whatever the network makes of it.

These take the message as `nlu.message.masked` gives it.
"""

import re
from collections.abc import Iterator
from functools import cache

from cookgraph.model.labels import Role
from cookgraph.text.resources import vocabulary

FOOD, PERSON, REST = "F", "P", "_"
_LONGEST_FORM = 24


def stated_roles(masked: str) -> dict[int, Role]:
    """By where a food starts: that it stands beside 过敏, 不吃 or 不要."""
    kinds: tuple[Role, ...] = ("want", "lack", "omit", "avoid", "allergy", "ok")
    return {at: role for role in kinds for at in _foods_in(role, masked)} if FOOD in masked else {}


def stated_allergens(masked: str) -> set[int]:
    """Those of `stated_roles` that are allergies."""
    found = set(_foods_in("allergy", masked))
    return found and found - set(_foods_in("ok", masked))


def count_negations(masked: str) -> int:
    return len(_patterns("negation")[0].findall(masked))


def is_averse(masked: str) -> bool:
    return any(pattern.search(masked) for name in ("negation", "discomfort") for pattern in _patterns(name))


def twice_negated(masked: str) -> set[int]:
    """Where the foods start that stand inside a double negation, as in 不辣的不吃."""
    return set(_foods_in("double", masked))


def beyond_skill(masked: str) -> set[int]:
    """Where the foods start that somebody does not know how to cook."""
    return set(_foods_in("unskilled", masked))


def is_plain_retraction(masked: str) -> bool:
    """Whether the whole message is one of the few forms that may end an allergy unconfirmed."""
    return _is_wholly("retraction", masked)


def is_afterthought(masked: str) -> bool:
    """Whether it says no more than 芝麻, or 芝麻也是."""
    return _is_wholly("afterthought", masked)


def names_no_allergen(masked: str) -> bool:
    """我有过敏, with nothing to say to what."""
    return any(pattern.search(masked) for pattern in _patterns("bare_allergy"))


def names_nothing_avoided(masked: str) -> bool:
    return any(pattern.search(masked) for pattern in _patterns("bare_refusal"))


def turned_down_word(text: str) -> tuple[Role, tuple[int, int]] | None:
    """Where the word stands that 我对……过敏 or 我不吃…… names. This one takes the text itself."""
    forms: dict[Role, str] = {"allergy": "allergen", "avoid": "avoided"}
    found = ((role, _patterns(name)[0].search(text)) for role, name in forms.items())
    return next(((role, match.span("word")) for role, match in found if match), None)


def tells_of_allergy(masked: str) -> bool:
    return any(pattern.search(masked) for pattern in _patterns("some_allergy"))


def _is_wholly(name: str, masked: str) -> bool:
    words = re.sub(rf"{REST}|[\s,。.!~]", "", masked)
    return len(words) <= _LONGEST_FORM and any(pattern.fullmatch(words) for pattern in _patterns(name))


def _foods_in(role: str, masked: str) -> Iterator[int]:
    for pattern in _patterns(role):
        for match in pattern.finditer(masked):
            yield from (at for at in range(*match.span("foods")) if masked[at] == FOOD)


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    rules = vocabulary("explicit")
    return [
        re.compile(re.sub(r"(?<!\?P)<([a-z]+)>", lambda part: f"(?:{rules['parts'][part[1]]})", pattern))
        for pattern in rules[name]
    ]
