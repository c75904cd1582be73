"""JSON for the frozen types. Defaults are left out, so a field added later reads from older data."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(record: object) -> str:
    return _adapter(type(record)).dump_json(record, exclude_defaults=True).decode()  # type: ignore[arg-type]


def from_json(kind: type[T], data: str | bytes) -> T:
    """Raises ValueError when the data is not of that type."""
    record: T = _adapter(kind).validate_json(data)  # type: ignore[arg-type]
    return record
