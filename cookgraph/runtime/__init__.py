"""What a running CookGraph holds: the current build, the store and the model client."""
