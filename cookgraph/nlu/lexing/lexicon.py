"""Every word that is understood: cues, foods, tags and the names of this build's dishes."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import Hamming

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.tags import defined_tags, rule, words_of
from cookgraph.model.constraint import Constraint
from cookgraph.model.recipe import Tag
from cookgraph.nlu.lexing.tokens import UNKNOWN, Sense, cue
from cookgraph.retrieval.sounds import same_sound, sound_table, sounding_alike
from cookgraph.text.matcher import Hit, Matcher
from cookgraph.text.normalize import normalize
from cookgraph.text.resources import DATA, vocabulary

_LONGEST_HEARD = 40
_LATIN = re.compile("[A-Za-z]{2}")

Entries = Iterator[tuple[str, Sense]]


class Lexicon:
    def __init__(
        self,
        taxonomy: Taxonomy,
        tags: Iterable[Tag],
        titles: Iterable[str],
        heard_in: Callable[[str], Iterable[Hit[str]]] = lambda _: (),
    ) -> None:
        self._heard_in, self._food_names = heard_in, list(taxonomy.names)
        senses: dict[str, Sense] = {}
        for entries in (
            _cues(),
            _name_parts(taxonomy),
            _foods(taxonomy),
            _tags(taxonomy, tags),
            _restrictions(),
        ):
            for word, sense in entries:
                senses[word] = senses[word] | sense if word in senses else sense
        self._senses, self._words = senses, Matcher(senses)
        self._dishes = Matcher(dict.fromkeys(key for key in titles if len(key) > 1))

    def hits(self, text: str) -> Iterator[Hit[Sense]]:
        """Overlaps included. Latin words count only when whole."""
        # Names are kept without spaces and punctuation, so they are looked for in the same form.
        # None runs across the mark between the items of a list: 青椒、肉丝 is two foods.
        places = [at for at, character in enumerate(text) if character.isalnum() or character in "，。、,."]
        letters = "".join(text[at] for at in places)
        dishes = (
            Hit(places[start], places[end - 1] + 1, Sense(dish=letters[start:end]))
            for start, end, _ in self._dishes.overlapping(letters)
        )
        has_latin = _LATIN.search(text)
        for hit in (*self._words.overlapping(text), *dishes):
            if not (has_latin and (_inside_word(text, hit.start) or _inside_word(text, hit.end))):
                yield hit

    def misspelt_titles(self, text: str) -> list[Hit[Sense]]:
        """Stretches in pinyin, or with a wrong character or two, that sound like a title."""
        found = []
        for start, end, name in self._heard_in(text) if len(text) <= _LONGEST_HEARD else ():
            written = text[start:end]
            alike = sum(character in name for character in written) * 2 >= len(name) > 2
            typed = any(character.isascii() for character in written) and len(written) > 4
            whole = not (_inside_word(text, start) or _inside_word(text, end))
            whole = whole and written[-1] not in vocabulary("dish_words")["no_endings"]
            whole = whole and written.replace(" ", "").isalnum()
            if written != name and written not in self._senses and whole and (alike or typed):
                found.append(Hit(start, end, Sense(dish=written)))
        return found

    def sense(self, word: str) -> Sense:
        return self._senses.get(word, UNKNOWN)

    def sounding_like(self, word: str) -> Sense:
        """The common allergen or diet that dictation, pinyin or one wrong character turned into this word."""
        heard = (hit.value for hit in sounding_alike(word, self._sounds) if hit.end - hit.start == len(word))
        common = _words(vocabulary("restrictions")["by_sound"])
        misspelt = [each for each in common if len(each) == len(word) and Hamming.distance(each, word) == 1]
        return self.sense(next(heard, misspelt[0] if len(misspelt) == 1 and word[1:] else ""))

    def misspelt_food(self, word: str) -> Sense:
        """The one food whose name sounds the same, and differs by a character. 剩菜 is no slip for 生菜."""
        if word in vocabulary("topics")["leftovers"].split():
            return UNKNOWN
        near = process.extract(word, self._food_names, scorer=Hamming.distance, score_cutoff=1, limit=None)
        alike = (name for name, *_ in near if len(name) == len(word) and same_sound(name, word))
        foods = {self.sense(name).food for name in alike} if word[1:] else set()
        return Sense(food=foods.pop()) if len(foods) == 1 else UNKNOWN

    @cached_property
    def _sounds(self) -> dict[str, list[str]]:
        return sound_table(_words(vocabulary("restrictions")["by_sound"]))


def _inside_word(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and pair.isascii() and pair.isalpha()


def _words(listing: str | list[str]) -> list[str]:
    text = listing if isinstance(listing, str) else " ".join(listing)
    return [word.replace("_", " ") for word in normalize(text).split()]


def _cues() -> Entries:
    listings = {
        **vocabulary("cues"),
        "action": vocabulary("actions"),
        "circumstance": vocabulary("food_rules")["not_foods"],
    }
    for name, listing in listings.items():
        sense = cue(name)
        yield from ((word, sense) for word in _words(listing))


def _name_parts(taxonomy: Taxonomy) -> Entries:
    names, dishes = vocabulary("names"), vocabulary("dish_words")
    listings = {
        "technique": list(names["techniques"].values()),
        "mark": [*names["marks"].values(), *names["respellings"]],
        "form": [*names["forms"].values(), dishes["endings"]],
        "style": [word for word in names["styles"].split() if len(word) > 1],
        "cut": names["cuts"],
        "known_dish": [dishes["known"], *_well_known_titles(taxonomy)],
    }
    for name, listing in listings.items():
        yield from ((word, cue(name)) for word in _words(listing))
    yield from ((english, Sense(dish=name)) for english, name in dishes["english"].items())


def _well_known_titles(taxonomy: Taxonomy) -> Iterator[str]:
    """The built-in dishes are names to every cook, also where the build leaves them out."""
    paths = (path for path in (DATA / "cookbook").rglob("*.md") if path.parent.name != "guides")
    return (path.stem for path in paths if len(path.stem) > 2 and path.stem not in taxonomy.names)


def _foods(taxonomy: Taxonomy) -> Entries:
    cooked = tuple(word for words in vocabulary("names")["techniques"].values() for word in words.split())
    soup = rule("courses")["soup"]
    halfway = tuple(vocabulary("dish_words")["halfway"].split())
    made = {food for kind in vocabulary("dish_words")["prepared"].split() for food in _kinds(kind, taxonomy)}
    for word, food in taxonomy.names.items():
        if word in vocabulary("dish_words")["misleading"].split():
            continue
        # 馒头 and 红烧肉 go into other dishes, but whoever asks how to make them wants the thing itself.
        is_cooked = word.startswith(cooked) and word != food
        roles = {
            "cooked": is_cooked,
            "broth": word.endswith(soup) and word[:-1] in taxonomy.names and taxonomy.is_seasoning(food),
            "prepared": (is_cooked or food in made) and not word.endswith(halfway),
            "flavouring": food not in made and taxonomy.is_seasoning(food),  # makes a name, as in 孜然鸡心
        }
        cues = frozenset(role for role, holds in roles.items() if holds and len(word) > 1)
        yield word, Sense(cues, food, family=_family(food, taxonomy))
    for entry in taxonomy.foods.values():
        for english in entry.english:
            yield from ((english + plural, Sense(food=entry.name)) for plural in ("", "s", "es"))


def _family(food: str, taxonomy: Taxonomy) -> int:
    families = vocabulary("dish_words")["families"]
    return next((at for at, kind in enumerate(families, 1) if taxonomy.is_a(food, kind)), 0)


def _kinds(food: str, taxonomy: Taxonomy) -> Iterator[str]:
    for child in taxonomy.children(food):
        yield child
        yield from _kinds(child, taxonomy)


def _tags(taxonomy: Taxonomy, of_build: Iterable[Tag]) -> Entries:
    defined = list(defined_tags())
    plain = vocabulary("dish_words")["only_foods"].split()
    for tag in defined:
        yield from ((word, Sense(tags=(tag,))) for word in words_of(tag))
        # 蒜蓉 is a food and also a way of flavouring.
        twofold = (word for word in words_of(tag, "title") if word in taxonomy.names)
        yield from (
            (word, Sense(tags=(tag,))) for word in twofold if tag.kind == "taste" and word not in plain
        )
        # To turn down 蒜味 is to turn down 蒜.
        stems = (word.removesuffix(vocabulary("cues")["flavour"]) for word in words_of(tag))
        for stem in set(stems) - set(words_of(tag)) if tag.kind == "taste" else ():
            if food := taxonomy.names.get(stem):
                yield stem + vocabulary("cues")["flavour"], Sense(group=food)
    for tag in sorted(set(of_build) - set(defined)):
        if len(tag.name) > 1 and tag.name not in vocabulary("cues")["meal"]:
            yield normalize(tag.name), Sense(tags=(tag,))


def _restrictions() -> Entries:
    rules = vocabulary("restrictions")
    for name, diet in rules["diets"].items():
        yield from ((word, Sense(restriction=Constraint("diet", name))) for word in _words(diet["words"]))
    for name, group in rules["groups"].items():
        yield from ((word, Sense(group=name)) for word in _words(group["words"]))
    for condition, listing in rules["conditions"].items():
        yield from ((word, Sense(restriction=Constraint(*condition.split()))) for word in _words(listing))
