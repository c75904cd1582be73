"""From what a cook calls a dish to the dish: signals propose, structure verifies."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.catalog import Catalog, Files
from cookgraph.model.recipe import Recipe
from cookgraph.retrieval.fusion import fused
from cookgraph.retrieval.likeness import Likeness, foods_clash, likeness
from cookgraph.retrieval.name_parts import NameParser, NameParts, name_key
from cookgraph.retrieval.ngrams import NgramIndex, fit_ngrams
from cookgraph.retrieval.sounds import sounding_alike, spellings
from cookgraph.text.matcher import Hit
from cookgraph.text.normalize import without_brackets

Verdict = Literal["exact", "renamed", "several", "unsure", "missing"]
SIGNALS = ("alias", "structure", "sound", "characters", "vectors")
_LATIN_THEN_HAN = re.compile(r"([A-Za-z]{4,}) ?([\u4e00-\u9fff]{2,})")
_PROPOSALS, _VERIFIED, _OFFERED = 12, 16, 6


@dataclass(frozen=True, slots=True)
class Resolution:
    verdict: Verdict
    dishes: tuple[int, ...]  # the dish first and its namesakes after it; or what can be offered


def name_rows(
    recipes: Sequence[Recipe], aliases: Mapping[str, Iterable[str]], taxonomy: Taxonomy
) -> list[list[Any]]:
    """The keys, text and sounds of each recipe. `aliases` gives the user's own further names for a title."""
    parser = NameParser(taxonomy)
    rows: list[list[Any]] = []
    for recipe in recipes:
        parts, title = parser.parse(recipe.name), name_key(recipe.name)
        own = (*recipe.aliases, *aliases.get(recipe.name, ()), *_in_each_script(recipe.name))
        others = {name_key(name) for name in (*own, *recipe.english_names, without_brackets(recipe.name))}
        structures = {parts.key, *(parser.parse(name).key for name in own)}
        keys = [sorted(each - {""}) for each in ({title}, others - {title}, structures)]
        spoken = [
            name for name in dict.fromkeys([parts.text, parts.core, *map(name_key, own)]) if len(name) > 1
        ]
        text = " ".join(dict.fromkeys([parts.text, parts.spelled]))
        rows.append([*keys, text, {name: sorted(spellings(name)) for name in spoken}])
    return rows


def name_texts(rows: Iterable[Sequence[Any]]) -> list[str]:
    return [row[-2] for row in rows]


def packed_names(rows: Sequence[Sequence[Any]], ngrams: bytes = b"") -> dict[str, bytes]:
    """From a row for each dish. The rows are kept, so that adding a dish parses no other name again."""
    tables: dict[str, dict[str, list[int]]] = {"titles": {}, "aliases": {}, "structures": {}}
    spoken: dict[str, list[str]] = {}
    for dish, row in enumerate(rows):
        for table, keys in zip(tables.values(), row, strict=False):
            for key in keys:
                table.setdefault(key, []).append(dish)
        spoken.update(row[-1])
    sounds: dict[str, list[str]] = {}
    for name, spelled in spoken.items():
        for spelling in spelled:
            sounds.setdefault(spelling, []).append(name)
    documents = {
        "names.json": {name: tables[name] for name in ("titles", "aliases")},
        "structures.json": {"structures": tables["structures"]},
        "sounds.json": sounds,
        "name_rows.json": rows,
    }
    return {
        **{name: json.dumps(body, ensure_ascii=False).encode() for name, body in documents.items()},
        "names.npz": ngrams or fit_ngrams(name_texts(rows)),
    }


def _in_each_script(title: str) -> tuple[str, ...]:
    """Mojito莫吉托 is a name said twice."""
    twice = _LATIN_THEN_HAN.fullmatch(title)
    return twice.groups() if twice else ()


