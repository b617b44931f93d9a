"""The evidence for dependence in each pair of items."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from jointlca.plots.style import axes, shortened


def heat_map(pairs: pd.DataFrame, ax: Axes | None) -> Axes:
    """The pairs shaded by p-value, and starred where it is small after adjustment."""
    names = list(dict.fromkeys(name for pair in pairs.index for name in pair))
    columns, rows = (pd.Index(names).get_indexer(pairs.index.get_level_values(at)) for at in (0, 1))
    evidence = np.full((len(names), len(names)), np.nan)
    evidence[rows, columns] = -np.log10(np.maximum(pairs["p_value"], 1e-300))
    labels = [shortened(name, 30) for name in names]
    side = min(14, 1.8 + 0.06 * max(map(len, labels)) + 0.26 * len(names))
    ax = axes(ax, side + 1.6, side)
    top = np.clip(np.nanmax(evidence, initial=0), 4, 30)
    image = ax.imshow(evidence[1:, :-1], cmap="YlGnBu", vmin=0, vmax=top)
    for row, column, adjusted in zip(rows, columns, pairs["p_adjusted"], strict=True):
        if adjusted < 0.05 or np.isnan(adjusted):
            colour = "white" if evidence[row, column] > top / 2 else "black"
            ax.text(
                column,
                row - 1,
                "*" if adjusted < 0.05 else "-",
                ha="center",
                va="center",
                color=colour,
            )
    ax.set_xticks(
        range(len(names) - 1),
        labels[:-1],
        rotation=45,
        ha="right",
        rotation_mode="anchor",
        parse_math=False,
    )
    ax.set_yticks(range(len(names) - 1), labels[1:], parse_math=False)
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    ax.set_title(
        "Dependence within classes (* adjusted p < 0.05; - not tested)", loc="left", fontsize=10
    )
    is_clipped = np.nanmax(evidence, initial=0) > top
    ax.figure.colorbar(
        image,
        ax=ax,
        shrink=0.7,
        label="-log10 p ",
        extend="max" if is_clipped else "neither",
    )
    return ax
