"""Finding dishes, nodes and passages by name or meaning."""
