"""Latent classes from their indicators."""
