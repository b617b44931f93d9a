"""Immutable results, in the user's own labels."""
