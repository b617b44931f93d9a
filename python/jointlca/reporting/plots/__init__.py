"""Figures for papers. Users' labels are never read as mathematics."""
