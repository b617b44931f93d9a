"""Paragraphs and tables, written once and shown as plain text or as HTML."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

import pandas as pd

_LINE_WIDTH = 96


@dataclass(frozen=True)
class Table:
    """Cells that are already text. The first `labels` columns name the rows."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 1
    note: str = ""

    def text(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        aligned = (
            "  ".join(
                cell.ljust(width) if at < self.labels else cell.rjust(width)
                for at, (cell, width) in enumerate(zip(line, widths, strict=True))
            ).rstrip()
            for line in lines
        )
        return "\n".join(filter(None, [self.title, *aligned, _wrap(self.note)]))

    def html(self) -> str:
        def row(cells: Sequence[str], tag: str) -> str:
            sides = ["left"] * self.labels + ["right"] * (len(cells) - self.labels)
            return "<tr>{}</tr>".format(
                "".join(
                    f'<{tag} style="text-align:{side}">{escape(cell)}</{tag}>'
                    for cell, side in zip(cells, sides, strict=True)
                )
            )

        body = "".join(row(cells, "td") for cells in self.rows)
        caption = f'<caption style="text-align:left">{escape(self.title)}</caption>'
        return (
            f'<div class="table"><table>{caption if self.title else ""}'
            f"<thead>{row(self.header, 'th')}</thead><tbody>{body}</tbody></table>"
            f"<small>{escape(self.note)}</small></div>"
        )


@dataclass(frozen=True, repr=False)
class Document:
    """A title, then paragraphs and tables. A paragraph keeps its line breaks.

    Attributes:
        title: The heading.
        blocks: The paragraphs and tables, in order. Empty paragraphs are not shown.
    """

    title: str
    blocks: Sequence[str | Table]

    def __repr__(self) -> str:
        parts = [
            block.text() if isinstance(block, Table) else _wrap(block) for block in self._shown
        ]
        return f"{self.title}\n" + "\n\n".join(parts)

    def _repr_html_(self) -> str:
        return self.html()

    def html(self) -> str:
        """The document as HTML, under its title.

        Returns:
            A fragment of a page, with all text escaped.
        """
        return f"<div><h4>{escape(self.title)}</h4>{self.body_html()}</div>"

    def body_html(self) -> str:
        """The paragraphs and tables as HTML, without the title.

        Returns:
            A fragment of a page, with all text escaped.
        """
        parts = [
            block.html()
            if isinstance(block, Table)
            else "<p>{}</p>".format(escape(block).replace("\n", "<br>"))
            for block in self._shown
        ]
        return "".join(parts)

    @property
    def _shown(self) -> list[str | Table]:
        return [block for block in self.blocks if block]


def _wrap(paragraph: str) -> str:
    return "\n".join(
        textwrap.fill(line, _LINE_WIDTH, subsequent_indent="  ", break_on_hyphens=False)
        for line in paragraph.splitlines()
    )


def number(value: float, error: float = math.nan, least: int = 3) -> str:
    """`least` decimals, or as many as show two digits of the standard error."""
    if math.isnan(value):
        return "-"
    size = error if 0 < error < math.inf else abs(value) / 10
    decimals = max(least, 1 - math.floor(math.log10(size))) if 0 < size < math.inf else least
    return f"{value:.{decimals}f}" if decimals <= 7 and abs(value) < 1e9 else f"{value:.3e}"


def p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else "-" if math.isnan(value) else f"{value:.3f}"


def estimates_table(
    title: str, tidy: pd.DataFrame, level: float, heading: str = "estimate", note: str = ""
) -> Table:
    rows = []
    values = tidy[["estimate", "se", "lower", "upper", "p_value"]].to_numpy()
    for key, (estimate, se, lower, upper, p) in zip(tidy.index, values, strict=True):
        labels = [str(part) for part in (key if isinstance(key, tuple) else (key,))]
        if math.isnan(estimate):
            rows.append([*labels, "not estimable", "", "", ""])
            continue
        if math.isnan(se):
            rows.append([*labels, f"{estimate:.3f}", "-", "", ""])
            continue
        interval = f"{number(lower, se)} to {number(upper, se)}"
        rows.append([*labels, number(estimate, se), number(se, se), interval, p_value(p)])
    header = [*map(str, tidy.index.names), heading, "se", f"{100 * level:g}% interval", "p"]
    return Table(title, header, rows, tidy.index.nlevels, note)


def interval_cell(estimate: float, se: float, lower: float, upper: float, *, least: int = 3) -> str:
    if math.isnan(estimate):
        return "not estimable"
    return "{} ({}, {})".format(*(number(value, se, least) for value in (estimate, lower, upper)))


def notes_paragraph(notes: Sequence[str]) -> str:
    return "\n".join(f"Note: {note}" for note in notes)
