"""Which foods a restriction rules out."""

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.constraint import Constraint
from cookgraph.text.resources import vocabulary


def banned_foods(constraint: Constraint, taxonomy: Taxonomy) -> tuple[str, ...]:
    """Canonical foods. A target that the taxonomy lacks is returned as it is, to be matched as text."""
    rules = vocabulary("restrictions")
    if constraint.kind in ("no_tool", "no_tag"):
        return ()
    table = rules["diets"] if constraint.kind == "diet" else rules["groups"]
    if constraint.target in table:
        names = table[constraint.target]["foods"].split()
        return tuple(dict.fromkeys(taxonomy.names[name] for name in names if name in taxonomy.names))
    food = taxonomy.lookup(constraint.target) or constraint.target
    allergic = constraint.kind == "allergy"
    wider = rules["always_widened"] | (rules["widened_for_allergy"] if allergic else {})
    # An allergy to one kind of shrimp is an allergy to shrimp.
    kinds = set(taxonomy.ancestors(food)) if allergic else {food}
    family = [taxonomy.names[kind] for name, kind in wider.items() if taxonomy.names.get(name) in kinds]
    return tuple(dict.fromkeys([*family, food]))
