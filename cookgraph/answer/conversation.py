"""Wording for replies that present no recipe: questions back, misses, small talk and memory."""

from cookgraph.answer.draft import Draft, paragraphs
from cookgraph.answer.restrictions import constraint_label, fact_label
from cookgraph.graph.subgraphs import memory_subgraph
from cookgraph.model.option import Option
from cookgraph.model.plan import Chat, Clarify, Miss, Recall
from cookgraph.text.phrases import Markdown, markdown


def word_clarify(result: Clarify) -> Draft:
    labels = [option.label for option in result.options]
    question = markdown(f"replies.clarify.{result.doubt}", subject=result.subject, labels=labels)
    return Draft(paragraphs(question, _numbered(result.options)), "clarify", options=result.options)


def word_miss(result: Miss) -> Draft:
    text = markdown("replies.miss", name=result.name, again=result.again, near=result.near)
    return Draft(paragraphs(text, _numbered(result.near)), "not_found", options=result.near)


def word_chat(result: Chat) -> Draft:
    return Draft(markdown(f"replies.chat.{result.kind}"), "chat")


def word_recall(result: Recall) -> Draft:
    rows, passing = list(map(fact_label, result.facts)), list(map(constraint_label, result.passing))
    return Draft(
        markdown("memory.recall", rows=rows, passing=passing), "chat", graph=memory_subgraph(result.facts)
    )


def _numbered(options: tuple[Option, ...]) -> Markdown:
    return markdown("replies.choices", labels=[option.label for option in options])
