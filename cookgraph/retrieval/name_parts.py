"""The structure of a dish's name: its foods, technique and form, and what is left."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.text.matcher import Matcher
from cookgraph.text.normalize import normalize, without_brackets
from cookgraph.text.resources import vocabulary

_NOT_A_LETTER = re.compile(r"[\W_]+")


@dataclass(frozen=True, slots=True)
class NameParts:
    text: str
    foods: tuple[str, ...]
    techniques: frozenset[str]
    forms: tuple[str, ...]
    cuts: frozenset[str]
    styles: frozenset[str]
    tools: frozenset[str]
    rest: str  # marks such as 鱼香, and characters that nothing explains
    unexplained: int
    core: str  # the text without styles and tools
    spelled: str  # the core, with each part under its canonical name

    @property
    def key(self) -> str:
        """Equal for names that differ only in synonyms, order, style, cut, form or technique."""
        return f"{' '.join(sorted(self.foods))}|{self.rest}"


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    return _NOT_A_LETTER.sub("", normalize(name))


class NameParser:
    def __init__(self, taxonomy: Taxonomy) -> None:
        names = vocabulary("names")
        soup = next(iter(names["forms"]))
        openers = (
            *" ".join(names["techniques"].values()).split(),
            *(s for s in names["styles"].split() if len(s) > 1),
        )
        known = taxonomy.names | names["short_foods"]
        words: dict[str, tuple[str, str]] = {
            word: ("foods", names["defaults"].get(food, food))
            for word, food in known.items()
            # 排骨汤 is a stock in a list of ingredients, but 排骨 and 汤 in a title.
            if not (word.endswith(soup) and word[:-1] in taxonomy.names)
            # Likewise 红烧肉 and 煎饺: in a title, the technique counts.
            and not (
                word != food
                and any(word.removeprefix(opener) in known for opener in openers if word.startswith(opener))
            )
            and not (word[-1] in names["cuts"].split() and word[:-1] in names["cut_foods"].split())
        }
        for kind in ("styles", "tools", "cuts"):
            words.update((word, (kind, word)) for word in names[kind].split())
        for kind in ("techniques", "forms", "marks"):
            words.update((word, (kind, name)) for name, said in names[kind].items() for word in said.split())
        self._words = Matcher(words)
        self._respellings = Matcher(names["respellings"])
        self.parse = lru_cache(maxsize=4096)(self._parse)

    def _parse(self, name: str) -> NameParts:
        written = text = name_key(without_brackets(name)) or name_key(name)
        for hit in reversed(self._respellings.longest(text)):
            text = text[: hit.start] + hit.value + text[hit.end :]
        pieces: list[tuple[str, str, str]] = []
        position = 0
        for start, end, (kind, value) in self._words.longest(text):
            pieces += [
                ("unknown", text[position:start], text[position:start]),
                (kind, value, text[start:end]),
            ]
            position = end
        pieces.append(("unknown", text[position:], text[position:]))

        def values(*kinds: str) -> list[str]:
            return [value for kind, value, _ in pieces if kind in kinds]

        kept = [piece for piece in pieces if piece[0] not in ("styles", "tools")]
        return NameParts(
            text=written,
            foods=tuple(dict.fromkeys(values("foods"))),
            techniques=frozenset(values("techniques")),
            forms=tuple(values("forms")),
            cuts=frozenset(values("cuts")),
            styles=frozenset(style for style in values("styles") if len(style) > 1),
            tools=frozenset(values("tools")),
            rest="".join(values("marks", "unknown")),
            unexplained=len("".join(values("unknown"))),
            core="".join(said for _, _, said in kept),
            spelled="".join(value for _, value, _ in kept),
        )
