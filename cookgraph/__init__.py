"""CookGraph answers Chinese cooking questions from a recipe knowledge graph."""
