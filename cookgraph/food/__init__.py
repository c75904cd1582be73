"""The food taxonomy and the restrictions stated over it."""
