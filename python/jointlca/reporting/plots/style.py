"""What all the figures share."""

import textwrap
from collections.abc import Iterable, Sequence

import matplotlib.pyplot as plt
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from jointlca.results.names import class_name

# Okabe and Ito's colours, which colour-blind readers can tell apart. Grey stands in for yellow.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
GREY = "0.35"
DASHES = ("-", "--", "-.", ":")


def colour(position: int) -> str:
    return _COLOURS[position % len(_COLOURS)]


def axes(given: Axes | None, width: float, height: float) -> Axes:
    ax = given or plt.subplots(figsize=(width, height), layout="constrained")[1]
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def wrapped(label: object, width: int, lines: int = 3) -> str:
    return textwrap.fill(str(label), width, max_lines=lines, placeholder="...")


def shortened(label: object, width: int) -> str:
    """Cut in the middle, since long names often differ only at one end."""
    text = str(label)
    return text if len(text) <= width else f"{text[: width // 2 - 1]}...{text[2 - width // 2 :]}"


def legend(ax: Axes, marks: Sequence[Artist], classes: Iterable[object]) -> None:
    names = [wrapped(class_name(label), 24) for label in classes]
    box = ax.legend(marks, names, frameon=False, loc="center left", bbox_to_anchor=(1, 0.5))
    for text in box.get_texts():
        text.set_parse_math(False)
