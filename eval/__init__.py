"""CookGraph's evaluation: cases, the checks on a reply, and the ablation of the name signals."""
