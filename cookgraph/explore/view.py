"""A tree as callers see it, with one set of marks for the report and all the answers."""

from typing import Any

from cookgraph.answer.draft import Evidence
from cookgraph.explore.items import renumbered
from cookgraph.explore.search import statistics
from cookgraph.explore.steering import can_expand
from cookgraph.model.exploration import Exploration, Tree, TreeNode


def exploration_of(tree: Tree, now: float) -> Exploration:
    evidence, head = Evidence(), tree.head.at(now)
    for citation in tree.report.citations if tree.report else ():
        evidence.cite(citation.kind, citation.content, citation.source)
    visits, values = statistics(tree)
    nodes = tuple(
        {**_fields(node, tree, evidence), "visits": visits[node.id], "value": round(values[node.id], 3)}
        for node in tree.nodes
    )
    report = tree.report.text if tree.report else ""
    return Exploration(
        tree.id, tree.question, head.state, head.ending, tree.budget, report, evidence.citations, nodes,
        tree.skipped, tree.usage,
    )  # fmt: skip


def _fields(node: TreeNode, tree: Tree, evidence: Evidence) -> dict[str, Any]:
    cited = node.answer.citations
    marks = {each.id: evidence.cite(each.kind, each.content, each.source).strip("[]") for each in cited}
    return {
        "id": node.id,
        "parent": node.parent,
        "depth": node.depth,
        "question": node.lead.question,
        "answer": str(renumbered(node.answer.text, cited, evidence)),
        "citations": list(marks.values()),
        "facts": [{"text": f.text, "citation": marks[f.citation], "dish": f.dish} for f in node.facts],
        "reward": node.reward,
        "pruned": node.pruned,
        "by_model": node.lead.kind == "text" and node.parent is not None,
        "expandable": can_expand(tree, node),
    }
