"""Outcomes regressed on fitted classes."""
