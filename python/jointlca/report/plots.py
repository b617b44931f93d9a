"""Forest plots, heat maps and trace plots. Users' labels are never read as mathematics."""

from typing import TYPE_CHECKING

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from jointlca.methods import METHODS
from jointlca.results.estimates import exponentiated

if TYPE_CHECKING:
    from jointlca.results.outcome import OutcomeModel

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_GREY = "0.35"


def forest(
    result: "OutcomeModel", table: pd.DataFrame, ax: Axes | None, highlighted: str | None = None
) -> Axes:
    """`table` is tidy, by (method, class). `result` says what its effects are on."""
    as_ratios = result.family == "logistic"
    shown = exponentiated(table) if as_ratios else table
    has_headings = len(shown.index.unique("method")) > 1
    lines: list[tuple[str, pd.Series | None, str]] = []
    for label in shown.index.unique("class"):
        against = f"{_class_name(label)} vs {_class_name(result.reference)}"
        if has_headings:
            lines.append((against, None, ""))
        for method, row in shown.xs(label, level="class").iterrows():
            name = METHODS[str(method)].name if method in METHODS else str(method)
            is_chosen = method == highlighted or not has_headings
            name = f"{name} (default)" if method == highlighted else name
            lines.append(
                (name if has_headings else against, row, _COLOURS[0] if is_chosen else _GREY)
            )

    if ax is None:
        ax = plt.subplots(figsize=(7, 1.2 + 0.27 * len(lines)), layout="constrained")[1]
    if as_ratios:
        _use_ratio_axis(ax, shown)
    ax.axvline(1 if as_ratios else 0, color="0.7", linewidth=0.8, zorder=0)
    _draw_intervals(ax, lines)
    ax.set_yticks(range(len(lines)), [name for name, _, _ in lines], parse_math=False)
    for tick, (_, row, _) in zip(ax.get_yticklabels(), lines, strict=True):
        tick.set_fontweight("bold" if row is None else "normal")
    ax.set_ylim(len(lines) - 0.4, -0.6)
    ax.tick_params(axis="y", length=0)
    ax.spines[["top", "right", "left"]].set_visible(False)
    outcome = result._effects.prepared.outcome
    effect = (
        f"Odds ratio for {outcome.name} = {outcome.event}"
        if as_ratios
        else f"Difference in mean {outcome.name}"
    )
    ax.set_xlabel(f"{effect} ({100 * result.level:g}% interval)", parse_math=False)
    return ax


def _use_ratio_axis(ax: Axes, ratios: pd.DataFrame) -> None:
    ax.set_xscale("log")
    bounds = ratios[["lower", "upper"]].to_numpy()
    ends = np.append(bounds[(bounds > 0) & np.isfinite(bounds)], 1)
    span = ends.max() / ends.min()
    steps = (1, 1.5, 2, 3, 5, 7) if span < 8 else (1, 2, 5) if span < 1000 else (1,)
    ax.xaxis.set_major_locator(LogLocator(subs=steps))
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
    ax.xaxis.set_minor_formatter(NullFormatter())


def _draw_intervals(ax: Axes, lines: list[tuple[str, pd.Series | None, str]]) -> None:
    rows = [(at, row, colour) for at, (_, row, colour) in enumerate(lines) if row is not None]
    for at, row, colour in rows:
        values = row[["lower", "estimate", "upper"]].to_numpy(dtype=float)
        usable = np.isfinite(values) & ((values > 0) | (ax.get_xscale() != "log"))
        ax.plot(values[usable], np.full(usable.sum(), at), color=colour, linewidth=1.4)
        ax.plot(row["estimate"], at, "o", color=colour, markersize=5)
    # Now that the limits are known, unbounded intervals run off the edge.
    left, right = ax.set_xlim(ax.get_xlim())
    for at, row, colour in rows:
        if np.isnan(row["estimate"]):
            ax.text(
                0.01,
                at,
                "not estimable",
                transform=ax.get_yaxis_transform(),
                va="center",
                color=_GREY,
                style="italic",
            )
        for is_open, edge, arrow in (
            (row["lower"] < left, left, "<"),
            (row["upper"] > right, right, ">"),
        ):
            if is_open:
                ax.plot(
                    [row["estimate"], edge],
                    [at, at],
                    color=colour,
                    linewidth=1.4,
                    marker=arrow,
                    markevery=[1],
                    clip_on=False,
                )


def heat_map(pairs: pd.DataFrame, ax: Axes | None) -> Axes:
    """The pairs shaded by p-value, and starred where it is small after adjustment."""
    names = list(dict.fromkeys(name for pair in pairs.index for name in pair))
    columns, rows = (pd.Index(names).get_indexer(pairs.index.get_level_values(at)) for at in (0, 1))
    evidence = np.full((len(names), len(names)), np.nan)
    evidence[rows, columns] = -np.log10(np.maximum(pairs["p_value"], 1e-300))
    if ax is None:
        side = min(14, 3 + 0.3 * len(names))
        ax = plt.subplots(figsize=(side + 1.2, side), layout="constrained")[1]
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
    labels = list(map(str, names))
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
        label="-log10 p of the score test",
        extend="max" if is_clipped else "neither",
    )
    return ax


def trace(draws: pd.DataFrame, diagnostics: pd.DataFrame) -> Figure:
    """A panel for each column of `draws`, with a line for each chain."""
    across = 1 if draws.shape[1] < 4 else 2
    down = -(-draws.shape[1] // across)
    figure, axes = plt.subplots(
        down,
        across,
        figsize=(9, 0.8 + 1.4 * down),
        sharex=True,
        squeeze=False,
        layout="constrained",
    )
    for ax, (term, values) in zip(axes.flat, draws.items(), strict=False):
        for at, (chain, line) in enumerate(values.groupby("chain")):
            ax.plot(
                line.index.get_level_values("draw"),
                line.to_numpy(),
                color=_COLOURS[at % len(_COLOURS)],
                linewidth=0.4,
                alpha=0.7,
                label=f"chain {chain}",
            )
        r_hat, size = diagnostics.loc[str(term), ["r_hat", "ess_bulk"]]
        ax.set_title(
            f"{term}   (R-hat {r_hat:.3f}, ESS {size:,.0f})",
            loc="left",
            fontsize=10,
            parse_math=False,
        )
        ax.spines[["top", "right"]].set_visible(False)
    for spare in axes.flat[draws.shape[1] :]:
        spare.remove()
    for ax in figure.axes[-across:]:
        ax.tick_params(labelbottom=True)
        ax.set_xlabel("draw")
    legend = figure.legend(
        *figure.axes[0].get_legend_handles_labels(),
        loc="outside upper center",
        ncols=8,
        frameon=False,
    )
    for handle in legend.get_lines():
        handle.set(linewidth=2, alpha=1)
    return figure


def _class_name(label: object) -> str:
    return label if isinstance(label, str) else f"class {label}"
