"""Information criteria against the number of classes."""

import pandas as pd
from matplotlib.axes import Axes

from jointlca.reporting.plots.style import GREY, axes, colour

_MARKERS = {"bic": "o", "aic": "s", "sabic": "^", "caic": "v"}


def criteria(table: pd.DataFrame, ax: Axes | None) -> Axes:
    ax = axes(ax, 6.5, 4)
    usable = table[table["problem"] == ""]
    # The others take people to be independent, and are on another scale.
    markers = {"design_bic": "o"} if "design_bic" in table else _MARKERS
    for at, (name, marker) in enumerate(markers.items()):
        label = name.upper().replace("DESIGN_", "design-adjusted ")
        style = {"color": colour(at), "marker": marker, "markersize": 4}
        ax.plot(table[name], label=label, linewidth=2 if at == 0 else 1, **style)  # type: ignore[arg-type]
    if len(usable):
        lowest = usable[list(markers)]
        ring = {"facecolors": "none", "edgecolors": GREY, "label": "lowest", "zorder": 3}
        ax.scatter(lowest.idxmin(), lowest.min(), 130, **ring)  # type: ignore[arg-type]
    marks = [f"{classes}{' !' if problem else ''}" for classes, problem in table["problem"].items()]
    ax.set_xticks(table.index, marks)
    ax.set_xlabel(
        "Number of classes" + (" (! not to be trusted)" if len(usable) < len(table) else "")
    )
    ax.set_ylabel("Criterion (lower is better)")
    ax.ticklabel_format(axis="y", style="plain", useOffset=False)
    ax.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5))
    return ax
