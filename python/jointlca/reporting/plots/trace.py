"""Posterior draws in order."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from jointlca.errors import InputError
from jointlca.reporting.plots.style import colour, shortened


def trace(draws: pd.DataFrame, diagnostics: pd.DataFrame, given: object) -> Figure:
    """A panel for each column of `draws`, with a line for each chain."""
    panels = _panels(draws.shape[1]) if given is None else list(np.ravel(np.array(given, object)))
    if len(panels) != draws.shape[1]:
        raise InputError(f"There are {draws.shape[1]} terms to plot, so ax needs as many axes.")
    for ax, (term, values) in zip(panels, draws.items(), strict=True):
        for at, (chain, line) in enumerate(values.groupby("chain")):
            steps, label = line.index.get_level_values("draw"), f"chain {chain}"
            ax.plot(steps, line.to_numpy(), color=colour(at), linewidth=0.4, alpha=0.7, label=label)
        r_hat, size = diagnostics.loc[str(term), ["r_hat", "ess_bulk"]]
        gap = "   " if len(str(term)) < 24 else "\n"
        title = f"{shortened(term, 50)}{gap}(R-hat {r_hat:.3f}, ESS {size:,.0f})"
        ax.set_title(title, loc="left", fontsize=9, parse_math=False)
        ax.spines[["top", "right"]].set_visible(False)
    figure: Figure = panels[0].figure  # type: ignore[assignment]
    if given is None:
        lines, labels = panels[0].get_legend_handles_labels()
        legend = figure.legend(lines, labels, loc="outside upper center", ncols=8, frameon=False)
        for handle in legend.get_lines():
            handle.set(linewidth=2, alpha=1)
    return figure


def _panels(count: int) -> list[Axes]:
    across = 1 if count < 4 else 2
    down = -(-count // across)
    size = (9, 0.8 + 1.4 * down)
    _, grid = plt.subplots(
        down, across, figsize=size, sharex=True, squeeze=False, layout="constrained"
    )
    for spare in grid.flat[count:]:
        spare.remove()
    panels = list(grid.flat[:count])
    for ax in panels[-across:]:
        ax.tick_params(labelbottom=True)
        ax.set_xlabel("draw")
    return panels