class NameIndex:
    def __init__(
        self,
        files: Files,
        catalog: Catalog,
        by_meaning: Callable[[str, int], list[int]],
        signals: Iterable[str] = SIGNALS,
    ) -> None:
        self._catalog, self._by_meaning, self._signals = catalog, by_meaning, frozenset(signals)
        tables = json.loads(files("names.json"))
        self.titles: dict[str, list[int]] = tables["titles"]
        self.aliases: dict[str, list[int]] = tables["aliases"] if "alias" in self._signals else {}
        # Read now, while the build is certainly there; parsed when a name first needs them.
        self._unparsed = {name: files(name) for name in ("structures.json", "sounds.json", "names.npz")}
        self._by_words = lru_cache(maxsize=64)(self._verdicts_by_words)  # a turn asks several times

    def resolve(self, name: str) -> Resolution:
        key = name_key(name)
        if key in self.titles:
            return Resolution("exact", tuple(self.titles[key]))
        if key in self.aliases:
            return self._one_or_several(self.aliases[key])
        asked, verdicts = self.parser.parse(name), self._by_words(name)
        if Likeness.SAME not in verdicts.values():
            proposed = self._verified(asked, self.rankings(name)["fused"][:_VERIFIED])
            verdicts = proposed | {
                dish: max(level, proposed.get(dish, level)) for dish, level in verdicts.items()
            }
        top = max(verdicts.values(), default=Likeness.DIFFERENT)
        leading = [dish for dish, level in verdicts.items() if level is top]
        if top is Likeness.SAME:
            return self._one_or_several(self._by_style(asked, leading))
        if top is Likeness.DIFFERENT:
            return Resolution(
                "missing", self._distinct(dish for dish in leading if self._is_near(asked, dish))
            )
        ranked = sorted((dish for dish in verdicts if verdicts[dish]), key=lambda dish: -verdicts[dish])
        return Resolution("unsure", self._distinct(ranked))

    def rankings(self, name: str) -> dict[str, list[int]]:
        """Each signal's proposals, best first, and their fusion."""
        asked, key = self.parser.parse(name), name_key(name)
        proposers: dict[str, Callable[[], list[int]]] = {
            "alias": lambda: self.titles.get(key, []) + self.aliases.get(key, []),
            "structure": lambda: self._by_structure(asked),
            "sound": lambda: list(self._heard(asked)),
            "characters": lambda: self._ngrams.ranking(f"{asked.text} {asked.spelled}", _PROPOSALS),
            "vectors": lambda: self._by_meaning(name, _PROPOSALS),
        }
        rankings = {signal: propose() for signal, propose in proposers.items() if signal in self._signals}
        return rankings | {"fused": fused(rankings.values())}

    def versions(self, name: str) -> list[int]:
        """The dishes of that name, and those that differ from it only in style or wording."""
        asked = self.parser.parse(name)
        alike = [
            dish
            for dish, level in self._verified(asked, self._by_structure(asked)).items()
            if level is Likeness.SAME
        ]
        return list(dict.fromkeys([*self.titles.get(name_key(name), ()), *alike]))

    def heard_in(self, text: str) -> Iterator[Hit[str]]:
        """Stretches of a message that sound like a dish's name."""
        return sounding_alike(text, self._sounds)

    @cached_property
    def parser(self) -> NameParser:
        return NameParser(self._catalog.taxonomy)

    @cached_property
    def _structures(self) -> dict[str, list[int]]:
        table: dict[str, list[int]] = json.loads(self._unparsed["structures.json"])["structures"]
        return table if "structure" in self._signals else {}

    @cached_property
    def _sounds(self) -> dict[str, list[str]]:
        table: dict[str, list[str]] = json.loads(self._unparsed["sounds.json"])
        return table if "sound" in self._signals else {}

    @cached_property
    def _ngrams(self) -> NgramIndex:
        return NgramIndex(self._unparsed["names.npz"])

    def _verdicts_by_words(self, name: str) -> Mapping[int, Likeness]:
        asked = self.parser.parse(name)
        verdicts = self._verified(asked, self._by_structure(asked))
        return verdicts if Likeness.SAME in verdicts.values() else verdicts | self._heard(asked)

    def _title(self, dish: int) -> NameParts:
        return self.parser.parse(self._catalog.names[dish])

    def _by_structure(self, asked: NameParts) -> list[int]:
        def closeness(dish: int) -> tuple[bool, bool]:
            title = self._title(dish)
            return title.techniques != asked.techniques, title.forms != asked.forms

        return sorted(self._structures.get(asked.key, ()), key=closeness)[:_VERIFIED]

    def _verified(self, asked: NameParts, dishes: Iterable[int]) -> dict[int, Likeness]:
        verdicts = {}
        for dish in dishes:
            recipe = self._catalog.recipe(dish)
            names = map(self.parser.parse, (recipe.name, *recipe.aliases))
            verdicts[dish] = max(likeness(asked, name, recipe, self._catalog.taxonomy) for name in names)
        return verdicts

    def _heard(self, asked: NameParts) -> dict[int, Likeness]:
        sounds = sorted(spellings(asked.text) | spellings(asked.core))
        verdicts: dict[int, Likeness] = {}
        for name in dict.fromkeys(name for sound in sounds for name in self._sounds.get(sound, ())):
            meant = self.parser.parse(name)
            doubtful = len(name) < 3 or foods_clash(asked, meant, self._catalog.taxonomy)
            dishes = self.titles.get(name) or self.aliases.get(name)
            dishes = dishes or [d for d in self._structures.get(meant.key, ()) if self._title(d).core == name]
            if name not in (asked.text, asked.core):
                verdicts.update((dish, Likeness.CLOSE if doubtful else Likeness.SAME) for dish in dishes)
        return verdicts

    def _by_style(self, asked: NameParts, dishes: list[int]) -> list[int]:
        """Those that keep most of what was asked for and, if one adds nothing, that one."""

        def fit(dish: int) -> tuple[int, bool, bool]:
            title = self._title(dish)
            own, wanted = title.styles | title.tools, asked.styles | asked.tools
            same_parts = title.key == asked.key and title.techniques == asked.techniques
            return len(own & wanted), same_parts and bool(asked.techniques), own <= wanted and same_parts

        fits = {dish: fit(dish) for dish in dishes}
        return [dish for dish in dishes if fits[dish] == max(fits.values())]

    def _is_near(self, asked: NameParts, dish: int) -> bool:
        title, taxonomy = self._title(dish), self._catalog.taxonomy
        if any(taxonomy.related(food, other) for food in asked.foods for other in title.foods):
            return True
        return any(asked.core[at : at + 2] in title.core for at in range(len(asked.core) - 1))

    def _one_or_several(self, dishes: Sequence[int]) -> Resolution:
        distinct = self._distinct(dishes)
        return Resolution("renamed", tuple(dishes)) if len(distinct) == 1 else Resolution("several", distinct)

    def _distinct(self, dishes: Iterable[int]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(int(self._catalog.name_ids[dish]) for dish in dishes))[:_OFFERED]
