"""Checks and tests of fitted models."""
