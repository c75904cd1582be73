class CookGraphError(Exception):
    """A failure that the user can act on. Its message names the cause and, where there is one, the fix."""
