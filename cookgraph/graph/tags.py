"""The vocabulary of tags, and the keys under which posting lists are kept."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from cookgraph.model.recipe import Tag, TagKind
from cookgraph.text.normalize import normalize
from cookgraph.text.resources import vocabulary

TAG_KINDS: tuple[TagKind, ...] = get_args(TagKind)


def tag_key(tag: Tag) -> str:
    return f"{tag.kind}:{tag.name}"


def tag_of(key: str) -> Tag:
    kind, name = key.split(":", 1)
    return Tag(TAG_KINDS[TAG_KINDS.index(kind)], name)


def definition(tag: Tag) -> dict[str, Any]:
    found: dict[str, Any] = vocabulary("tags")[tag.kind].get(tag.name, {})
    return found


def rule(name: str) -> Any:
    return vocabulary("tags")["rules"][name]


def defined_tags() -> Iterator[Tag]:
    return (Tag(kind, name) for kind in TAG_KINDS for name in vocabulary("tags")[kind])


def words_of(tag: Tag, field: str = "words") -> list[str]:
    return str(definition(tag).get(field, "")).split()


def with_wider(tag: Tag) -> list[Tag]:
    return [Tag(tag.kind, name, tag.inferred) for name in (tag.name, *words_of(tag, "is"))]


def canonical(tag: Tag) -> Tag:
    """蒸制 becomes 蒸 and 香辣味 becomes 香辣. A name that the vocabulary lacks stays."""
    return Tag(tag.kind, _names().get((tag.kind, normalize(tag.name)), tag.name), tag.inferred)


@cache
def _names() -> dict[tuple[TagKind, str], str]:
    return {(tag.kind, word): tag.name for tag in defined_tags() for word in (*words_of(tag), tag.name)}
