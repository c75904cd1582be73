from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Option:
    """A choice that was offered. Picking it means a dish, a whole message, or the object of a restriction."""

    label: str
    recipe_id: str = ""
    message: str = ""
    restricts: str = ""
