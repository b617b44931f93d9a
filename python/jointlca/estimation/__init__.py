"""Fitting models, and whatever else needs a pass over the rows."""
