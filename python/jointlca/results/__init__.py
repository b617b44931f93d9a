"""Labelled numbers and their algebra. Nothing here calls the engine or fits a model."""
