"""Normalising, numerals, amounts and escaping."""
