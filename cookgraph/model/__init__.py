"""Frozen types that pass between the layers."""
