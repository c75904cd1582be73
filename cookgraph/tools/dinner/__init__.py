"""Scaling, substitutes, menus, the shopping list and the timeline."""
