"""More than one batch of the cards: the whole deck takes many seconds each time that it is embedded."""

from cookgraph.knowledge.cards import cards


def few_cards():
    return cards()[:150]
