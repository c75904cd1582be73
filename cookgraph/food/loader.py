"""Reading the taxonomy: the files that ship, then the user's config/foods.yaml."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from cookgraph.food.taxonomy import Food, Taxonomy
from cookgraph.model.errors import CookGraphError
from cookgraph.text.config_files import read_config
from cookgraph.text.phrases import plain
from cookgraph.text.resources import DATA, read_yaml

USER_FILE = "foods.yaml"
_LISTS = {"is": "parents", "from": "made_from", "may": "may_contain", "aka": "aliases", "en": "english"}


def taxonomy_files(config_dir: Path | None = None) -> list[Path]:
    own = [config_dir / USER_FILE] if config_dir and (config_dir / USER_FILE).is_file() else []
    return [*sorted((DATA / "taxonomy").glob("*.yaml")), *own]


def load_taxonomy(config_dir: Path | None = None) -> Taxonomy:
    return _load(tuple((path, path.read_bytes()) for path in taxonomy_files(config_dir)))


@lru_cache(maxsize=4)
def _load(files: tuple[tuple[Path, bytes], ...]) -> Taxonomy:
    """Keyed by content, so that an edited file is read again."""
    foods: dict[str, Food] = {}
    aliases: dict[str, str] = {}
    for path, _ in files:
        entries = read_yaml(path) if DATA in path.parents else read_config(path)
        if not isinstance(entries, dict):
            raise CookGraphError(plain("errors.foods_shape", path=path, name=""))
        for written, entry in entries.items():
            name = aliases.get(str(written), str(written))
            foods[name] = _extended(foods.get(name, Food(name)), entry or {}, path)
            aliases.update((alias, name) for alias in foods[name].aliases)
    return Taxonomy(_linked(food, foods, aliases) for food in foods.values())


def _extended(food: Food, entry: Any, path: Path) -> Food:
    """An entry for a known food adds to it and takes nothing away."""
    if not isinstance(entry, dict) or not set(entry) <= {*_LISTS, "section", "generic"}:
        raise CookGraphError(plain("errors.foods_shape", path=path, name=food.name))
    lists: dict[str, Any] = {
        field: (*getattr(food, field), *map(str, value if isinstance(value, list) else [value]))
        for key, field in _LISTS.items()
        if (value := entry.get(key))
    }
    section, generic = str(entry.get("section", food.section)), bool(entry.get("generic", food.generic))
    return replace(food, section=section, generic=generic, **lists)


def _linked(food: Food, foods: dict[str, Food], aliases: dict[str, str]) -> Food:
    def canonical(names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in foods and name not in aliases:
                raise CookGraphError(plain("errors.foods_reference", name=food.name, missing=name))
        return tuple(name if name in foods else aliases[name] for name in names)

    return replace(
        food,
        parents=canonical(food.parents),
        made_from=canonical(food.made_from),
        may_contain=canonical(food.may_contain),
    )
