"""Measures CookGraph beside plain baselines. `make bench` runs it."""
