"""Case files and the named sets of dishes that they refer to. README.md has the format."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Sets = Mapping[str, frozenset[str]]

OWN_CASES = Path(__file__).with_name("cases.jsonl")
OWN_SETS = Path(__file__).with_name("sets.json")
_DISH_KEYS = ("first", "offers", "only", "never", "near")
_KEYS = {*_DISH_KEYS, "kind", "min", "has", "lacks", "max_chars", "nth", "fresh", "choices"}


class CaseError(Exception):
    """A file of cases or sets that cannot be used."""


@dataclass(frozen=True, slots=True)
class Turn:
    words: str
    picks: bool  # the words are part of a choice's label, and the choice is clicked
    new_chat: bool
    expect: Json


@dataclass(frozen=True, slots=True)
class Case:
    group: str
    turns: tuple[Turn, ...]


def load_sets(path: Path = OWN_SETS) -> Sets:
    try:
        return {name: frozenset(dishes) for name, dishes in json.loads(_read(path)).items()}
    except (ValueError, AttributeError, TypeError) as error:
        raise CaseError(f"{path} is not a JSON object of lists of dishes: {error}") from error


def load_cases(sets: Sets, paths: Iterable[Path] = (OWN_CASES,), groups: Collection[str] = ()) -> list[Case]:
    cases = []
    for path in paths:
        for number, line in enumerate(_read(path).split("\n"), 1):
            try:
                cases += [_case(json.loads(line), sets)] if line.strip() else []
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                raise CaseError(f"{path}, line {number}: {error!r}") from error
    if unknown := set(groups) - {case.group for case in cases}:
        raise CaseError(f"no case is in the group {', '.join(sorted(unknown))}")
    if not cases:
        raise CaseError("there are no cases")
    return [case for case in cases if not groups or case.group in groups]


def expand(names: Iterable[str], sets: Sets) -> set[str]:
    """Dishes, from names of dishes and `@names` of sets."""
    return {dish for name in names for dish in (sets[name[1:]] if name.startswith("@") else [name])}


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise CaseError(f"cannot read {path}: {error}") from error


def _case(record: Json, sets: Sets) -> Case:
    if not record["turns"]:
        raise ValueError("a case needs a turn")
    return Case(record["group"], tuple(_turn(turn, sets) for turn in record["turns"]))


def _turn(record: Json, sets: Sets) -> Turn:
    expect = record.get("expect", {})
    if unknown := expect.keys() - _KEYS:  # a misspelt key would pass whatever the reply
        raise ValueError(f"unknown keys {sorted(unknown)}")
    for name in (name for key in _DISH_KEYS for name in expect.get(key, ())):
        if name.startswith("@") and name[1:] not in sets:
            raise ValueError(f"unknown set {name}")
    picks = "pick" in record
    return Turn(record["pick" if picks else "say"], picks, bool(record.get("new_chat")), expect)
