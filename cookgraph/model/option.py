from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Option:
    """A choice that was offered. Picking it means a dish, or stands for a whole message."""

    label: str
    recipe_id: str = ""
    message: str = ""
