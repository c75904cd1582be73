"""The data files that ship in the package."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).resolve().parent.parent / "data"

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    with path.open("rb") as file:  # so that an error names the file
        return yaml.load(file, Loader=_Loader)


@cache
def vocabulary(name: str) -> Any:
    """The content of data/vocabulary/<name>.yaml. It is shared, so never change it."""
    return read_yaml(DATA / "vocabulary" / f"{name}.yaml")
