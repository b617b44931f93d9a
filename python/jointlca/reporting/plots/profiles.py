"""The classes' answers, side by side."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from jointlca.reporting.plots.style import axes, colour, legend, shortened, wrapped
from jointlca.results.names import class_name

#: Each class's panel runs from 0 to 1, and the next begins here.
_PITCH = 1.22
_ROW_INCHES = 0.17


def profiles(tidy: pd.DataFrame, shares: pd.Series, ax: Axes | None) -> Axes:
    """`tidy` is by (item, level, class). An item with two levels shows only its second."""
    classes = len(shares)
    values = tidy[["estimate", "lower", "upper"]].to_numpy().reshape(-1, classes, 3)
    keys = pd.DataFrame([key[:2] for key in tidy.index[::classes]], dtype=object)
    by_item = keys.groupby(0, sort=False)
    shown = ((by_item[0].transform("size") != 2) | (by_item.cumcount() == 1)).to_numpy()
    heights = np.arange(shown.sum()) + 0.5 * by_item.ngroup().to_numpy()[shown]
    names = [
        f"{shortened(item, 40)}: {shortened(level, 26)}" for item, level in keys[shown].to_numpy()
    ]

    width = 0.6 + 0.062 * max(map(len, names)) + max(3, min(1.6 * classes, 1.15 * classes + 1.5))
    ax = axes(ax, width, 1.6 + _ROW_INCHES * heights[-1])
    for k, (estimate, lower, upper) in enumerate(values[shown].transpose(1, 2, 0)):
        left = _PITCH * k
        ax.axvspan(left, left + 1, color="0.95", linewidth=0, zorder=0)
        ax.axvline(left + 0.5, color="white", linewidth=1, zorder=0.5)
        ax.barh(heights, estimate, 0.8, left, color=colour(k), alpha=0.6, linewidth=0)
        ax.hlines(heights, left + lower, left + upper, color="black", linewidth=0.9)
    starts = _PITCH * np.arange(classes)
    ax.set_xticks(
        np.add.outer(starts, [0, 0.5, 1]).ravel(), ["0", "0.5", "1"] * classes, fontsize=8
    )
    ax.set_yticks(heights, names, fontsize=8, parse_math=False)
    ax.set(xlim=(-0.02, starts[-1] + 1.02), ylim=(heights[-1] + 0.8, -0.8))
    ax.set_xlabel("Probability of the answer, with its 95% interval")
    headings = [f"{wrapped(class_name(k), 15, 4)}\n({share:.0%})" for k, share in shares.items()]
    top = ax.secondary_xaxis("top")
    top.set_xticks(starts + 0.5, headings, fontsize=9, parse_math=False)
    top.tick_params(length=0)
    top.spines["top"].set_visible(False)
    ax.tick_params(axis="y", length=0)
    ax.spines[["left", "bottom"]].set_visible(False)
    return ax


def standardised_means(table: pd.DataFrame, ax: Axes | None) -> Axes:
    """`table` has `estimate`, `lower` and `upper`, by (item, class)."""
    items, labels = table.index.unique("item"), table.index.unique("class")
    ax = axes(ax, 8, 1.3 + len(items) * (0.25 + 0.08 * len(labels)))
    ax.axvline(0, color="0.7", linewidth=0.8, zorder=0)
    marks = []
    for k, label in enumerate(labels):
        own = table.xs(label, level="class")
        heights = np.arange(len(items)) + 0.7 * ((k + 0.5) / len(labels) - 0.5)
        ax.hlines(heights, own["lower"], own["upper"], color=colour(k))
        marks += ax.plot(own["estimate"], heights, "osD^v<>P"[k % 8], color=colour(k), markersize=4)
    ax.set_yticks(range(len(items)), [shortened(item, 36) for item in items], parse_math=False)
    ax.set_ylim(len(items) - 0.5, -0.5)
    ax.set_xlabel("Class mean, in standard deviations from everyone's (95% interval)")
    legend(ax, marks, labels)
    return ax
