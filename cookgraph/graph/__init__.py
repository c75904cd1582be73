"""The knowledge graph, its posting lists and the build."""
