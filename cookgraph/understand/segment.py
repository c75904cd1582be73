"""Cutting a message into its best-scoring tokens. What no word explains stays an unknown token."""

from collections.abc import Iterable

from cookgraph.retrieval.names import NameIndex
from cookgraph.text.matcher import Hit
from cookgraph.text.normalize import is_han
from cookgraph.understand.lexicon import Lexicon
from cookgraph.understand.quantities import quantity_hits
from cookgraph.understand.tokens import UNKNOWN, Sense, Token, cue

_SHORTEST_HEARD = 3  # characters; shorter names sound like too many words
_STOP = cue("stop")


def segment(text: str, lexicon: Lexicon, names: NameIndex) -> list[Token]:
    hits = [*lexicon.hits(text), *quantity_hits(text)]
    tokens = _best_path(text, hits)
    unknown = [token for token in tokens if token.unknown]
    if unknown and not any(token.sense.dish and len(token.text) >= _SHORTEST_HEARD for token in tokens):
        # A misspelt name may hold cue words (糖醋里几), so its sound competes with them.
        heard = [
            Hit(start, end, Sense(dish=text[start:end]))
            for start, end, name in names.heard_in(text)
            if (len(name) >= _SHORTEST_HEARD or text[start:end].isascii())
            and any(token.start < end and start < token.end for token in unknown)
        ]
        if heard:
            return _best_path(text, hits + heard)
    return tokens


def _score(length: int, sense: Sense) -> float:
    """Longer readings win; between equally long ones, dishes and then foods."""
    return length * length + (1 if sense.dish else 0.5 if sense.food or sense.tags else 0)


def _best_path(text: str, hits: Iterable[Hit[Sense]]) -> list[Token]:
    ending: dict[int, dict[int, Sense]] = {}
    for start, end, sense in hits:
        senses = ending.setdefault(end, {})
        senses[start] = senses[start] | sense if start in senses else sense
    best: list[tuple[float, int, Sense]] = [(0, 0, UNKNOWN)]
    for end in range(1, len(text) + 1):
        choice = (best[-1][0], end - 1, UNKNOWN)
        for start, sense in ending.get(end, {}).items():
            if (score := best[start][0] + _score(end - start, sense)) > choice[0]:
                choice = (score, start, sense)
        best.append(choice)
    tokens, end = [], len(text)
    while end:
        _, start, sense = best[end]
        tokens.append(Token(start, text[start:end], sense))
        end = start
    return _tidied(text, reversed(tokens))


def _tidied(text: str, tokens: Iterable[Token]) -> list[Token]:
    """Join unknown characters of one script. Other marks go, and a space in Chinese is a pause."""
    tidy: list[Token] = []
    for token in tokens:
        if token.unknown and not token.text.isalnum():
            around = text[max(token.start - 1, 0) : token.end + 1]
            if token.text.isspace() and not any(c.isascii() and c.isalpha() for c in around):
                tidy.append(token.meaning(_STOP))
        elif token.unknown and tidy and _continues(tidy[-1], token):
            tidy[-1] = Token(tidy[-1].start, tidy[-1].text + token.text, UNKNOWN)
        else:
            tidy.append(token)
    return tidy


def _continues(last: Token, token: Token) -> bool:
    return last.unknown and last.end == token.start and is_han(last.text[-1]) == is_han(token.text)
