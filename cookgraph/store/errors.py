from cookgraph.model.errors import CookGraphError


class StoreError(CookGraphError):
    """The database could not do what was asked, and nothing was half written."""
